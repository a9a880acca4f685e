"""An open database. Queries are plain functions of a connection, run off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from prometheus_client import Counter
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from euchre_web.store.engines import describe, make_engine, parse_url, sqlite_path
from euchre_web.store.errors import StorageError
from euchre_web.store.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")
READERS = 3
_FAILURES = Counter("euchre_storage_errors", "Database transactions that failed.")


class Database:
    """Opens and migrates, or raises `StorageError`. So does every query that fails."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        path = sqlite_path(self.url)
        self.is_shared = path is None
        with ExitStack() as stack:
            try:
                if path:
                    stack.enter_context(claim(path))
                self.engine = make_engine(self.url)
                stack.callback(self.engine.dispose)
                with self.engine.begin() as connection:
                    migrate(connection)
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
        return await self._run(self._readers, lambda connection: query(connection, *args, **kw))

    async def write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """One transaction. Writes take turns, so SQLite is never busy."""
        return await self._run(self._writer, lambda connection: query(connection, *args, **kw))

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            try:
                with self.engine.begin() as connection:
                    return query(connection)
            except SQLAlchemyError as error:
                _FAILURES.inc()
                raise StorageError.caused_by(error, "use the database") from error

        return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)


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
