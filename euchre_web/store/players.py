"""Who a browser is. A player's secrets are stored only as hashes."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from euchre_web.store.schema import challenges, credentials, jobs, metadata, players


class Player(NamedTuple):
    id: str
    name: str | None
    face: int | None = None


_BY_SECRET = select(*players.c[Player._fields]).where(
    credentials.c.player_id == players.c.id, credentials.c.secret_hash == bindparam("hash")
)


def hash_secret(secret: str) -> str:
    # The secrets are random and long, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()


def find_player(connection: Connection, offered: Sequence[str]) -> tuple[Player, str] | None:
    """The player of the first secret that is known here, and that secret."""
    for secret in offered:
        if row := connection.execute(_BY_SECRET, {"hash": hash_secret(secret)}).first():
            return Player(*row), secret
    return None


def create_player(connection: Connection, name: str | None) -> tuple[Player, str]:
    """The new player, and the secret for their first browser."""
    player = Player(secrets.token_hex(8), name)
    connection.execute(insert(players).values(id=player.id, name=name, created_at=time.time()))
    return player, issue_secret(connection, player.id)


def issue_secret(connection: Connection, player_id: str) -> str:
    secret = secrets.token_urlsafe(32)
    connection.execute(insert(credentials).values(secret_hash=hash_secret(secret), player_id=player_id))
    return secret


def update_player(connection: Connection, player: Player) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(player._asdict()))


def delete_player(connection: Connection, player_id: str) -> None:
    # First, since whoever adds to a player's skill or puzzles holds this row.
    connection.execute(delete(players).where(players.c.id == player_id))
    # Friends' tries at a challenge go on.
    connection.execute(update(challenges).where(challenges.c.player_id == player_id).values(player_id=""))
    connection.execute(delete(jobs).where(jobs.c.key.contains(player_id)))
    for table in metadata.tables.values():
        if "player_id" in table.c:
            connection.execute(delete(table).where(table.c.player_id == player_id))
