"""Players, and their browsers. A browser's secret and a player's key are stored only as hashes."""

import hashlib
import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from euchre_web.store.schema import challenges, credentials, jobs, metadata, players, transfers

_DEVICE_ID_LENGTH = 16


class Player(NamedTuple):
    id: str
    name: str | None
    face: int | None = None


class Session(NamedTuple):
    player: Player
    secret: str
    last_seen: float | None


_BY_SECRET = select(*players.c[Player._fields], credentials.c.last_seen).where(
    credentials.c.player_id == players.c.id, credentials.c.secret_hash == bindparam("hash")
)


def hash_secret(secret: str) -> str:
    # The secrets are random and long, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()


def device_id(secret: str) -> str:
    return hash_secret(secret)[:_DEVICE_ID_LENGTH]


def find_session(connection: Connection, offered: Sequence[str]) -> Session | None:
    """That of the first secret that is known here."""
    for secret in offered:
        if row := connection.execute(_BY_SECRET, {"hash": hash_secret(secret)}).first():
            return Session(Player(*row[:-1]), secret, row.last_seen)
    return None


def create_player(connection: Connection, name: str | None, label: str = "") -> tuple[Player, str]:
    """The new player, and the secret for their first browser."""
    player = Player(secrets.token_hex(8), name)
    connection.execute(insert(players).values(id=player.id, name=name, created_at=time.time()))
    return player, add_device(connection, player.id, label)


def update_player(connection: Connection, player: Player) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(player._asdict()))


def add_device(connection: Connection, player_id: str, label: str) -> str:
    secret = secrets.token_urlsafe(32)
    row = {
        "secret_hash": hash_secret(secret),
        "player_id": player_id,
        "label": label,
        "last_seen": time.time(),
    }
    connection.execute(insert(credentials).values(row))
    return secret


def note_device(connection: Connection, secret: str, label: str) -> None:
    its = update(credentials).where(credentials.c.secret_hash == hash_secret(secret))
    connection.execute(its.values(label=label, last_seen=time.time()))


def devices_of(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """The latest seen first. One that was last seen by release 1.1.0 has no label or time."""
    query = select(credentials).where(credentials.c.player_id == player_id)
    return [
        {"id": row.secret_hash[:_DEVICE_ID_LENGTH], "label": row.label or "", "last_seen": row.last_seen}
        for row in connection.execute(query.order_by(credentials.c.last_seen.desc().nulls_last()))
    ]


def end_device(connection: Connection, player_id: str, id_: str) -> bool:
    """Any link to move goes too, since that browser may have made it."""
    its = (credentials.c.player_id == player_id, credentials.c.secret_hash.startswith(id_, autoescape=True))
    if len(id_) != _DEVICE_ID_LENGTH or not connection.execute(delete(credentials).where(*its)).rowcount:
        return False
    connection.execute(delete(transfers).where(transfers.c.player_id == player_id))
    return True


def players_of_devices(connection: Connection, secret_hashes: Collection[str]) -> dict[str, str]:
    query = select(*credentials.c["secret_hash", "player_id"]).where(
        credentials.c.secret_hash.in_(secret_hashes)
    )
    return dict(connection.execute(query).all())


def set_key(connection: Connection, player_id: str, key: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(key_hash=hash_secret(key)))


def has_key(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(players.c.key_hash).where(players.c.id == player_id)) is not None


def player_of_key(connection: Connection, key: str) -> Player | None:
    row = connection.execute(
        select(*players.c[Player._fields]).where(players.c.key_hash == hash_secret(key))
    ).first()
    return Player(*row) if row else None


def read_settings(connection: Connection, player_id: str) -> dict[str, Any]:
    return connection.scalar(select(players.c.settings).where(players.c.id == player_id)) or {}


def write_settings(connection: Connection, player_id: str, settings: dict[str, Any]) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(settings=settings))


def delete_player(connection: Connection, player_id: str) -> None:
    # First, since whoever adds to a player's skill or puzzles holds this row.
    connection.execute(delete(players).where(players.c.id == player_id))
    # Friends' tries at a challenge go on.
    connection.execute(update(challenges).where(challenges.c.player_id == player_id).values(player_id=""))
    connection.execute(delete(jobs).where(jobs.c.key.contains(player_id)))
    for table in metadata.tables.values():
        if "player_id" in table.c:
            connection.execute(delete(table).where(table.c.player_id == player_id))
