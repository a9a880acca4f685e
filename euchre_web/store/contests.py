"""What daily deals and challenges are dealt from, and who has been shown their cards."""

import secrets
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, func, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import challenges, days, players, seen_games, tries
from euchre_web.store.shares import Share

# How the names of contests begin. The rest is a date, or a challenge's code.
DAILY, CHALLENGE = "daily/", "challenge/"
NEWS_LISTED = 10
# From a date's start in UTC to its end in the last time zone, which is 12 hours behind.
_DAY_EVERYWHERE = timedelta(hours=24 + 12)
_DAYS = BatchInsert(days)
_CHALLENGES = BatchInsert(challenges, key="game_id")
_SEEN = BatchInsert(seen_games)


def closing_time(contest: str) -> float | None:
    """When a day's deals are unsealed. Other contests have no such time."""
    if not contest.startswith(DAILY):
        return None
    start = datetime.fromisoformat(contest.removeprefix(DAILY)).replace(tzinfo=UTC)
    return (start + _DAY_EVERYWHERE).timestamp()


def secret_of_day(connection: Connection, date: str) -> bytes | None:
    secret = connection.scalar(select(days.c.secret).where(days.c.date == date))
    return bytes.fromhex(secret) if secret else None


def open_day(connection: Connection, date: str, secret: bytes) -> bytes:
    """Of two servers' secrets, the first stands."""
    _DAYS.run(connection, [{"date": date, "secret": secret.hex()}])
    return secret_of_day(connection, date) or secret


def open_challenge(connection: Connection, game: Share) -> str:
    _CHALLENGES.run(connection, [{"code": secrets.token_hex(12), **game._asdict()}])
    return code_of_challenge(connection, game) or ""


def code_of_challenge(connection: Connection, game: Share) -> str | None:
    mine = (challenges.c.game_id == game.game_id, challenges.c.player_id == game.player_id)
    code: str | None = connection.scalar(select(challenges.c.code).where(*mine))
    return code


def code_of_game(connection: Connection, game_id: str) -> str | None:
    code: str | None = connection.scalar(select(challenges.c.code).where(challenges.c.game_id == game_id))
    return code


def find_challenge(connection: Connection, code: str) -> Share | None:
    """Its `player_id` is empty if the challenger has been deleted."""
    query = select(challenges.c.player_id, challenges.c.game_id).where(challenges.c.code == code)
    row = connection.execute(query).first()
    return Share(*row) if row else None


def challenge_news(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """The tries at the player's challenges that have ended since they last looked, the latest first."""
    query = (
        select(challenges.c.code, tries.c.game_id, players.c.name, tries.c.margin)
        .join(tries, tries.c.contest == CHALLENGE + challenges.c.code)
        .join(players, players.c.id == tries.c.player_id)
        .where(challenges.c.player_id == player_id, tries.c.margin.is_not(None))
        .where(tries.c.at > func.coalesce(challenges.c.checked_at, 0))
        .order_by(tries.c.at.desc())
    )
    return [dict(row) for row in connection.execute(query.limit(NEWS_LISTED)).mappings()]


def note_checked(connection: Connection, code: str) -> None:
    connection.execute(update(challenges).where(challenges.c.code == code).values(checked_at=time.time()))


def note_seen(connection: Connection, player_id: str, game_id: str) -> None:
    _SEEN.run(connection, [{"player_id": player_id, "game_id": game_id}])


def was_shown(connection: Connection, player_id: str, contest: str, now: float) -> bool:
    """Whether the player may have been shown the contest's cards by now, other than by playing them."""
    if (closes := closing_time(contest)) is not None:
        return now >= closes
    its = (challenges.c.code == contest.removeprefix(CHALLENGE), challenges.c.game_id == seen_games.c.game_id)
    return (
        connection.scalar(select(challenges.c.code).where(seen_games.c.player_id == player_id, *its))
        is not None
    )
