"""Each table's log. Rows of many tables are committed together, since a commit costs far more than a row."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from prometheus_client import Counter, Histogram
from sqlalchemy import Connection, Row, bindparam, func, select, update

from euchre_web.store.batches import Batcher, BatchInsert
from euchre_web.store.database import Database
from euchre_web.store.index import GameIndex, Roster, Summary, write_game, write_roster, write_summaries
from euchre_web.store.schema import checkpoints, game_players, games, log

# All that is left of an erased table's log.
ERASED = "[]"
_APPEND = BatchInsert(log, postgres_returning="table_id")
_ROWS = Counter("euchre_log_rows", "Changes stored: a person's move, a run of bots' moves, a join or chat.")
_COMMITS = Histogram(
    "euchre_commit_seconds", "Time to store a batch of changes.", buckets=(0.002, 0.01, 0.025, 0.1, 0.5, 2.5)
)


class Entry(NamedTuple):
    """A row to add, and the indexes that it changes."""

    table_id: str
    revision: int
    changes: str
    summary: Summary | None = None
    roster: Roster | None = None
    game: GameIndex | None = None


class LogWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batches = Batcher(self._store)

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """True once committed; false if the revision was taken. A table has one entry waiting at most."""
        return self._batches.submit(entry)

    async def _store(self, entries: list[Entry]) -> list[bool]:
        with _COMMITS.time():
            written = await self._database.write(append_entries, entries)
        _ROWS.inc(len(written))
        return [entry.table_id in written for entry in entries]


def append_entries(connection: Connection, entries: list[Entry]) -> set[str]:
    """Gives the tables whose revision was still free."""
    now = time.time()
    # In one order, so that two servers' batches cannot deadlock.
    entries = sorted(entries, key=lambda entry: entry.table_id)
    rows = [
        {"table_id": e.table_id, "revision": e.revision, "changes": e.changes, "at": now} for e in entries
    ]
    result = _APPEND.run(connection, rows)
    if result.returns_rows:
        written: set[str] = set(result.scalars())
    else:
        # SQLite has one server, so a taken revision is rare, and is never taken by the same changes.
        written = {e.table_id for e in entries if result.rowcount == len(rows) or _is_stored(connection, e)}
    entries = [entry for entry in entries if entry.table_id in written]
    write_summaries(connection, {entry.table_id: entry.summary for entry in entries if entry.summary}, now)
    for entry in entries:
        if entry.roster:
            write_roster(connection, entry.table_id, entry.roster)
        if entry.game:
            write_game(connection, entry.game, now)
    return written


def _is_stored(connection: Connection, entry: Entry) -> bool:
    return read_log(connection, entry.table_id, entry.revision - 1)[:1] == [entry.changes]


def read_log(connection: Connection, table_id: str, after: int = 0, before: int | None = None) -> list[str]:
    """The changes of each revision between the two, in order."""
    rows = select(log.c.changes).where(log.c.table_id == table_id, log.c.revision > after)
    if before is not None:
        rows = rows.where(log.c.revision < before)
    return list(connection.scalars(rows.order_by(log.c.revision)))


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


def rows_by(connection: Connection, table_ids: Sequence[str], player_id: str) -> Sequence[Row[str, int, str]]:
    """The rows that can hold a player's name or chat. A move names its player by another key."""
    theirs = (log.c.table_id.in_(table_ids), log.c.changes.contains(f'"player":"{player_id}"'))
    query = select(log.c.table_id, log.c.revision, log.c.changes).where(*theirs)
    return connection.execute(query.order_by(log.c.table_id, log.c.revision)).all()


def redact_tables(
    connection: Connection,
    table_ids: Sequence[str],
    player_id: str,
    redact_row: Callable[[str], str],
    redact_checkpoint: Callable[[str], str],
) -> None:
    """The only edit that a log ever gets: taking out what a person asked to have deleted."""
    theirs = (checkpoints.c.table_id.in_(table_ids), checkpoints.c.state.contains(player_id))
    for column, rows, redact in (
        (log.c.changes, rows_by(connection, table_ids, player_id), redact_row),
        (
            checkpoints.c.state,
            connection.execute(select(checkpoints).where(*theirs)).all(),
            redact_checkpoint,
        ),
    ):
        key = column.table.c
        edit = update(column.table).where(key.table_id == bindparam("id"), key.revision == bindparam("place"))
        if edits := [
            {"id": id_, "place": revision, column.name: redact(text)} for id_, revision, text in rows
        ]:
            connection.execute(edit, edits)
