"""What daily deals and challenges are dealt from."""

import secrets

from sqlalchemy import Connection, select

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import challenges, days
from euchre_web.store.shares import Share

_DAYS = BatchInsert(days)
_CHALLENGES = BatchInsert(challenges, key="game_id")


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


def find_challenge(connection: Connection, code: str) -> Share | None:
    query = select(challenges.c.player_id, challenges.c.game_id).where(challenges.c.code == code)
    row = connection.execute(query).first()
    return Share(*row) if row else None
