"""Finds tables and games without reading their logs. `tables.entries` says what these rows hold."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from euchre_web.store.batches import BatchInsert
from euchre_web.store.log import read_log
from euchre_web.store.schema import checkpoints, game_players, games, invites, members, presence, tables

TABLES = BatchInsert(
    tables,
    """DO UPDATE SET status = excluded.status, summary = excluded.summary, active_at = excluded.active_at,
    listed = excluded.listed""",
)
MEMBERS = BatchInsert(
    members, "DO UPDATE SET seat = excluded.seat, shown = excluded.shown, changed_at = excluded.changed_at"
)
INVITES = BatchInsert(invites)
GAMES = BatchInsert(
    games,
    """DO UPDATE SET format = excluded.format, counts = excluded.counts, numbers = excluded.numbers,
    result = excluded.result, undone = excluded.undone, rules = excluded.rules,
    revision = coalesce(excluded.revision, games.revision),
    finished_at = coalesce(games.finished_at, excluded.finished_at)""",
)
CHECKPOINTS = BatchInsert(checkpoints, "DO UPDATE SET state = excluded.state")
GAME_PLAYERS = BatchInsert(
    game_players,
    "DO UPDATE SET seat = excluded.seat, took_part = excluded.took_part, statistics = excluded.statistics",
)


class Listing(NamedTuple):
    table_id: str
    seat: int | None  # None for a watcher
    status: str
    details: Mapping[str, Any]
    active_at: float


def table_of_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(invites.c.table_id).where(invites.c.code == code))
    return table_id


def is_seated(connection: Connection, table_id: str, player_id: str) -> bool:
    mine = select(members.c.seat).where(members.c.player_id == player_id, members.c.table_id == table_id)
    return connection.scalar(mine) is not None


def tables_of_player(connection: Connection, player_id: str) -> list[str]:
    """Every table that the player ever sat at or watched."""
    return list(connection.scalars(select(members.c.table_id).where(members.c.player_id == player_id)))


def current_tables(connection: Connection, player_id: str, limit: int) -> list[Listing]:
    """For the home page, the latest first."""

    def shown(when: str, most: int) -> list[Listing]:
        query = (
            select(tables.c.id, members.c.seat, tables.c.status, tables.c.summary, tables.c.active_at)
            .join(members, members.c.table_id == tables.c.id)
            .where(members.c.player_id == player_id, members.c.shown == when)
            .order_by(members.c.changed_at.desc())
        )
        return [Listing(*row) for row in connection.execute(query.limit(most))]

    listings = sorted(shown("always", limit), key=lambda each: -each.active_at)
    since = listings[0].active_at if listings else 0
    return [*(each for each in shown("if_latest", 1) if each.active_at > since), *listings]


def listed_tables(connection: Connection, watched_here: Collection[str], limit: int) -> list[dict[str, Any]]:
    """The open tables that someone is at, the latest first."""
    attended = tables.c.id.in_(watched_here) | tables.c.id.in_(select(presence.c.log_id))
    query = select(tables).where(tables.c.listed, attended).order_by(tables.c.active_at.desc())
    return [
        {
            "id": row.id,
            "status": row.status,
            "people": [person["name"] for person in row.summary["people"]],
            "free": len(row.summary["sides"]) - len(row.summary["people"]),
            "rules": row.summary["rules"],
        }
        for row in connection.execute(query.limit(limit))
    ]


def latest_checkpoint(connection: Connection, table_id: str) -> tuple[int, str] | None:
    query = select(checkpoints.c.revision, checkpoints.c.state).where(checkpoints.c.table_id == table_id)
    found = connection.execute(query.order_by(checkpoints.c.revision.desc()).limit(1)).first()
    return (found.revision, found.state) if found else None


def read_game_log(
    connection: Connection, game_id: str, player_id: str | None
) -> tuple[str, list[str]] | None:
    """The checkpoint and the rows of a game; with `player_id`, only if that player had a seat in it."""
    its_start = (games.c.table_id == checkpoints.c.table_id, games.c.revision == checkpoints.c.revision)
    query = select(checkpoints).where(games.c.id == game_id, *its_start)
    if player_id is not None:
        query = query.where(game_players.c.player_id == player_id, game_players.c.game_id == games.c.id)
    if (found := connection.execute(query).first()) is None:
        return None
    later = (games.c.table_id == found.table_id, games.c.revision > found.revision)
    next_start = connection.scalar(select(func.min(games.c.revision)).where(*later))
    return found.state, read_log(connection, found.table_id, found.revision - 1, next_start)
