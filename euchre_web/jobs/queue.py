"""Jobs that are stored until they are done, so that they survive a restart and only one server does each."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

import psutil
from sqlalchemy import Connection

from euchre_web.jobs.line import Line, Ticket
from euchre_web.store import jobs
from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from euchre_web.supervisor import Supervisor

logger = logging.getLogger(__name__)
T = TypeVar("T")
ROUNDS_A_LEASE = 4
RESULTS_HELD = 256
BUSY_PERCENT = 50
GOODBYE_SECONDS = 1


class StoredQueue(Generic[T]):
    """`work` does the job of a key. `keep` stores its result, in the transaction that ends the job."""

    def __init__(
        self,
        database: Database,
        supervisor: Supervisor,
        line: Line,
        lease_seconds: float,
        work: Callable[[str, Ticket[T]], Awaitable[T]],
        keep: Callable[[Connection, str, T], None],
    ) -> None:
        self.held: dict[str, Ticket[T]] = {}
        self.unsaved: dict[str, T] = {}  # results that the database could not take yet
        self._database, self._line, self._lease = database, line, lease_seconds
        self._supervisor, self._work, self._keep = supervisor, work, keep
        self._id = secrets.token_hex(8)
        self._stirred = asyncio.Event()

    async def start(self, key: str) -> Ticket[T] | None:
        """For someone who is waiting: puts the job in this server's line. None if another server has it."""
        try:
            if key not in self.held and not await self._take(key, add=True):
                return None
        except StorageError as error:
            logger.warning("a job is done without being stored: %s", error)
        return self._join(key)

    async def run(self, *, in_background: bool) -> None:
        """Until cancelled: holds this server's jobs, and takes up free ones when its line is empty.

        A job that nobody asked for is begun only `in_background`, and while this process is not busy.
        """
        process = psutil.Process()
        try:
            while True:
                try:
                    await self._round(eager=in_background and process.cpu_percent() < BUSY_PERCENT)
                except StorageError as error:
                    logger.warning("the queue of jobs is out of reach: %s", error)
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._lease / ROUNDS_A_LEASE):
                        await self._stirred.wait()
                self._stirred.clear()
        finally:
            await self._stop()

    async def _round(self, *, eager: bool) -> None:
        for key, result in list(self.unsaved.items()):
            await self._database.write(self._finish, key, result)
            self.unsaved.pop(key, None)
        if self.held:
            await self._database.write(jobs.hold_jobs, list(self.held), self._id, self._lease)
        # One at a time, so that work which nobody is waiting for takes one process at most.
        for key in (
            () if self._line.tickets else await self._database.read(jobs.free_jobs, 1, begun_only=not eager)
        ):
            if await self._take(key, add=False):
                self._join(key)

    async def _take(self, key: str, *, add: bool) -> bool:
        return await self._database.write(jobs.take_job, key, self._id, self._lease, add=add)

    def _join(self, key: str) -> Ticket[T]:
        if key not in self.held:
            self.held[key] = self._line.join(partial(self._do, key))
            self.held[key].task.add_done_callback(partial(self._done, key))
        return self.held[key]

    async def _do(self, key: str, ticket: Ticket[T]) -> T:
        """A job that fails stays stored, and is tried again once its lease has run out."""
        result = await self._work(key, ticket)
        try:
            await self._database.write(self._finish, key, result)
        except StorageError as error:
            logger.warning("a job's result is held in memory until it can be stored: %s", error)
            self.unsaved = dict([*self.unsaved.items(), (key, result)][-RESULTS_HELD:])
        return result

    def _finish(self, connection: Connection, key: str, result: T) -> None:
        self._keep(connection, key, result)
        jobs.end_job(connection, key)

    def _done(self, key: str, task: asyncio.Task[T]) -> None:
        del self.held[key]
        self._stirred.set()
        if not task.cancelled() and (error := task.exception()):
            self._supervisor.report("stored jobs", error)

    async def _stop(self) -> None:
        if self.held:
            for ticket in self.held.values():
                ticket.task.cancel()
            with suppress(StorageError, TimeoutError):
                await asyncio.wait_for(self._database.write(jobs.give_back_jobs, self._id), GOODBYE_SECONDS)
