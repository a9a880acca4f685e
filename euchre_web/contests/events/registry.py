"""A server's events: loaded when asked for, conducted while anyone is looking, and let go when idle."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from euchre_web.contests.events import commands
from euchre_web.contests.events.conductor import conduct
from euchre_web.contests.events.live import LiveEvent
from euchre_web.refusal import Refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.events import EVENT_LOG, current_events, events_of_player
from euchre_web.store.log import Change, change
from euchre_web.store.stored_log import LogCache
from euchre_web.tables.codes import new_id
from euchre_web.tables.hub import Hub

logger = logging.getLogger(__name__)
TICK_SECONDS = 0.2
EVENTS_LISTED = 10
# To the other servers, an event's followers are one listener with no name.
_ANYONE = frozenset([""])


class EventRegistry:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._logs = hub, hub.services.logs
        self.loaded = LogCache(self._logs, partial(LiveEvent, logs=self._logs), EVENT_LOG)

    async def live(self, event_id: str) -> LiveEvent:
        """Up to date with the database."""
        return await self.loaded.load(EVENT_LOG + event_id)

    async def create(self, opening: Iterable[Change], event_id: str | None = None) -> LiveEvent:
        live, changes = (
            await self.loaded.load(EVENT_LOG + (event_id or new_id()), must_exist=False),
            list(opening),
        )
        await live.change(lambda event: () if event.code else changes)
        return live

    async def again(self, live: LiveEvent, cards: str | None = None) -> LiveEvent:
        """Next week's event. Its id follows from this one's, so a second tap finds the first tap's."""
        if live.event.status != "finished":
            raise Refusal("unfinished", "This event is not over yet.")
        following = await self.create(
            commands.next_week(live.event, cards), live.event.rounds[0].table_id(-1)
        )
        await live.change(lambda event: () if event.next else [change("next", event=following.event.id)])
        return following

    async def conduct(self, live: LiveEvent) -> None:
        await conduct(self._hub, live)

    async def current(self, player_id: str) -> list[dict[str, str]]:
        return await self._logs.database.read(current_events, player_id, EVENTS_LISTED)

    async def all_of(self, player_id: str) -> list[LiveEvent]:
        return [await self.live(each) for each in await self._logs.database.read(events_of_player, player_id)]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            at_tables = {room.table.contest for room in self._hub.rooms.values() if room.here}
            seated = {each for each in at_tables if each and each.startswith(EVENT_LOG)}
            followed = {log_id for log_id, live in self.loaded.items() if live.here or live.is_watched}
            await asyncio.gather(*(self._tick(each, is_seated=each in seated) for each in seated | followed))

    async def _tick(self, log_id: str, *, is_seated: bool) -> None:
        with self._logs.supervisor.guard("events"):
            try:
                live = self.loaded.get(log_id) or await self.loaded.load(log_id)
                if is_seated:
                    live.note_visit(1, is_member=True)
                if live.is_watched != bool(live.here):
                    live.set_present(_ANYONE if live.is_watched else frozenset())
                    live.was_attended = False
                if live.is_watched and live.revision:
                    await self.conduct(live)
            except (Refusal, StorageError) as error:
                logger.warning("an event could not be moved on: %s", error)
                if log_id in self.loaded:
                    self.loaded[log_id].was_attended = False
