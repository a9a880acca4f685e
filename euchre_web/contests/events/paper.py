"""An evening as it is printed: the rounds so far, and those to come if nobody arrives or leaves."""

from functools import reduce
from typing import NamedTuple

from euchre_web.contests.events.changes import apply_change
from euchre_web.contests.events.event import Entrant, Event, Round
from euchre_web.contests.events.real_cards import seat_round


class CardLine(NamedTuple):
    """A round on one person's score card. It is empty if the seating is not known yet."""

    table: int | None = None
    partner: int | None = None
    is_bye: bool = False


def by_numbers(event: Event, people: int) -> Event:
    """The same evening for so many people with no names."""
    entrants = {number: Entrant(number, "", None, None, "in") for number in range(1, people + 1)}
    return Event(event.id, event.plan._replace(cards="real"), entrants=entrants)


def rotation(event: Event) -> tuple[Round, ...]:
    """After its first round, a progressive evening rests on the scores."""
    known = 1 if event.plan.movement == "progressive" else event.plan.rounds
    while event.plan.has_real_cards and len(event.rounds) < known and len(event.attending) >= 4:
        event = reduce(apply_change, list(seat_round(event)), event)
    return event.rounds


def score_cards(event: Event, rounds: tuple[Round, ...]) -> dict[int, list[CardLine]]:
    """For everyone who is here."""
    cards = {number: [CardLine()] * event.plan.rounds for number in event.attending}
    for place, round_ in enumerate(rounds):
        lines: dict[int | None, CardLine] = dict.fromkeys(round_.byes, CardLine(is_bye=True))
        for table, seats in enumerate(round_.tables, 1):
            lines |= {n: CardLine(table, seats[seat - 2]) for seat, n in enumerate(seats)}
        for number, card in cards.items():
            card[place] = lines.get(number, CardLine())
    return cards
