"""The solver's check of a bot's choice, so that it makes no move that a partner could prove wrong or rude.

Every layout that the rules allow counts, however the others have bid: a person may hold anything.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from euchre_web.bots.core import layouts
from euchre_web.bots.core.cards import (
    FIRST_TRUMP,
    NO_TRUMP,
    TRUMP_CARDS,
    above,
    by_price,
    count,
    members,
    price,
    with_trump,
)
from euchre_web.bots.core.sampler import Pile, Sampler, new_sampler
from euchre_web.bots.core.structs import to_record
from euchre_web.bots.core.tricks import is_ahead, next_in_hand, tricks_left
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.hidden import hands_now
from euchre_web.bots.inference import points_needed
from euchre_web.engine import SeatView

# In points, what a bot gives up to be polite: on its own word, and where the cards show no loss.
_COURTESY, _SHOWN_COURTESY = 0.02, 0.15
# The most layouts that are solved, and cards that the solver tries in them: for the last three tricks, for
# a polite card in the second trick, and for each way to stack the trumps against a bid.
_ENDGAME, _SECOND_TRICK, _BID = (450, 10_000), (48, 10_000), (200, 6000)


class _Solving(NamedTuple):
    """The functions of `core.layouts`, and what makes a copy of a position or a sampler for them."""

    copy: Callable[[Any], Any] = deepcopy
    never_worse: Callable[..., list[tuple[int, int]]] = layouts.never_worse
    always_take: Callable[..., bool] = layouts.always_take


_solving = _Solving()


@cache
def use_compiled() -> None:
    """Other threads go on with the plain functions, which give the same answers, until these are ready."""
    global _solving
    from euchre_web.bots.compiled.jit import entry

    compiled = _Solving(to_record, entry(layouts.never_worse), entry(layouts.always_take))
    state, sampler = to_record(sim.Hand()), to_record(Sampler())
    compiled.never_worse(state, sampler, 0, 0, 0, 0, 0)
    compiled.always_take(state, sampler, 0, 0, 0)
    _solving = compiled


def checked(view: SeatView, state: sim.Hand, action: int, cost: Callable[[int], float]) -> int:
    """The action, or a better one. `cost` is what the bot thinks that another gives up, in points."""
    if features.is_bidding(state):
        bids = members(features.choices(state) & ~(1 << action))
        certain = next((bid for bid in bids if wins_the_game(view, state, bid)), action)
        return action if certain == action or wins_the_game(view, state, action) else certain
    if sim.is_settled(state):
        return next(iter(politer(state, action)), action)
    if tricks_left(state) <= 3:
        wins = _rivals_never_worse(state, action, features.choices(state) & ~(1 << action), _ENDGAME)
        if not wins:
            return action
        wins[action] = 0
        return min(wins, key=lambda one: (-wins[one], bool(politer(state, one)), one != action, price(one)))
    costs = {card: cost(card) for card in politer(state, action)}
    card = min(costs, key=costs.__getitem__, default=action)
    if card == action or costs[card] < _COURTESY:
        return card
    # The first trick is too long to solve, so there a card must at least win it too.
    harmless = costs[card] < _SHOWN_COURTESY and (
        _rivals_never_worse(state, action, 1 << card, _SECOND_TRICK)
        if tricks_left(state) == 4
        else above(state.best) >> card & 1
    )
    return card if harmless else action


def politer(state: sim.Hand, card: int) -> list[int]:
    """If the card takes a partner's trick, undertrumps, or wins too high from last seat: the others."""
    if not state.table:
        return []
    choices = features.choices(state)
    winners, losers = choices & above(state.best), choices & ~above(state.best)
    if not winners >> card & 1:
        polite = losers & ~TRUMP_CARDS if card >= FIRST_TRUMP else 0
    elif is_ahead(state) and losers:
        polite = losers & ~TRUMP_CARDS or losers
    else:
        polite = winners & (1 << card) - 1 if next_in_hand(state, state.turn) == state.leader else 0
    return sorted(members(polite), key=price)


def _rivals_never_worse(state: sim.Hand, card: int, rivals: int, limits: tuple[int, int]) -> dict[int, int]:
    (copy, never_worse, _), sampler = _solving, new_sampler(0, *hands_now(state))
    return dict(never_worse(copy(state), copy(sampler), card, rivals, sim.goals(state), *limits))


def wins_the_game(view: SeatView, state: sim.Hand, bid: int) -> bool:
    """Whether the bid does so on the seat's own cards, in every layout that is tried."""
    seat, trump, needed = state.turn, bid - sim.MAKE >> 1, points_needed(view)[0]
    if not sim.MAKE <= bid < sim.DEFEND or view.rules.hands or needed > max(view.rules.lone_march, 3):
        return False
    picks_up = state.phase == sim.ORDERING and seat == state.dealer
    if trump != NO_TRUMP and count(with_trump(state.held[seat], trump) & TRUMP_CARDS) + picks_up < 3:
        return False
    state = _ready_to_play(state, bid)
    points = endings_of(view.rules).points[:, view.rules.variant.sides[seat]]
    goals = [goal for goal in members(sim.goals(state)) if points[sim.ending_for(state, goal)] >= needed]
    copy, _, always_take = _solving
    return bool(goals) and all(
        always_take(copy(state), copy(sampler), goals[0], *_BID) for sampler in _bad_layouts(state, seat)
    )


def _bad_layouts(state: sim.Hand, bidder: int) -> Iterator[Sampler]:
    """The partner has the worst cards. Each opponent in turn has the best trumps, and then either may."""
    unseen = state.deck & ~state.held[bidder] & ~state.buried[bidder] & ~(1 << state.up_card)
    ranked = sorted(members(unseen), key=price)
    others = [seat for seat in range(state.players) if seat != bidder and not state.resting >> seat & 1]
    for stacked in (*(seat for seat in others if not state.makers >> seat & 1), None):
        piles, rest = [], unseen
        for seat in others:
            # A dealer that took the up-card holds it already.
            known, wanted = state.held[seat], sim.HAND_SIZE - count(state.held[seat])
            if state.makers >> seat & 1:
                known |= sum(1 << card for card in ranked[:wanted])
            elif seat == stacked:
                known |= sum(1 << card for card in ranked[-wanted:]) & TRUMP_CARDS
            piles.append(Pile(seat, sim.HAND_SIZE, known=known))
            rest &= ~known
        yield new_sampler(0, piles, rest)


def _ready_to_play(state: sim.Hand, bid: int) -> sim.Hand:
    """After the bid. Nobody defends alone or is given a card, and the bidder discards its cheapest."""
    seat, state = state.turn, deepcopy(state)
    sim.act(state, bid)
    while state.phase < sim.PLAYING:
        held = state.held[seat]
        if state.phase == sim.DEFENDING:
            sim.act(state, sim.PASS)
        else:
            sim.act(state, by_price(held, False) if count(held) > sim.HAND_SIZE else sim.UNSEEN_DISCARD)
    return state
