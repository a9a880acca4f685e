"""Links to finished games. A player has at most one for each game."""

import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from euchre_web.store.schema import shares


class Share(NamedTuple):
    player_id: str
    game_id: str


def _rows_of(share: Share) -> ColumnElement[bool]:
    return (shares.c.player_id == share.player_id) & (shares.c.game_id == share.game_id)


def code_of_share(connection: Connection, share: Share) -> str | None:
    code: str | None = connection.scalar(select(shares.c.code).where(_rows_of(share)))
    return code


def open_share(connection: Connection, share: Share) -> str:
    if code := code_of_share(connection, share):
        return code
    code = secrets.token_hex(12)
    connection.execute(insert(shares).values(code=code, **share._asdict()))
    return code


def withdraw_share(connection: Connection, share: Share) -> None:
    connection.execute(delete(shares).where(_rows_of(share)))


def find_share(connection: Connection, code: str) -> Share | None:
    query = select(shares.c.player_id, shares.c.game_id).where(shares.c.code == code)
    row = connection.execute(query).first()
    return Share(*row) if row else None
