"""An event in memory: its stored log, and those who follow it."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import suppress
from functools import partial

from euchre_web.contests.events.changes import apply_change
from euchre_web.contests.events.event import Event
from euchre_web.refusal import Refusal
from euchre_web.store.events import EVENT_CODES, EVENT_LOG, EVENT_MEMBERS, EVENTS, hand_place_on
from euchre_web.store.log import Change, Entry, IndexRow
from euchre_web.store.state_log import StateDraft, StateLog
from euchre_web.store.stored_log import Logs

# A visit counts as being here for this long, and a follower is told of the event more often than that.
VISIT_SECONDS, LONGEST_SILENCE = 20, 15
# In a big room some score is always changing.
SECONDS_BETWEEN_SCORES = 1


class LiveEvent(StateLog[Event]):
    def __init__(self, log_id: str, logs: Logs) -> None:
        super().__init__(log_id, logs, Event(log_id.removeprefix(EVENT_LOG)), apply_change)
        self.running: dict[int, tuple[tuple[int, ...], int]] = {}  # by unfinished table: its score and hand
        self.watched_until = self.attended_until = 0.0  # by anyone; by one of its people
        self.was_attended = False
        self.conducting = asyncio.Lock()
        self._changed = asyncio.Event()

    @property
    def event(self) -> Event:
        return self.state

    @property
    def version(self) -> str:
        """The same on every server."""
        return f"{self.revision}.{hash(tuple(sorted(self.running.items()))):x}"

    def missing(self) -> Refusal:
        return Refusal("not_found", "There is no event at this address.")

    async def change_off_the_loop(self, decide: Callable[[Event], Iterable[Change]]) -> Event:
        """For a decision that takes a while. It is made again if the event has changed meanwhile."""
        is_done = False

        def if_unchanged(event: Event) -> list[Change]:
            nonlocal is_done
            is_done = event is before
            return changes if is_done else []

        while not is_done:
            before = self.event
            changes = await asyncio.to_thread(lambda event: list(decide(event)), before)
            await self.change(if_unchanged)
        return self.event

    def show_running(self, running: dict[int, tuple[tuple[int, ...], int]]) -> None:
        if running != self.running:
            self.running = running
            self.tell_followers()

    def tell_followers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def follow(self, player_id: str, version: str = "") -> AsyncGenerator[None, None]:
        """Yields whenever someone who has seen `version` should be told of the event. They count as here."""
        while True:
            mine = self.event.entrant_of(player_id)
            self.note_visit(VISIT_SECONDS, is_member=mine is not None and mine.status != "removed")
            if version == self.version:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), LONGEST_SILENCE)
            # A change of round is several changes, and everyone need be told only of the last.
            async with self.conducting:
                version, stage = self.version, self._stage
            yield
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_SCORES):
                    while self._stage == stage:
                        await self._changed.wait()

    def note_visit(self, seconds: float, *, is_member: bool) -> None:
        self.watched_until = max(self.watched_until, time.monotonic() + seconds)
        if is_member:
            self.attended_until = max(self.attended_until, time.monotonic() + seconds)

    @property
    def is_watched(self) -> bool:
        return time.monotonic() < self.watched_until

    @property
    def _stage(self) -> object:
        """A change of this is told at once."""
        return len(self.event.shown_rounds), self.event.status, self.event.paused

    def _entry_for(self, draft: StateDraft[Event]) -> Entry:
        event, changes = draft.state, draft.changes
        row = {"id": event.id, "title": event.plan.title, "status": event.status, "active_at": time.time()}
        index: list[IndexRow] = [(EVENTS, row)]
        for statement, column, field in (
            (EVENT_MEMBERS, "player_id", "player"),
            (EVENT_CODES, "code", "code"),
        ):
            index += [(statement, {column: c[field], "event_id": event.id}) for c in changes if c.get(field)]
        handed_on = [
            partial(hand_place_on, player_id=new, earlier_id=old.player, season=[*event.earlier, event.id])
            for number, old in self.event.entrants.items()
            if old.player and (new := event.entrants[number].player) not in ("", old.player)
        ]
        return Entry(self.log_id, self.revision + 1, draft.row, index, handed_on)

    def _advance(self, draft: StateDraft[Event]) -> None:
        if len(draft.state.rounds) != len(self.event.rounds):
            self.running = {}
        super()._advance(draft)
        self.tell_followers()
