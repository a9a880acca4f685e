"""An event in memory. Every change is stored before it is shown."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce

import orjson

from euchre_web.contests.events.changes import apply_change
from euchre_web.contests.events.event import Event
from euchre_web.refusal import Refusal
from euchre_web.store.database import Database
from euchre_web.store.events import append_to_event, read_event_log
from euchre_web.tables.changes import Change, changes_in


class LiveEvent:
    def __init__(self, event_id: str, database: Database) -> None:
        self.event = Event(event_id)
        self.revision = 0
        self.running: dict[int, tuple[tuple[int, ...], int]] = {}  # by unfinished table: its score and hand
        self.watched_until = self.attended_until = 0.0  # by anyone; by one of its people
        self.was_attended = False
        self.conducting = asyncio.Lock()
        self.report: tuple[str, bytes] | None = None  # a version, and what everyone is told of it
        self._database = database
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()

    @property
    def version(self) -> str:
        """The same on every server."""
        return f"{self.revision}.{hash(tuple(sorted(self.running.items()))):x}"

    async def change(self, decide: Callable[[Event], Iterable[Change]]) -> Event:
        """If another server was first, it decides again."""
        async with self._lock:
            while changes := list(decide(self.event)):
                row = orjson.dumps(changes).decode()
                after = reduce(apply_change, changes_in([row]), self.event)
                index = (after.plan.title, after.status, _values(changes, "player"), _values(changes, "code"))
                if await self._database.write(append_to_event, after.id, self.revision + 1, row, *index):
                    self._advance(after, 1)
                    break
                await self._catch_up()
            return self.event

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    def show_running(self, running: dict[int, tuple[tuple[int, ...], int]]) -> None:
        if running != self.running:
            self.running = running
            self._advance(self.event, 0)

    async def wait_for_change(self, version: str, seconds: float) -> None:
        if version == self.version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
        # A change of round is several changes, and everyone need be told only of the last.
        async with self.conducting:
            pass

    def note_visit(self, seconds: float, *, is_member: bool) -> None:
        self.watched_until = max(self.watched_until, time.monotonic() + seconds)
        if is_member:
            self.attended_until = max(self.attended_until, time.monotonic() + seconds)

    async def _catch_up(self) -> None:
        rows = await self._database.read(read_event_log, self.event.id, self.revision)
        if rows is None:
            raise Refusal("not_found", "There is no event at this address.")
        if rows:
            self._advance(reduce(apply_change, changes_in(rows), self.event), len(rows))

    def _advance(self, event: Event, revisions: int) -> None:
        if len(event.rounds) != len(self.event.rounds):
            self.running = {}
        self.event, self.revision = event, self.revision + revisions
        self._changed.set()
        self._changed = asyncio.Event()


def _values(changes: list[Change], field: str) -> list[str]:
    return [change[field] for change in changes if change.get(field)]
