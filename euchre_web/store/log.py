"""The logs of tables, events and groups. Rows are committed in batches, which cost far less."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import orjson
from prometheus_client import Counter, Histogram
from sqlalchemy import Column, Connection, Row, bindparam, delete, select, update

from euchre_web.store.batches import Batcher, BatchInsert
from euchre_web.store.database import Database
from euchre_web.store.schema import log

Change: TypeAlias = Mapping[str, Any]
Changes: TypeAlias = Iterator[Change]
IndexRow: TypeAlias = tuple[BatchInsert, Mapping[str, Any]]
# All that is left of an erased log.
ERASED = "[]"
_APPEND = BatchInsert(log, postgres_returning="log_id")
_ROWS = Counter("euchre_log_rows", "Changes stored: a person's move, a run of bots' moves, a join or chat.")
_COMMITS = Histogram(
    "euchre_commit_seconds", "Time to store a batch of changes.", buckets=(0.002, 0.01, 0.025, 0.1, 0.5, 2.5)
)


class Entry(NamedTuple):
    """A row to add, and what is written in the same transaction if its revision is free."""

    log_id: str
    revision: int
    changes: str
    indexes: Sequence[IndexRow] = ()
    queries: Sequence[Callable[[Connection], object]] = ()


def change(do: str, **fields: Any) -> Change:
    return {"do": do, **fields}


def changes_in(rows: Iterable[str]) -> Iterator[Change]:
    for row in rows:
        yield from orjson.loads(row)


class LogWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batches = Batcher(self._store)

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """True once committed; false if the revision was taken. A log has one entry waiting at most."""
        return self._batches.submit(entry)

    async def _store(self, entries: list[Entry]) -> list[bool]:
        with _COMMITS.time():
            written = await self._database.write(append_entries, entries)
        _ROWS.inc(len(written))
        return [entry.log_id in written for entry in entries]


def append_entries(connection: Connection, entries: list[Entry]) -> set[str]:
    """Gives the logs whose revision was still free."""
    now = time.time()
    # In one order, so that two servers' batches cannot deadlock.
    entries = sorted(entries, key=lambda entry: entry.log_id)
    rows = [{"log_id": e.log_id, "revision": e.revision, "changes": e.changes, "at": now} for e in entries]
    result = _APPEND.run(connection, rows)
    if result.returns_rows:
        written: set[str] = set(result.scalars())
    else:
        # SQLite has one server, so a taken revision is rare, and is never taken by the same changes.
        written = {e.log_id for e in entries if result.rowcount == len(rows) or _is_stored(connection, e)}
    entries = [entry for entry in entries if entry.log_id in written]
    write_index(connection, (row for entry in entries for row in entry.indexes))
    for entry in entries:
        for query in entry.queries:
            query(connection)
    return written


def write_index(connection: Connection, index: Iterable[IndexRow]) -> None:
    """One statement for each kind of row."""
    rows = defaultdict(list)
    for statement, row in index:
        rows[statement].append(row)
    for statement, alike in rows.items():
        statement.run(connection, alike)


def _is_stored(connection: Connection, entry: Entry) -> bool:
    return read_log(connection, entry.log_id, entry.revision - 1)[:1] == [entry.changes]


def read_log(connection: Connection, log_id: str, after: int = 0, before: int | None = None) -> list[str]:
    """The changes of each revision between the two, in order."""
    rows = select(log.c.changes).where(log.c.log_id == log_id, log.c.revision > after)
    if before is not None:
        rows = rows.where(log.c.revision < before)
    return list(connection.scalars(rows.order_by(log.c.revision)))


def rows_with(connection: Connection, log_ids: Sequence[str], text: str) -> Sequence[Row[str, int, str]]:
    query = select(*log.c["log_id", "revision", "changes"]).where(log.c.log_id.in_(log_ids))
    query = query.where(log.c.changes.contains(text))
    return connection.execute(query.order_by(log.c.log_id, log.c.revision)).all()


def redact(
    connection: Connection,
    column: Column[str],
    rows: Iterable[Row[str, int, str]],
    edit: Callable[[str], str],
) -> None:
    """The only edit that a log or a checkpoint gets: taking out what a person asked to have deleted."""
    owner, revision = column.table.primary_key.columns
    statement = update(column.table).where(owner == bindparam("id"), revision == bindparam("place"))
    if edits := [{"id": id_, "place": place, column.name: edit(text)} for id_, place, text in rows]:
        connection.execute(statement, edits)


def erase_logs(connection: Connection, revisions: Mapping[str, int]) -> set[str]:
    """A marker takes each log's next revision, so that a change made meanwhile either wins or is refused."""
    erased = append_entries(connection, [Entry(id_, last + 1, ERASED) for id_, last in revisions.items()])
    connection.execute(delete(log).where(log.c.log_id.in_(erased), log.c.changes != ERASED))
    return erased
