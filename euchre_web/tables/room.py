"""A table in memory: its stored log, who is there, its clock and its bots."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from euchre_web.refusal import Refusal
from euchre_web.store.database import Database
from euchre_web.store.index import latest_checkpoint
from euchre_web.store.log import Entry
from euchre_web.store.stored_log import Logs, StoredLog
from euchre_web.tables.attendance import Attendance, Timing
from euchre_web.tables.audience import Audience, Listener
from euchre_web.tables.bot_players import BotPlayers, play_bots, time_out
from euchre_web.tables.checkpoints import from_checkpoint
from euchre_web.tables.draft import Deals, Draft
from euchre_web.tables.entries import entry_for
from euchre_web.tables.invitations import is_sought
from euchre_web.tables.table import Table

T = TypeVar("T")
RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Services:
    """What all of a server's rooms share."""

    logs: Logs
    bots: BotPlayers
    deals: Deals
    timing: Timing

    @property
    def database(self) -> Database:
        return self.logs.database


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table at this address.")


def _timed_as(table: Table) -> tuple[object, ...]:
    """When any of these changes, the turn begins afresh."""
    turn = table.game.turn if table.game else None
    person = None if turn is None else table.seats[turn]
    return person and (person.id, person.covered), table.options.clock, table.paused


class Room(StoredLog[Draft]):
    def __init__(self, table_id: str, services: Services) -> None:
        super().__init__(table_id, services.logs)
        self.table = Table(table_id)
        self.attendance = Attendance(services.timing)
        self.audience = Audience(self.attendance)
        self._services = services
        self._bots_playing: asyncio.Task[None] | None = None

    def change(self, decide: Callable[[Draft], T]) -> Coroutine[None, None, T]:
        return self.commit(decide)

    def missing(self) -> Refusal:
        return no_table()

    async def refresh(self) -> None:
        await super().refresh()
        self.take_attendance()

    def connect(self, listener: Listener) -> None:
        if not self._is_attended:
            self.attendance.turn.restart()
        self.set_present(self.here | {listener.player_id})
        self.take_attendance()
        self.audience.welcome(listener, self.table)
        self._wake_bots()

    def disconnect(self, listener: Listener) -> None:
        self.audience.listeners.remove(listener)
        self.set_present(frozenset(each.player_id for each in self.audience.listeners))
        self.take_attendance()

    def take_attendance(self) -> None:
        attendance = self.attendance
        before = (attendance.present, self.audience.coverable)
        attendance.update(self.table, self.here | self.elsewhere)
        # Time in which no move could have been stored is not counted.
        has_new_clock = attendance.restart(self.logs.database.failed_at) and self.table.options.clock
        self.audience.coverable = attendance.coverable(self.table)
        if has_new_clock or before != (attendance.present, self.audience.coverable):
            self.audience.show(self.table)

    async def tick(self) -> None:
        """What time and presence change: covers, the clock, who is host, and whose seat is on offer."""
        self.take_attendance()
        if self.attendance.next_host(self.table):
            await self.change(self._pass_host)
        await self.secure_seats(self.attendance.present)
        if self.table.options.clock:
            await self.change(self._keep_clock)

    async def secure_seats(self, player_ids: frozenset[str]) -> None:
        """These players are here, so no link or claim may take their seats."""

        def secure(draft: Draft) -> None:
            for player_id in filter(partial(is_sought, draft.table), player_ids):
                draft.add("returned", by=player_id)

        if self.table.offers or self.table.claims:
            await self.change(secure)

    def _new_draft(self) -> Draft:
        return Draft(self.table, self._services.deals)

    def _entry_for(self, draft: Draft) -> Entry:
        return entry_for(self.table, draft, self.revision + 1)

    async def _skip_ahead(self) -> None:
        if found := await self.logs.database.read(latest_checkpoint, self.log_id):
            self.table, self.revision = from_checkpoint(found[1]), found[0] - 1

    def _erased(self) -> None:
        self.table = Table(self.log_id)
        self.audience.show(self.table)

    def _advance(self, draft: Draft) -> None:
        before, table = self.table, draft.table
        self.table, seats_changed = table, table.seats is not before.seats
        if seats_changed:
            self.attendance.update(table, self.attendance.present)
        if draft.steps:
            self.attendance.turn.note(draft.steps)
        elif _timed_as(before) != _timed_as(table):
            self.attendance.turn.restart()
        if seats_changed or self.audience.coverable:
            self.audience.coverable = self.attendance.coverable(table)
        for step in draft.steps:
            self.audience.show(step)
        if not (draft.steps and draft.steps[-1] is table):
            self.audience.show(table)
        self._wake_bots()

    @property
    def _is_attended(self) -> bool:
        return not self.attendance.present.isdisjoint(self.table.people)

    def _keep_clock(self, draft: Draft) -> None:
        """With no player present the game waits."""
        if self.attendance.turn.left(draft.table) == 0 and self._is_attended:
            time_out(draft)

    def _pass_host(self, draft: Draft) -> None:
        if player_id := self.attendance.next_host(draft.table):
            draft.add("host", player=player_id)

    def _bots_are_due(self) -> bool:
        """Bots play only for someone who is connected here and playing; otherwise the table rests."""
        return self.table.bot_on_turn is not None and any(
            person and person.id in self.here and not person.covered for person in self.table.seats
        )

    def _wake_bots(self) -> None:
        if self._bots_are_due() and (self._bots_playing is None or self._bots_playing.done()):
            self._bots_playing = self.logs.supervisor.start("bots", self._play_bots)

    async def _play_bots(self) -> None:
        failing = False
        while self._bots_are_due():
            version = self.table.version
            searched = await self._services.bots.search(self.table)
            try:
                await self.change(partial(self._draft_bot_moves, version, searched))
                failing = False
            except Refusal as refusal:
                for listener in () if failing else self.audience.listeners:
                    listener.refuse(refusal)
                failing = True
                await asyncio.sleep(RETRY_SECONDS)

    def _draft_bot_moves(self, version: int, searched: str | None, draft: Draft) -> None:
        if draft.table.version == version and self._bots_are_due():
            play_bots(draft, searched)
