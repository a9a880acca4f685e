"""An event's standings and season as they are now, worked out once for each change."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from euchre_web.contests.events.event import Event
from euchre_web.contests.events.live import LiveEvent
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.standings import (
    Row,
    Season,
    Total,
    add_week,
    evening_rows,
    season_rows,
    totals_of,
)
from euchre_web.store.log import change


class Results(NamedTuple):
    version: str
    event: Event
    standings: list[Row]
    season: list[Row]
    totals: dict[int, Total]  # of this evening


@dataclass
class _Kept:
    results: Results | None = None
    earlier: Season = field(default_factory=dict)
    earlier_changes: int | None = None  # as the event counted them when those weeks were read
    adding: asyncio.Lock = field(default_factory=asyncio.Lock)


_KEPT: WeakKeyDictionary[LiveEvent, _Kept] = WeakKeyDictionary()


async def results_of(events: EventRegistry, live: LiveEvent) -> Results:
    kept = _KEPT.get(live) or _KEPT.setdefault(live, _Kept())
    async with kept.adding:
        while kept.earlier_changes != (changes := live.event.earlier_changes):
            earlier: Season = {}
            for week in live.event.earlier:
                earlier = add_week(earlier, totals_of((await events.live(week)).event, {}), live.event.same)
            kept.earlier, kept.earlier_changes = earlier, changes
    if kept.results is None or kept.results.version != live.version:
        event = live.event
        totals = totals_of(event, {table: score for table, (score, _) in live.running.items()})
        season = season_rows(event, add_week(kept.earlier, totals, event.same))
        kept.results = Results(live.version, event, evening_rows(event, totals), season, totals)
    return kept.results


async def tell_later_weeks(events: EventRegistry, event: Event) -> None:
    """After a change to a past week. The news is in their own logs, so it reaches every server and page."""
    while event.next:
        event = await (await events.live(event.next)).change(lambda _: [change("earlier_changed")])
