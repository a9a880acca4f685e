"""Finds tables and games without reading their logs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import JSON, Connection, bindparam, select, text, update

from euchre_web.store.database import insert_into
from euchre_web.store.schema import game_players, games, invites, members, tables

# Run for every hand. As text, because building an upsert costs more than running it.
_WRITE_SUMMARY = text(
    "INSERT INTO tables (id, status, summary, active_at) VALUES (:id, :status, :summary, :active_at) "
    "ON CONFLICT (id) DO UPDATE "
    "SET status = excluded.status, summary = excluded.summary, active_at = excluded.active_at"
).bindparams(bindparam("summary", type_=JSON))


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
    connection.execute(_WRITE_SUMMARY, rows)


def write_roster(connection: Connection, table_id: str, roster: Roster, now: float) -> None:
    connection.execute(update(members).where(members.c.table_id == table_id).values(seat=None))
    if roster.seats:
        insert = insert_into(connection, members)
        upsert = insert.on_conflict_do_update(
            index_elements=["player_id", "table_id"], set_={"seat": insert.excluded.seat}
        )
        seats = [{"player_id": id_, "table_id": table_id, "seat": seat} for id_, seat in roster.seats.items()]
        connection.execute(upsert, seats)
    if roster.codes:
        rows = [{"code": code, "table_id": table_id} for code in roster.codes]
        connection.execute(insert_into(connection, invites).on_conflict_do_nothing(), rows)
    if roster.game_id:
        _write_game(connection, table_id, roster, now)


def _write_game(connection: Connection, table_id: str, roster: Roster, now: float) -> None:
    game = {"id": roster.game_id, "table_id": table_id, "practice": roster.practice, "started_at": now}
    connection.execute(insert_into(connection, games).on_conflict_do_nothing(), game)
    if roster.finished:
        unfinished = update(games).where(games.c.id == roster.game_id, games.c.finished_at.is_(None))
        connection.execute(unfinished.values(finished_at=now))
    if roster.game_seats:
        rows = [
            {"player_id": player, "game_id": roster.game_id, "seat": seat}
            for player, seat in roster.game_seats.items()
        ]
        connection.execute(insert_into(connection, game_players).on_conflict_do_nothing(), rows)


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
