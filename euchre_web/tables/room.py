"""A table in memory. Every change is stored before it is shown."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from euchre_web.store.log import ERASED, LogWriter, latest_checkpoint
from euchre_web.store.peers import Peers
from euchre_web.tables.attendance import Attendance, Timing
from euchre_web.tables.audience import Audience, Listener
from euchre_web.tables.bot_players import BotPlayers, play_bots, time_out
from euchre_web.tables.changes import changes_in
from euchre_web.tables.checkpoints import from_checkpoint
from euchre_web.tables.draft import Deals, Draft
from euchre_web.tables.entries import entry_for
from euchre_web.tables.invitations import is_sought
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)
T = TypeVar("T")
RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Services:
    """What all of a server's rooms share."""

    database: Database
    writer: LogWriter
    peers: Peers
    bots: BotPlayers
    deals: Deals
    timing: Timing


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table at this address.")


def _timed_as(table: Table) -> tuple[object, ...]:
    """When any of these changes, the turn begins afresh."""
    turn = table.game.turn if table.game else None
    person = None if turn is None else table.seats[turn]
    return person and (person.id, person.covered), table.options.clock, table.paused


class Room:
    def __init__(self, table_id: str, services: Services) -> None:
        self.table = Table(table_id)
        self.revision = 0
        self.is_awaited = False  # someone may be about to open it, so it stays in memory though empty
        self.attendance = Attendance(services.timing)
        self.audience = Audience(self.attendance)
        self.used_at = services.timing.clock()
        self._services = services
        self._lock = asyncio.Lock()
        self._elsewhere: frozenset[str] = frozenset()
        self._may_be_behind = False
        self._bots_playing: asyncio.Task[None] | None = None

    async def change(self, decide: Callable[[Draft], T]) -> T:
        """Stores and shows what `decide` drafts. If another server was first, it decides again."""
        async with self._lock:
            try:
                while True:
                    if self._may_be_behind:
                        await self._catch_up()
                    draft = Draft(self.table, self._services.deals)
                    answer = decide(draft)
                    if not draft.changes or await self._store(draft):
                        return answer
            except StorageError as error:
                logger.error("a change was refused: %s", error)
                raise storage_refusal() from error

    async def refresh(self) -> None:
        """Reads what this server has not seen: the latest game at first, then other servers' changes."""
        async with self._lock:
            if self.revision == 0:
                self._start_from(await self._services.database.read(latest_checkpoint, self.table.id))
            await self._catch_up()
            self.take_attendance()

    def connect(self, listener: Listener) -> None:
        here = self.audience.player_ids | {listener.player_id}
        if not self._is_attended:
            self.attendance.turn.restart()
        self._services.peers.set_present(self.table.id, here)
        self.take_attendance(here)
        self.audience.welcome(listener, self.table)
        self._wake_bots()

    def disconnect(self, listener: Listener) -> None:
        self.audience.listeners.remove(listener)
        self.used_at = self._services.timing.clock()
        self._services.peers.set_present(self.table.id, self.audience.player_ids)
        self.take_attendance()

    async def tick(self) -> None:
        """What time and presence change: covers, the clock, who is host, and whose seat is on offer."""
        self.take_attendance()
        if self.attendance.next_host(self.table):
            await self.change(self._pass_host)
        if self.table.offers or self.table.claims:
            await self.secure_seats(self.attendance.present)
        if self.table.options.clock:
            # Time in which no move could have been stored is not counted.
            if self.attendance.turn.restart(self._services.database.failed_at):
                self.audience.show(self.table)
            await self.change(self._keep_clock)

    async def secure_seats(self, player_ids: frozenset[str]) -> None:
        """These players are here, so no link or claim may take their seats."""

        def secure(draft: Draft) -> None:
            for player_id in filter(partial(is_sought, draft.table), player_ids):
                draft.add("returned", by=player_id)

        await self.change(secure)

    def close(self) -> None:
        if self._bots_playing:
            self._bots_playing.cancel()

    def _start_from(self, found: tuple[int, str] | None) -> None:
        if found:
            self.table, self.revision = from_checkpoint(found[1]), found[0] - 1
            self._may_be_behind = True

    async def _store(self, draft: Draft) -> bool:
        entry = entry_for(self.table, draft, self.revision + 1)
        self._may_be_behind = True
        try:
            stored = await self._services.writer.append(entry)
        except StorageError:
            # The commit may have happened even so.
            if (await self._catch_up())[:1] == [entry.changes]:
                self._services.peers.announce(self.table.id)
                return True
            raise
        if stored:
            self._may_be_behind = False
            self._services.peers.announce(self.table.id)
            self._advance(draft, 1)
        return stored

    async def _catch_up(self) -> list[str]:
        rows, self._elsewhere = await self._services.peers.update_since(self.table.id, self.revision)
        self._may_be_behind = ERASED in rows
        if self._may_be_behind:
            self.table = Table(self.table.id)
            self.audience.show(self.table)
            raise no_table()
        if rows:
            draft = Draft(self.table)
            for change in changes_in(rows):
                draft.apply(change)
            self._advance(draft, len(rows))
        return rows

    def _advance(self, draft: Draft, revisions: int) -> None:
        before, table = self.table, draft.table
        self.table, self.revision = table, self.revision + revisions
        seats_changed = table.seats is not before.seats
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

    def take_attendance(self, here: frozenset[str] | None = None) -> None:
        before = (self.attendance.present, self.audience.coverable)
        self.attendance.update(self.table, (here or self.audience.player_ids) | self._elsewhere)
        self.audience.coverable = self.attendance.coverable(self.table)
        if before != (self.attendance.present, self.audience.coverable):
            self.audience.show(self.table)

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
        if self.table.bot_on_turn is None:
            return False
        here = self.audience.player_ids
        return any(person and person.id in here and not person.covered for person in self.table.seats)

    def _wake_bots(self) -> None:
        if self._bots_playing is None and self._bots_are_due():
            self._bots_playing = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        failing = False
        try:
            while self._bots_are_due():
                version = self.table.version
                searched = await self._services.bots.search(self.table)
                try:
                    await self.change(partial(self._draft_bot_moves, version, searched))
                    failing = False
                except Refusal as refusal:
                    if not failing:
                        for listener in self.audience.listeners:
                            listener.refuse(refusal)
                    failing = True
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._bots_playing = None

    def _draft_bot_moves(self, version: int, searched: str | None, draft: Draft) -> None:
        if draft.table.version == version and self._bots_are_due():
            play_bots(draft, searched, crowded=self._services.bots.crowded)
