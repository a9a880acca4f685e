"""Each table's log. Rows of many tables are committed together, since a commit costs far more than a row."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from prometheus_client import Counter, Histogram
from sqlalchemy import Connection, select, update

from euchre_web.store.batches import Batcher, BatchInsert
from euchre_web.store.database import Database
from euchre_web.store.index import Roster, Summary, write_roster, write_summaries
from euchre_web.store.schema import log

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
            write_roster(connection, entry.table_id, entry.roster, now)
    return written


def _is_stored(connection: Connection, entry: Entry) -> bool:
    return read_log(connection, entry.table_id, entry.revision - 1)[:1] == [entry.changes]


def read_log(connection: Connection, table_id: str, after: int = 0) -> list[str]:
    """The changes of each revision later than `after`, in order."""
    rows = select(log.c.changes).where(log.c.table_id == table_id, log.c.revision > after)
    return list(connection.scalars(rows.order_by(log.c.revision)))


def redact_log(connection: Connection, table_id: str, redact: Callable[[str], str]) -> None:
    """The only edit that a log ever gets: taking out what a person asked to have deleted."""
    for revision, changes in enumerate(read_log(connection, table_id), 1):
        if (redacted := redact(changes)) != changes:
            row = update(log).where(log.c.table_id == table_id, log.c.revision == revision)
            connection.execute(row.values(changes=redacted))
