"""A server's rooms: loaded when asked for, and let go when idle."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from euchre_web.refusal import Refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.index import listed_tables
from euchre_web.tables.codes import new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room, Services, no_table

logger = logging.getLogger(__name__)
TICK_SECONDS = 1.0
ROOMS_BETWEEN_PAUSES = 50
TABLES_LISTED = 30
# A tick this late means that the machine slept, or the process was stopped.
STALL_SECONDS = 3


class Hub:
    def __init__(self, services: Services, *, lists_tables: bool = False) -> None:
        self.lists_tables = lists_tables
        self.services = services
        self.rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.start(self._keep_time())
        self.start(self.services.peers.watch(self.watched_revisions, self.wake))
        try:
            yield
        finally:
            for room in self.rooms.values():
                room.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Runs it in the background, until the hub stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def create(self, open_table: Callable[[Draft], None]) -> Room:
        room = Room(new_id(), self.services)
        await room.change(open_table)
        self.rooms[room.table.id] = room
        return room

    async def room(self, table_id: str, *, must_exist: bool = True) -> Room:
        """Up to date with the database."""
        # What the database cannot look for would fail the other queries of its batch.
        if not (table_id.isascii() and table_id.isalnum()):
            raise no_table()
        room = self.rooms.get(table_id) or self.rooms.setdefault(table_id, Room(table_id, self.services))
        room.used_at = self.services.timing.clock()
        await room.refresh()
        if must_exist and room.revision == 0:
            if not room.is_awaited:
                self.rooms.pop(table_id, None)
            raise no_table()
        room.is_awaited = True
        return room

    async def open_tables(self) -> list[dict[str, Any]]:
        here = [
            room.table.id
            for room in self.rooms.values()
            if room.table.options.listed and room.audience.listeners
        ]
        return (
            await self.services.database.read(listed_tables, here, TABLES_LISTED) if self.lists_tables else []
        )

    async def tick(self) -> None:
        timing = self.services.timing
        self.services.bots.count_tables(len(self.watched_revisions()))
        for count, room in enumerate(list(self.rooms.values()), 1):
            if room.audience.listeners:
                with suppress(Refusal):
                    await room.tick()
            elif timing.clock() - room.used_at >= timing.unload:
                self.rooms.pop(room.table.id, None)
            if count % ROOMS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)

    async def _keep_time(self) -> None:
        while True:
            due = time.time() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            for room in self.rooms.values() if time.time() - due > STALL_SECONDS else ():
                room.attendance.restart()
            await self.tick()

    def watched_revisions(self) -> dict[str, int]:
        return {table_id: room.revision for table_id, room in self.rooms.items() if room.audience.listeners}

    def wake(self, table_id: str) -> None:
        """The table was changed in the database."""
        if room := self.rooms.get(table_id):
            self.start(_refresh_quietly(room))


async def _refresh_quietly(room: Room) -> None:
    try:
        with suppress(Refusal):
            await room.refresh()
    except StorageError as error:
        logger.warning("a table could not be refreshed: %s", error)
