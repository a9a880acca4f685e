"""Finds tables and games without reading their logs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import game_players, games, invites, members, tables

_TABLES = BatchInsert(
    tables,
    "DO UPDATE SET status = excluded.status, summary = excluded.summary, active_at = excluded.active_at",
)
_MEMBERS = BatchInsert(members, "DO UPDATE SET seat = excluded.seat")
_UNSEAT_ALL = update(members).where(members.c.table_id == bindparam("table")).values(seat=None)
_INVITES = BatchInsert(invites)
_GAMES = BatchInsert(games, "DO UPDATE SET finished_at = coalesce(games.finished_at, excluded.finished_at)")
_GAME_PLAYERS = BatchInsert(game_players)


class Summary(NamedTuple):
    """What a list of tables shows. `details` is JSON."""

    status: str
    details: Mapping[str, Any]


class Roster(NamedTuple):
    """Who belongs to a table and to its latest game, by player id, and the codes that lead there."""

    seats: Mapping[str, int]
    codes: tuple[str, ...]
    game_id: str | None
    game_seats: Mapping[str, int]
    practice: bool
    finished: bool


class Listing(NamedTuple):
    table_id: str
    seat: int
    status: str
    details: Mapping[str, Any]
    active_at: float


def write_summaries(connection: Connection, summaries: Mapping[str, Summary], now: float) -> None:
    if not summaries:
        return
    rows = [
        {"id": table_id, "status": summary.status, "summary": summary.details, "active_at": now}
        for table_id, summary in summaries.items()
    ]
    _TABLES.run(connection, rows)


def write_roster(connection: Connection, table_id: str, roster: Roster, now: float) -> None:
    connection.execute(_UNSEAT_ALL, {"table": table_id})
    seats = [{"player_id": id_, "table_id": table_id, "seat": seat} for id_, seat in roster.seats.items()]
    _MEMBERS.run(connection, seats)
    _INVITES.run(connection, [{"code": code, "table_id": table_id} for code in roster.codes])
    if game_id := roster.game_id:
        times = {"started_at": now, "finished_at": now if roster.finished else None}
        _GAMES.run(connection, [{"id": game_id, "table_id": table_id, "practice": roster.practice, **times}])
        seats = [
            {"player_id": id_, "game_id": game_id, "seat": seat} for id_, seat in roster.game_seats.items()
        ]
        _GAME_PLAYERS.run(connection, seats)


def table_of_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(invites.c.table_id).where(invites.c.code == code))
    return table_id


def table_of_game(connection: Connection, game_id: str, player_id: str | None = None) -> str | None:
    """With `player_id`, only if that player had a seat in the game."""
    query = select(games.c.table_id).where(games.c.id == game_id)
    if player_id:
        query = query.where(game_players.c.game_id == games.c.id, game_players.c.player_id == player_id)
    table_id: str | None = connection.scalar(query)
    return table_id


def tables_of_player(connection: Connection, player_id: str) -> list[str]:
    """Every table that the player ever sat at."""
    return list(connection.scalars(select(members.c.table_id).where(members.c.player_id == player_id)))


def unfinished_tables(connection: Connection, player_id: str, limit: int) -> list[Listing]:
    """The latest first."""
    query = (
        select(tables.c.id, members.c.seat, tables.c.status, tables.c.summary, tables.c.active_at)
        .join(members, members.c.table_id == tables.c.id)
        .where(members.c.player_id == player_id, members.c.seat.is_not(None))
        .where(tables.c.status.in_(("lobby", "playing")))
        .order_by(tables.c.active_at.desc())
    )
    return [Listing(*row) for row in connection.execute(query.limit(limit))]
