"""A server's rooms, and the clock that they share."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson

from euchre_web.refusal import Refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.index import listed_tables
from euchre_web.store.stored_log import LogCache
from euchre_web.tables.codes import new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room, Services

TICK_SECONDS = 1.0
ROOMS_BETWEEN_PAUSES = 50
TABLES_LISTED = 30
# With bots at this many tables in use, a quicker `club` is worth its memory.
CROWD = 20
# A tick this late means that the machine slept, or the process was stopped.
STALL_SECONDS = 3


class Hub:
    def __init__(self, services: Services, *, lists_tables: bool = False) -> None:
        self.lists_tables = lists_tables
        self.services = services
        self.rooms = LogCache(services.logs, partial(Room, services=services))
        self.room = self.rooms.load

    async def create(self, open_table: Callable[[Draft], None]) -> Room:
        room = Room(new_id(), self.services)
        await room.change(open_table)
        return self.rooms.setdefault(room.log_id, room)

    async def change_if_there(self, table_id: str, decide: Callable[[Draft], None]) -> None:
        """The table may have been erased."""
        try:
            await (await self.room(table_id)).change(decide)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise

    def tell_all(self, message: object) -> None:
        for room in self.rooms.values():
            for listener in room.audience.listeners:
                listener.send(orjson.dumps(message))

    async def open_tables(self) -> list[dict[str, Any]]:
        if not self.lists_tables:
            return []
        here = [room.log_id for room in self.rooms.values() if room.table.options.listed and room.here]
        return await self.services.database.read(listed_tables, here, TABLES_LISTED)

    async def keep_time(self) -> None:
        while True:
            due = time.time() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            for room in self.rooms.values() if time.time() - due > STALL_SECONDS else ():
                room.attendance.restart()
            await self._tick()

    async def prepare_for_a_crowd(self) -> None:
        while sum(None in room.table.seats for room in self.rooms.values() if room.here) < CROWD:  # noqa: ASYNC110
            await asyncio.sleep(TICK_SECONDS)
        await self.services.bots.speed_up_club()

    async def _tick(self) -> None:
        logs = self.services.logs
        # So that an outage is known to last, though nobody tries to move.
        if logs.database.is_failing:
            with suppress(StorageError):
                await logs.database.check()
        for cache in logs.caches:
            cache.unload_idle(self.services.timing.unload)
        for count, room in enumerate([room for room in self.rooms.values() if room.here], 1):
            with logs.supervisor.guard("table clocks"), suppress(Refusal):
                await room.tick()
            if count % ROOMS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
