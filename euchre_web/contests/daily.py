"""The daily deals: eight hands, the same for everyone on a date, with `club` in the other seats."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Collection
from datetime import date, datetime, timedelta, tzinfo
from itertools import count
from typing import Any

from sqlalchemy import Connection

from euchre_web.contests.same_deals import played_by_club, table_id_for, take_try
from euchre_web.engine import Rules
from euchre_web.engine.shuffle import SECRET_BYTES
from euchre_web.store.contests import DAILY, open_day, secret_of_day
from euchre_web.store.players import Player
from euchre_web.store.tries import Try, best_tries, hand_tallies, margin_counts, tries_of
from euchre_web.tables import formats
from euchre_web.tables.draft import Draft
from euchre_web.tables.entries import hand_margins
from euchre_web.tables.hub import Hub
from euchre_web.tables.playing import new_game
from euchre_web.tables.seating import open_table
from euchre_web.tables.table import Options

RULES = Rules(hands=8)
STANDINGS_LISTED = 100
_DAY = timedelta(days=1)


async def begin(hub: Hub, player: Player, zone: tzinfo) -> tuple[str, bool]:
    """The player's table for the date that it is in their zone, and whether it is new."""
    day, database = datetime.fromtimestamp(time.time(), zone).date().isoformat(), hub.services.database
    secret = await database.read(secret_of_day, day) or await database.write(
        open_day, day, secrets.token_bytes(SECRET_BYTES)
    )

    def open_try(draft: Draft) -> None:
        open_table(draft, player, Options(rules=RULES), formats.DAILY, contest=DAILY + day)
        new_game(draft, secret)

    table_id = table_id_for(secret, player.id)
    return await take_try(hub, DAILY + day, table_id, player, open_try)


async def status(hub: Hub, player: Player | None, zone: tzinfo, day: date | None = None) -> dict[str, Any]:
    """The reply of `GET /api/daily`. Only someone who has finished is told anything about a hand."""
    now, database = time.time(), hub.services.database
    today = datetime.fromtimestamp(now, zone).date()
    midnight = datetime.combine(today + _DAY, datetime.min.time(), zone).timestamp()
    told = await database.read(_standings, day or today, today, player or Player("", None))
    told |= {"today": today.isoformat(), "seconds_left": round(midnight - now), "club": None}
    if told["hands"] and (secret := await database.read(secret_of_day, told["date"])):
        margins = hand_margins(await asyncio.to_thread(played_by_club, hub.services.deals, secret, RULES), 0)
        told["club"] = sum(margins)
        for hand, margin in zip(told["hands"], margins, strict=True):
            hand["club"] = margin
    return told


def _standings(connection: Connection, day: date, today: date, player: Player) -> dict[str, Any]:
    contest, counts = f"{DAILY}{day}", margin_counts(connection, f"{DAILY}{day}")
    tries = {each.contest.removeprefix(DAILY): each for each in tries_of(connection, player.id, DAILY)}
    mine = tries.get(day.isoformat())

    def rank(margin: int) -> int:
        return 1 + sum(tries for other, tries in counts.items() if other > margin)

    def row(name: str | None, face: int | None, margin: int, *, you: bool) -> dict[str, Any]:
        return {"name": name, "face": face, "margin": margin, "rank": rank(margin), "you": you}

    best = best_tries(connection, contest, STANDINGS_LISTED)
    standings = [row(each.name, each.face, each.margin, you=each.player_id == player.id) for each in best]
    if mine and mine.margin is not None and not any(each["you"] for each in standings):
        standings.append(row(player.name, player.face, mine.margin, you=True))
    finished = {played for played, each in tries.items() if each.hands}
    earlier = next((each for each in tries if each not in finished and each != today.isoformat()), None)
    return {
        "date": day.isoformat(),
        "players": sum(counts.values()),
        "standings": standings,
        "streak": _streak(finished, today),
        "open": earlier and {"date": earlier, "table_id": tries[earlier].table_id},
        "you": mine
        and {
            "table_id": mine.table_id,
            "game_id": mine.game_id,
            "finished": bool(mine.hands),
            "margin": mine.hands and sum(mine.hands),
            "rank": None if mine.margin is None else rank(mine.margin),
        },
        "hands": _hands(hand_tallies(connection, contest), mine) if mine and mine.hands else None,
    }


def _hands(tallies: dict[int, dict[int, int]], mine: Try) -> list[dict[str, Any]]:
    is_counted = mine.margin is not None
    return [
        {"number": number, "you": margin, "others": Counter(tallies[number]) - Counter({margin: is_counted})}
        for number, margin in enumerate(mine.hands or (), 1)
    ]


def _streak(finished: Collection[str], today: date) -> int:
    """Today does not break it until it is over."""
    last = today if today.isoformat() in finished else today - _DAY
    return next(days for days in count() if (last - days * _DAY).isoformat() not in finished)
