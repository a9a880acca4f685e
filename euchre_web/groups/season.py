"""A group's events, added up as its season."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from functools import reduce
from typing import Any

from euchre_web.contests.events.commands import opening
from euchre_web.contests.events.event import Entrant, Plan
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.results import Results, results_of
from euchre_web.contests.events.standings import Tally
from euchre_web.groups.group import Group
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.user_text import look_of

EVENTS_LISTED = 10


def evening_of(group: Group, plan: Plan, organiser: Entrant) -> Changes:
    """Opens one of the group's events. Its members are expected until they come."""
    others = [each for each in group.current if each != group.member_of(organiser.player)]
    entrants = [
        Entrant(number, group.players_of(each.number)[-1], each.name, None, "expected")
        for number, each in enumerate(others, 2)
    ]
    yield from opening(plan, [organiser, *entrants], organiser.number)
    yield change("group", group=group.id)


def add_event(group: Group, event_id: str) -> Changes:
    if event_id not in dict(group.events):
        yield change("event", event=event_id, year=group.this_year)


async def season_of(events: EventRegistry, group: Group, year: int | None) -> dict[str, Any]:
    """Its latest `events`, and the `season`: by points, then fewest against, then games won."""
    found = await asyncio.gather(*(_evening(events, id_) for id_, of in group.events if year in (None, of)))
    evenings = [each for each in found if each]
    by_name = {look_of(each.name): each.number for each in group.current if each.name}
    weeks: dict[int | str, dict[str, Tally]] = defaultdict(dict)
    names: dict[int | str, str | None] = {each.number: each.name for each in group.current}
    for results in evenings:
        for number, total in results.totals.items():
            entrant = results.event.entrants[number]
            who = _who(group, by_name, entrant) or f"{results.event.id} {number}"
            if isinstance(who, str):
                names[who] = entrant.name
            weeks[who][results.event.id] = total.own._replace(matchpoints=0).plus(
                weeks[who].get(results.event.id, Tally())
            )
    sums = {who: reduce(Tally.plus, each.values()) for who, each in weeks.items() if who in names}
    orders = sorted(each.order for each in sums.values())
    season = [
        {
            "rank": bisect_left(orders, tally.order) + 1,
            "number": who if isinstance(who, int) else None,
            "name": names[who],
            "weeks": len(weeks[who]),
            **{name: int(getattr(tally, name)) for name in ("points", "against", "won", "played")},
        }
        for who, tally in sorted(sums.items(), key=lambda item: item[1].order)
    ]
    latest = [each.event for each in reversed(evenings[-EVENTS_LISTED:])]
    return {
        "season": season,
        "events": [{"id": e.id, "title": e.plan.title, "status": e.status} for e in latest],
    }


async def _evening(events: EventRegistry, event_id: str) -> Results | None:
    """None if it was abandoned, and has been erased."""
    try:
        return await results_of(events, await events.live(event_id))
    except Refusal:
        return None


def _who(group: Group, by_name: dict[str, int], entrant: Entrant) -> int | str | None:
    """A member's number. A guest is known by their browser, and someone with none by their name."""
    look = look_of(entrant.name or "")
    return (
        group.numbers.get(entrant.player)
        or (None if entrant.player else by_name.get(look))
        or entrant.player
        or look
    )
