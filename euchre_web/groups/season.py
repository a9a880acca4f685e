"""A group's events, added up as its season."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from itertools import chain, count
from typing import Any, TypeAlias

from euchre_web.contests.events.commands import opening
from euchre_web.contests.events.event import Entrant, Plan
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.results import Results, results_of
from euchre_web.contests.events.standings import Total, as_number, by_points, sum_of_best
from euchre_web.groups.group import Group
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.user_text import look_of

EVENTS_LISTED = 10
_FIGURES = ("points", "against", "won", "played", "byes", "loners")
# A member's number, a guest's browser, or a name.
Who: TypeAlias = int | str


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


async def usual_best(events: EventRegistry, group: Group) -> int:
    """How many evenings its latest event counts."""
    latest = await _evening(events, group.events[-1][0]) if group.events else None
    return latest.event.plan.best if latest else 0


async def season_of(events: EventRegistry, group: Group, year: int | None) -> dict[str, Any]:
    """Its latest `events`, and the `season` of each person's `best` evenings, as the last one counts."""
    found = await asyncio.gather(*(_evening(events, id_) for id_, of in group.events if year in (None, of)))
    evenings = [each for each in found if each]
    best = evenings[-1].event.plan.best if evenings else 0
    names: dict[Who, str | None] = {each.number: each.name for each in group.current}
    entrants = [results.event.entrants[number] for results in evenings for number in results.totals]
    by_name: dict[str, Who] = {
        look_of(e.name): _by_browser(group, e) for e in entrants if e.player and e.name
    }
    by_name |= {look_of(each.name): each.number for each in group.current if each.name}
    weeks: dict[Who, list[Total]] = defaultdict(list)
    for results in evenings:
        for who, numbers in _people(group, by_name, results).items():
            if isinstance(who, str):
                names[who] = results.event.entrants[numbers[0]].name
            own = [results.totals[number].own for number in numbers]
            weeks[who].append(by_points(sum_of_best([Total(each, (), each) for each in own])))
    sums = {who: sum_of_best(each, best).own for who, each in weeks.items() if who in names}
    orders = sorted(each.order for each in sums.values())
    season = [
        {
            "rank": bisect_left(orders, tally.order) + 1,
            "number": who if isinstance(who, int) else None,
            "name": names[who],
            "weeks": len(weeks[who]),
            **{name: round(as_number(getattr(tally, name)), 2) for name in _FIGURES},
        }
        for who, tally in sorted(sums.items(), key=lambda item: item[1].order)
    ]
    latest = [each.event for each in reversed(evenings[-EVENTS_LISTED:])]
    return {
        "season": season,
        "best": best,
        "events": [{"id": e.id, "title": e.plan.title, "status": e.status} for e in latest],
    }


async def _evening(events: EventRegistry, event_id: str) -> Results | None:
    """None if it was abandoned, and has been erased."""
    try:
        return await results_of(events, await events.live(event_id))
    except Refusal:
        return None


def _by_browser(group: Group, entrant: Entrant) -> Who:
    return group.numbers.get(entrant.player) or entrant.player


def _people(group: Group, by_name: dict[str, Who], results: Results) -> dict[Who, list[int]]:
    """Each one's places at an evening. Someone with no browser goes by name, unless a namesake is there."""
    event, places = results.event, defaultdict(list)
    people: dict[Who, list[int]] = defaultdict(list)
    for number in sorted(results.totals):
        places[event.entrants[event.same.get(number, number)]].append(number)
    for entrant in sorted(places, key=lambda each: not each.player):
        look = look_of(entrant.name or "") or f"{event.id} {entrant.number}"
        guesses = chain([by_name.get(look, look)], (f"{look} {place}" for place in count(2)))
        who = _by_browser(group, entrant) or next(each for each in guesses if each not in people)
        people[who] += places[entrant]
    return people
