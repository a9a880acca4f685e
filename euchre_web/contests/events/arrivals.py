"""Puts a pasted list of names into an event. Pasting it again changes nothing."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from euchre_web.contests.events.commands import require_room
from euchre_web.contests.events.event import Entrant, Event
from euchre_web.contests.events.name_list import NameList
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.user_text import look_of, one_line


class Arrival(NamedTuple):
    number: int
    name: str
    was: Literal["new", "away", "here"]
    is_double: bool  # the list has this name more than once
    partner: int | None


def arrivals_in(event: Event, names: NameList, longest_name: int) -> list[Arrival]:
    """A name that the event knows is that person. Its second mention is a second person."""
    known = defaultdict(list)
    for each in filter(event.is_listed, event.entrants.values()):
        known[look_of(each.name or "")].append(each)
    mentions = Counter(look_of(name) for party in names.parties for name in party)
    arrivals, last = [], len(event.entrants)
    for party in names.parties:
        people = []
        for typed in party:
            name, look = one_line(typed, longest_name), look_of(typed)
            if len(name) > longest_name:
                raise Refusal(
                    "too_long",
                    "“{name}…” is too long for a name, which can have {limit} characters.",
                    name=name[:longest_name],
                    limit=longest_name,
                )
            if look and known[look]:
                same = known[look].pop(0)
                was: Literal["away", "here"] = "here" if same.status == "in" else "away"
                people.append(Arrival(same.number, name, was, mentions[look] > 1, None))
            elif look:
                people.append(Arrival(last := last + 1, name, "new", mentions[look] > 1, None))
        if len(people) == 2 and event.plan.movement == "pairs":
            people = [one._replace(partner=other.number) for one, other in (people, people[::-1])]
        arrivals += people
    require_room(event, sum(each.was != "here" for each in arrivals), last - len(event.entrants))
    return arrivals


def add_people(event: Event, names: NameList, longest_name: int) -> Changes:
    if event.status == "finished":
        raise Refusal("full", "This event is over.")
    if not (arrivals := arrivals_in(event, names, longest_name)):
        raise Refusal("bad_message", "There is no name in that text.")
    for number, name, was, _, partner in arrivals:
        if was == "new":
            yield change("enter", **Entrant(number, "", name, None, "in", partner)._asdict())
            continue
        if was == "away":
            yield change("status", number=number, status="in")
        if partner and partner != event.partner_of(number):
            if event.partner_of(number) and any(each.table_of(number) is not None for each in event.rounds):
                raise Refusal("illegal", "{name} has already played with another partner.", name=name)
            yield change("ask", number=number, partner=partner)
