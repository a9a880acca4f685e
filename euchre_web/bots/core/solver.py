"""Best play with every card face up. Each function leaves the position as it found it."""

from euchre_web.bots.core.cards import TRUMP_CARDS, TRUMPS, above, highest, lowest, one_of_each_run, suit_mask
from euchre_web.bots.core.tricks import (
    Tricks,
    is_ahead,
    playable,
    put_on_table,
    restore,
    snapshot,
    sure_tricks,
    take_from_hand,
    tricks_left,
)

_FAILS, _SUCCEEDS, _OPEN = 0, 1, -1


def best_goal(state: Tricks, goals: int) -> int:
    """The highest of the goals that the makers can reach, or 0. Bit `n` of `goals` is taking `n` tricks."""
    reached = 0
    while goals and can_take(state, lowest(goals), state.makers):
        reached = lowest(goals)
        goals &= goals - 1
    return reached


def best_goal_after(state: Tricks, card: int, goals: int) -> int:
    before = snapshot(state)
    take_from_hand(state, 1 << card)
    put_on_table(state, card)
    reached = best_goal(state, goals)
    restore(state, before)
    return reached


def can_take(state: Tricks, goal: int, helpers: int) -> bool:
    """Whether the makers end with this many tricks, if the seats in `helpers` try to and the rest resist."""
    if state.taken >= goal or state.tricks - state.lost < goal:
        return state.taken >= goal
    # Numba cannot cache a recursive function. Each entry is a position, and its cards that are not yet tried.
    line, depth = [(snapshot(state), 0)] * (1 + state.players * tricks_left(state)), 1
    while True:
        verdict = _OPEN if state.table else _verdict(state, goal)
        untried = playable(state) if verdict == _OPEN else 0
        if untried & untried - 1:
            untried = one_of_each_run(untried, _other_cards(state), False)
        # Backs up to the last seat that dislikes the verdict and has another card to try.
        while not untried:
            if not depth:
                return verdict == _SUCCEEDS
            depth -= 1
            before, untried = line[depth]
            restore(state, before)
            if verdict == helpers >> state.turn & 1:
                untried = 0
        card = _most_promising(state, untried) if untried & untried - 1 else lowest(untried)
        line[depth], depth = (snapshot(state), untried ^ 1 << card), depth + 1
        take_from_hand(state, 1 << card)
        put_on_table(state, card)
        state.searched += 1


def _verdict(state: Tricks, goal: int) -> int:
    """Between tricks. The last trick has no choices, so it is played here."""
    need, spare = goal - state.taken, state.tricks - goal - state.lost
    if need <= 0 or spare < 0:
        return _SUCCEEDS if need <= 0 else _FAILS
    if need + spare == 1:
        while tricks_left(state):
            put_on_table(state, lowest(state.held[state.turn]))
        return _SUCCEEDS if state.taken >= goal else _FAILS
    taken, lost = sure_tricks(state)
    return _SUCCEEDS if taken >= need else _FAILS if lost > spare else _OPEN


def _other_cards(state: Tricks) -> int:
    """Those that a card of the seat on turn may yet meet."""
    cards = 1 << state.best if state.table else 0
    for seat in range(state.players):
        if seat != state.turn and not state.resting >> seat & 1:
            cards |= state.held[seat]
    return cards


def _most_promising(state: Tricks, cards: int) -> int:
    """Leads a winner; follows with the cheapest card that takes over from an opponent, or else the lowest."""
    if not state.table:
        others = _other_cards(state)
        for suit in range(TRUMPS, -1, -1):
            if cards & suit_mask(suit) > others & suit_mask(suit):
                return highest(cards & suit_mask(suit))
    elif not is_ahead(state) and cards & above(state.best):
        return lowest(cards & above(state.best))
    return lowest(cards & ~TRUMP_CARDS or cards)
