"""What the seat on turn can count from its own cards and those played. It runs plain or compiled."""

from typing import TypeAlias

from euchre_web.bots.bid import sim
from euchre_web.bots.bid.sim import Hand
from euchre_web.bots.core.cards import TRUMP_CARDS, TRUMPS, count, highest, suit_mask, with_trump

# The seat's cards and their doubles, then the unseen cards and theirs.
Sight: TypeAlias = tuple[int, int, int, int]


def sight_of(state: Hand) -> Sight:
    held, doubles = state.held[state.turn], state.doubles[state.turn]
    unseen, twice = sim.without(state.live, state.live_doubles, held, doubles)
    if state.turn == state.taker:
        unseen, twice = sim.without(unseen, twice, state.buried, state.buried_doubles)
    return held, doubles, unseen, twice


def sight_with(state: Hand, trump: int) -> Sight:
    """In the auction, if this were trump. In Euchre the up-card goes to the dealer, or is out of play."""
    held, doubles, unseen, twice = sight_of(state)
    if state.auction == sim.UP_CARD:
        unseen &= ~state.kitty
        if state.turn == state.dealer and not state.turned_down and trump == state.offer:
            held |= state.kitty
    held, doubles = with_trump(held, trump), with_trump(doubles, trump)
    return held, doubles, with_trump(unseen, trump), with_trump(twice, trump)


def own_in(sight: Sight, cards: int) -> int:
    return count(sight[0] & cards) + count(sight[1] & cards)


def unseen_in(sight: Sight, cards: int) -> int:
    return count(sight[2] & cards) + count(sight[3] & cards)


def winners_in(sight: Sight, suit: int) -> int:
    """The tricks that the suit takes if it is led from the top, and nobody trumps."""
    cards = suit_mask(suit)
    tops = own_in(sight, cards & -(1 << highest(sight[2] & cards | 1)))
    return own_in(sight, cards) if tops >= unseen_in(sight, cards) else tops


def sure_tricks(sight: Sight) -> int:
    """On lead, however the other cards lie. Side suits count only if the seat can draw every trump."""
    sure = winners_in(sight, TRUMPS)
    for suit in range(4 if sure >= unseen_in(sight, TRUMP_CARDS) else 0):
        sure += winners_in(sight, suit)
    return sure


def sure_leads(state: Hand, sight: Sight) -> int:
    """The winners to cash, if they take all the rest, or at no trump make or set the bid. Otherwise 0."""
    left, goal = state.tricks - state.taken - state.lost, sim.goal(state)
    needed = goal - state.taken if state.makers >> state.turn & 1 else state.tricks - goal + 1 - state.lost
    if not 0 < needed <= left or state.trump < TRUMPS:
        needed = left
    if sure_tricks(sight) < needed:
        return 0
    if sight[2] & TRUMP_CARDS:
        return 1 << highest(sight[0])
    leads = 0
    for suit in range(TRUMPS + 1):
        if winners_in(sight, suit):
            leads |= 1 << highest(sight[0] & suit_mask(suit))
    return leads
