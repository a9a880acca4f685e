"""Single-use links that bring a player to another browser. Only their hashes are stored."""

import secrets
import time

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from euchre_web.store.players import Player, hash_secret
from euchre_web.store.schema import players, transfers


def _open_with(code: str) -> ColumnElement[bool]:
    return (transfers.c.code_hash == hash_secret(code)) & (transfers.c.expires_at > time.time())


def open_transfer(connection: Connection, player_id: str, seconds: float) -> str:
    """The player's earlier link stops working."""
    code, now = secrets.token_hex(16), time.time()
    spent = (transfers.c.player_id == player_id) | (transfers.c.expires_at <= now)
    connection.execute(delete(transfers).where(spent))
    row = {"code_hash": hash_secret(code), "player_id": player_id, "expires_at": now + seconds}
    connection.execute(insert(transfers).values(row))
    return code


def player_of_transfer(connection: Connection, code: str) -> Player | None:
    query = select(players.c.id, players.c.name).join(transfers, transfers.c.player_id == players.c.id)
    row = connection.execute(query.where(_open_with(code))).first()
    return Player(*row) if row else None


def use_transfer(connection: Connection, code: str) -> bool:
    """False if the link is not open."""
    return bool(connection.execute(delete(transfers).where(_open_with(code))).rowcount)
