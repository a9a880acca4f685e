"""Deals the cards that a seat cannot see into piles: the other hands, and whatever else lies face down."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from euchre_web.bots.core.cards import ALL_CARDS, count
from euchre_web.bots.core.rng import new_rng, uniform
from euchre_web.bots.core.structs import zeros
from euchre_web.bots.core.tricks import MOST_SEATS, Tricks, cards_left

# The owner of a pile that is no seat's.
KITTY = MOST_SEATS
MOST_PILES = MOST_SEATS + 1


class Pile(NamedTuple):
    owner: int
    size: int
    allowed: int = ALL_CARDS
    # Cards that are sure to be in it. They count towards its size, and are not among the unseen.
    known: int = 0


@dataclass(slots=True)
class Sampler:
    rng: list[int] = field(default_factory=zeros(1))
    unseen: int = 0
    unseen_doubles: int = 0
    # The piles, in the order that they are drawn.
    piles: int = 0
    owners: list[int] = field(default_factory=zeros(MOST_PILES))
    sizes: list[int] = field(default_factory=zeros(MOST_PILES))
    allowed: list[int] = field(default_factory=zeros(MOST_PILES))
    known: list[int] = field(default_factory=zeros(MOST_PILES))
    # The deal in progress: the cards that are left, and those drawn, by owner.
    rest: int = 0
    rest_doubles: int = 0
    cards: list[int] = field(default_factory=zeros(MOST_PILES))
    doubles: list[int] = field(default_factory=zeros(MOST_PILES))


def new_sampler(seed: int, piles: Iterable[Pile], unseen: int, unseen_doubles: int = 0) -> Sampler:
    sampler = Sampler(new_rng(seed), unseen, unseen_doubles)
    # The choosiest piles go first, so that a deal that cannot fit is dropped early.
    for place, pile in enumerate(sorted(piles, key=lambda pile: count(pile.allowed & unseen))):
        sampler.owners[place], sampler.sizes[place], sampler.allowed[place], sampler.known[place] = pile
        sampler.piles += 1
    return sampler


def other_hands(state: Tricks) -> list[Pile]:
    """What the play has shown of the hands that the seat on turn plays with and against."""
    others = (seat for seat in range(state.players) if seat != state.turn and not state.resting >> seat & 1)
    return [Pile(seat, cards_left(state, seat), ALL_CARDS & ~state.voids[seat]) for seat in others]


def draw(rng: list[int], cards: int, doubles: int, number: int) -> tuple[int, int]:
    """Some of the cards, each as likely as any other, and those of them that were drawn twice."""
    drawn = twice = 0
    for _ in range(number):
        singles = count(cards)
        place = int(uniform(rng) * (singles + count(doubles)))
        among, place = (cards, place) if place < singles else (doubles, place - singles)
        for _ in range(place):
            among &= among - 1
        bit = among & -among
        cards, doubles = cards ^ bit & ~doubles, doubles & ~bit
        drawn, twice = drawn | bit, twice | drawn & bit
    return drawn, twice


def draw_pile(sampler: Sampler, place: int) -> float:
    """Place 0 begins a deal. Returns the chance that a blind draw would have fitted, which may be 0.

    Weighted by the product of these, all the deals that fit are equally likely.
    """
    if not place:
        sampler.rest, sampler.rest_doubles = sampler.unseen, sampler.unseen_doubles
    rest, rest_doubles, known = sampler.rest, sampler.rest_doubles, sampler.known[place]
    cards, doubles = rest & sampler.allowed[place], rest_doubles & sampler.allowed[place]
    fitting, total = count(cards) + count(doubles), count(rest) + count(rest_doubles)
    weight, wanted = 1.0, sampler.sizes[place] - count(known)
    if fitting < wanted:
        return 0.0
    for taken in range(wanted if fitting < total else 0):
        weight *= (fitting - taken) / (total - taken)
    drawn, twice = draw(sampler.rng, cards, doubles, wanted)
    sampler.rest, sampler.rest_doubles = rest & ~(drawn & ~rest_doubles | twice), rest_doubles & ~drawn
    owner = sampler.owners[place]
    sampler.cards[owner], sampler.doubles[owner] = drawn | known, twice | drawn & known
    return weight


def deal(sampler: Sampler) -> float:
    """Draws every pile, and returns the deal's weight. At 0 there is no deal."""
    weight = 1.0
    for place in range(sampler.piles):
        weight *= draw_pile(sampler, place)
        if not weight:
            break
    return weight


def deal_hands(sampler: Sampler, state: Tricks) -> bool:
    """Deals piles that are hands into the position, unless this try does not fit."""
    if not deal(sampler):
        return False
    for place in range(sampler.piles):
        seat = sampler.owners[place]
        state.held[seat], state.doubles[seat] = sampler.cards[seat], sampler.doubles[seat]
    return True
