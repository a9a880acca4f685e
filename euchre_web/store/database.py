"""An open database. Queries are plain functions of a connection, run off the event loop."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from prometheus_client import Counter
from sqlalchemy import Connection, Engine, delete, insert
from sqlalchemy.exc import SQLAlchemyError

from euchre_web.store.engines import LOCK_WAIT, describe, make_engine, parse_url, sqlite_path
from euchre_web.store.errors import StorageError
from euchre_web.store.migrate import migrate
from euchre_web.store.schema import servers

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
READERS = 3
SCRUB_TRIES = 5
_FAILURES = Counter("euchre_storage_errors", "Database transactions that failed.")


class Database:
    """Opens and migrates, or raises `StorageError`. So does every query that fails.

    `fill_in` runs in the migrations' transaction, for what only a replay of the log can give.
    """

    def __init__(self, url: str, fill_in: Callable[[Connection], object] = id) -> None:
        self.failed_at = 0.0  # by the monotonic clock
        self.is_failing = False  # no write has worked since
        self._check: asyncio.Task[None] | None = None
        self.url = parse_url(url)
        path = sqlite_path(self.url)
        self.is_shared = path is None
        with ExitStack() as stack:
            try:
                if path:
                    stack.enter_context(claim(path))
                self.engine = make_engine(self.url)
                self._writing = self.engine.execution_options(writes=True)
                stack.callback(self.engine.dispose)
                with self.engine.begin() as connection:
                    migrate(connection)
                    fill_in(connection)
                if path:
                    # Only now, since this rewrites the header of a file that might have been refused.
                    with closing(sqlite3.connect(path)) as plain:
                        plain.execute("PRAGMA journal_mode = WAL")
            except (SQLAlchemyError, sqlite3.Error, OSError) as error:
                raise StorageError.caused_by(error, f"open the database {describe(self.url)}") from error
            self._readers = stack.enter_context(ThreadPoolExecutor(READERS, "database-reader"))
            self._writer = stack.enter_context(ThreadPoolExecutor(1, "database-writer"))
            self.close = stack.pop_all().close

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        return await self._run(self._readers, self.engine, lambda connection: query(connection, *args, **kw))

    async def write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """One transaction. Writes take turns, so only another program can keep SQLite busy."""
        answer = await self._run(
            self._writer, self._writing, lambda connection: query(connection, *args, **kw)
        )
        self.is_failing = False
        return answer

    async def check(self) -> None:
        """Raises unless a write succeeds. Those who ask together share one."""
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self.write(_probe))
        await asyncio.shield(self._check)

    async def scrub(self) -> None:
        """Empties SQLite's write-ahead log, in which deleted text would stay readable."""
        if path := sqlite_path(self.url):
            for _ in range(SCRUB_TRIES):
                if await asyncio.get_running_loop().run_in_executor(self._writer, _empty_log, path):
                    return
            logger.warning("another program is reading the database, so its -wal file keeps deleted text")

    async def _run(self, threads: ThreadPoolExecutor, engine: Engine, query: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            try:
                with engine.begin() as connection:
                    return query(connection)
            except SQLAlchemyError as error:
                _FAILURES.inc()
                self.failed_at, self.is_failing = time.monotonic(), True
                raise StorageError.caused_by(error, "use the database") from error

        return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)


def _probe(connection: Connection) -> None:
    row = {"id": f"check {secrets.token_hex(8)}", "expires_at": 0}
    connection.execute(insert(servers).values(row))
    connection.execute(delete(servers).where(servers.c.id == row["id"]))


def _empty_log(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT / SCRUB_TRIES)) as plain:
            return not plain.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.Error as error:
        raise StorageError.caused_by(error, "empty the write-ahead log") from error


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Servers on one SQLite file could not tell each other of moves, so only one may have it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise StorageError(f"another server is using {path}; several servers need PostgreSQL") from None
    try:
        yield
    finally:
        lock.release()
