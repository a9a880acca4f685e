"""Finds tables and games without reading their logs."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.jobs import add_jobs, review_key
from euchre_web.store.schema import checkpoints, game_players, games, invites, members, presence, tables
from euchre_web.store.tries import Try, write_try

_TABLES = BatchInsert(
    tables,
    """DO UPDATE SET status = excluded.status, summary = excluded.summary, active_at = excluded.active_at,
    listed = excluded.listed""",
)
_MEMBERS = BatchInsert(members, "DO UPDATE SET seat = excluded.seat")
_UNSEAT_ALL = update(members).where(members.c.table_id == bindparam("table")).values(seat=None)
_INVITES = BatchInsert(invites)
_GAMES = BatchInsert(
    games,
    """DO UPDATE SET format = excluded.format, counts = excluded.counts, numbers = excluded.numbers,
    result = excluded.result, undone = excluded.undone,
    revision = coalesce(excluded.revision, games.revision),
    finished_at = coalesce(games.finished_at, excluded.finished_at)""",
)
_CHECKPOINTS = BatchInsert(checkpoints, "DO UPDATE SET state = excluded.state")
_PARTS = BatchInsert(
    game_players, "DO UPDATE SET took_part = excluded.took_part, statistics = excluded.statistics"
)


class Summary(NamedTuple):
    """What a list of tables shows. `details` is JSON."""

    status: str
    details: Mapping[str, Any]
    listed: bool = False  # for strangers to join


class Roster(NamedTuple):
    """Each player's seat at a table, or None for a watcher; and the codes that lead there."""

    seats: Mapping[str, int | None]
    codes: tuple[str, ...]


class Part(NamedTuple):
    """Someone who saw a seat's cards. They took part if they made a move, or still may."""

    player_id: str
    seat: int
    took_part: bool
    statistics: Mapping[str, Any] | None


class GameIndex(NamedTuple):
    """`revision` and `checkpoint` come with a game's start, and `result` with its end."""

    id: str
    table_id: str
    format: str
    counts: bool
    numbers: Sequence[int | None]
    parts: Sequence[Part]
    revision: int | None
    checkpoint: str | None
    result: Mapping[str, Any] | None
    undone: bool
    tried: Try | None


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
        {
            "id": table_id,
            "status": summary.status,
            "summary": summary.details,
            "active_at": now,
            "listed": summary.listed,
        }
        for table_id, summary in summaries.items()
    ]
    _TABLES.run(connection, rows)


def write_roster(connection: Connection, table_id: str, roster: Roster) -> None:
    connection.execute(_UNSEAT_ALL, {"table": table_id})
    seats = [{"player_id": id_, "table_id": table_id, "seat": seat} for id_, seat in roster.seats.items()]
    _MEMBERS.run(connection, seats)
    _INVITES.run(connection, [{"code": code, "table_id": table_id} for code in roster.codes])


def write_game(connection: Connection, game: GameIndex, now: float) -> None:
    times = {"started_at": now, "finished_at": now if game.result else None}
    _GAMES.run(connection, [game._replace(parts=(), checkpoint=None, tried=None)._asdict() | times])
    _PARTS.run(connection, [{"game_id": game.id, **part._asdict()} for part in game.parts])
    if game.tried:
        write_try(connection, game.tried, now)
    if game.result and game.counts:
        add_jobs(connection, [review_key(part.player_id, game.id) for part in game.parts if part.took_part])
    if game.checkpoint:
        row = {"table_id": game.table_id, "revision": game.revision, "state": game.checkpoint}
        _CHECKPOINTS.run(connection, [row])


def tables_to_index(connection: Connection) -> list[str]:
    return list(connection.scalars(select(games.c.table_id).where(games.c.revision.is_(None)).distinct()))


def table_of_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(invites.c.table_id).where(invites.c.code == code))
    return table_id


def is_seated(connection: Connection, table_id: str, player_id: str) -> bool:
    mine = select(members.c.seat).where(members.c.player_id == player_id, members.c.table_id == table_id)
    return connection.scalar(mine) is not None


def tables_of_player(connection: Connection, player_id: str) -> list[str]:
    """Every table that the player ever sat at."""
    return list(connection.scalars(select(members.c.table_id).where(members.c.player_id == player_id)))


def current_tables(connection: Connection, player_id: str, limit: int) -> list[Listing]:
    """The latest first. After its game a table stays only if others sit there, or if it is the latest."""
    query = (
        select(tables.c.id, members.c.seat, tables.c.status, tables.c.summary, tables.c.active_at)
        .join(members, members.c.table_id == tables.c.id)
        .where(members.c.player_id == player_id, members.c.seat.is_not(None))
        .where(tables.c.status.in_(("lobby", "playing", "finished")))
        .order_by(tables.c.active_at.desc())
    )
    listings = enumerate(Listing(*row) for row in connection.execute(query).all())
    return [each for place, each in listings if each.status != "finished" or not place or _has_rematch(each)][
        :limit
    ]


def listed_tables(connection: Connection, watched_here: Collection[str], limit: int) -> list[dict[str, Any]]:
    """The open tables that someone is at, the latest first."""
    attended = tables.c.id.in_(watched_here) | tables.c.id.in_(select(presence.c.table_id))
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


def _has_rematch(table: Listing) -> bool:
    return len(table.details["people"]) > 1 and not table.details.get("contest")
