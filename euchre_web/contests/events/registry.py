"""A server's events: loaded when asked for, conducted while anyone is looking, and let go when idle."""

import asyncio
import logging
import time
from collections.abc import Iterable
from functools import partial

from euchre_web.contests.events import commands
from euchre_web.contests.events.changes import without_names
from euchre_web.contests.events.conductor import conduct
from euchre_web.contests.events.live import LiveEvent
from euchre_web.contests.events.rounds import CONTEST
from euchre_web.refusal import Refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.events import current_events, events_of_player, redact_event
from euchre_web.tables.changes import Change
from euchre_web.tables.codes import new_id
from euchre_web.tables.hub import Hub
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)
TICK_SECONDS = 0.2
# A visit counts as being here for this long.
VISIT_SECONDS = 20
EVENTS_LISTED = 10


class EventRegistry:
    def __init__(self, hub: Hub) -> None:
        self.loaded: dict[str, LiveEvent] = {}
        self._hub, self._database = hub, hub.services.database

    async def live(self, event_id: str) -> LiveEvent:
        """Up to date with the database."""
        live = self.loaded.get(event_id) or LiveEvent(event_id, self._database)
        if self._database.is_shared or not live.revision:
            await live.refresh()
        live.watched_until = max(live.watched_until, time.monotonic())
        return self.loaded.setdefault(event_id, live)

    async def create(self, opening: Iterable[Change], event_id: str | None = None) -> LiveEvent:
        live, changes = LiveEvent(event_id or new_id(), self._database), list(opening)
        await live.change(lambda event: () if event.code else changes)
        return await self.live(live.event.id)

    async def again(self, live: LiveEvent) -> LiveEvent:
        """Next week's event. Its id follows from this one's, so a second tap finds the first tap's."""
        if live.event.status != "finished":
            raise Refusal("unfinished", "This event is not over yet.")
        following = await self.create(commands.next_week(live.event), live.event.rounds[0].table_id(-1))
        await live.change(
            lambda event: () if event.next else [commands.change("next", event=following.event.id)]
        )
        return following

    async def conduct(self, live: LiveEvent) -> None:
        await conduct(self._hub, live)

    async def current(self, player_id: str) -> list[dict[str, str]]:
        return await self._database.read(current_events, player_id, EVENTS_LISTED)

    async def all_of(self, player_id: str) -> list[LiveEvent]:
        return [await self.live(each) for each in await self._database.read(events_of_player, player_id)]

    async def is_in_play(self, table: Table) -> bool:
        """Whether the round that this table belongs to is."""
        event = (await self.live((table.contest or "").removeprefix(CONTEST))).event
        last = event.rounds[-1]
        return not last.is_over and table.id in map(last.table_id, range(len(last.tables)))

    async def forget(self, player_id: str) -> None:
        for live in await self.all_of(player_id):
            if entrant := live.event.entrant_of(player_id):
                # In this order, so that it can be run again if it is cut short.
                await self._database.write(
                    redact_event, live.event.id, partial(without_names, {entrant.number})
                )
                await live.change(partial(commands.forget, player_id=player_id))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            at_tables = {room.table.contest for room in self._hub.rooms.values() if room.audience.listeners}
            seated = {each.removeprefix(CONTEST) for each in at_tables if each and each.startswith(CONTEST)}
            await asyncio.gather(
                *(self._tick(each, is_seated=each in seated) for each in seated | self.loaded.keys())
            )

    async def _tick(self, event_id: str, *, is_seated: bool) -> None:
        try:
            if is_seated:
                (self.loaded.get(event_id) or await self.live(event_id)).note_visit(1, is_member=True)
            live = self.loaded[event_id]
            if (idle := time.monotonic() - live.watched_until) < 0:
                await self.conduct(await self.live(event_id))
            elif idle > self._hub.services.timing.unload:
                del self.loaded[event_id]
            else:
                live.was_attended = False
        except (Refusal, StorageError) as error:
            logger.warning("an event could not be moved on: %s", error)
            if live_ := self.loaded.get(event_id):
                live_.was_attended = False
        except Exception:
            # One event's fault must not stop the others.
            logger.exception("an event could not be moved on")
            self.loaded.pop(event_id, None)
