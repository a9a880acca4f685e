"""Best play with every card face up."""

import numpy as np

from euchre_web.bots import sim
from euchre_web.bots.bits import (
    FIRST_TRUMP,
    TRUMPS,
    beats,
    by_price,
    count,
    highest,
    lowest,
    one_of_each_run,
    suit_mask,
    suit_of,
)
from euchre_web.bots.compiled.jit import Ints, entry, inner
from euchre_web.bots.sim import State

# The search keeps a row of these for each card played. NEED and SPARE are the tricks that the makers must
# yet take, and may yet lose.
_LEFT, _TABLE, _TURN, _LED, _BEST, _WINNER, _NEED, _SPARE, _UNTRIED = range(9)
_OPEN = -1


def new_room() -> tuple[Ints, Ints]:
    """The search's stack, and spare states."""
    return np.zeros((22, _UNTRIED + 1), np.int64), np.zeros((3, sim.STATE_SIZE), np.int64)


@inner
def _verdict(state: State, node: Ints) -> int:
    """Between tricks: 1 or 0 if the makers are sure to succeed or fail, counting trumps that cannot lose."""
    if sim.sure_trumps(state, state[sim.MAKERS], node[_LEFT], 0) >= node[_NEED]:
        return 1
    return 0 if sim.sure_trumps(state, ~state[sim.MAKERS], node[_LEFT], 0) > node[_SPARE] else _OPEN


@inner
def _moves(state: State, node: Ints) -> int:
    held = node[_LEFT] & state[sim.HELD + node[_TURN]]
    if node[_TABLE]:
        held = held & suit_mask(node[_LED]) or held
    return one_of_each_run(held, node[_LEFT] | node[_TABLE], False) if held & held - 1 else int(held)


@inner
def _most_promising(state: State, node: Ints) -> int:
    """Leads a winner; follows with the cheapest card that takes over from an opponent, or else the lowest."""
    moves, trumps = node[_UNTRIED], suit_mask(TRUMPS)
    if not node[_TABLE]:
        for step in range(5):
            suit = node[_LEFT] & suit_mask(TRUMPS - step)
            if moves & suit > suit & ~state[sim.HELD + node[_TURN]]:
                return highest(moves & suit)
    elif (state[sim.MAKERS] >> node[_WINNER] ^ state[sim.MAKERS] >> node[_TURN]) & 1:
        best = node[_BEST]
        winners = moves & suit_mask(suit_of(best)) & -(2 << best)
        if best < FIRST_TRUMP:
            winners |= moves & trumps
        if winners:
            return lowest(winners)
    return lowest(moves & ~trumps or moves)


@inner
def _descend(state: State, node: Ints, card: int, child: Ints) -> int:
    seat = node[_TURN]
    for field in range(_UNTRIED):
        child[field] = node[field]
    child[_LEFT] ^= 1 << card
    child[_TABLE] |= 1 << card
    if not node[_TABLE]:
        child[_LED] = suit_of(card)
    if not node[_TABLE] or beats(card, node[_BEST]):
        child[_BEST], child[_WINNER] = card, seat
    if count(child[_TABLE]) + count(state[sim.RESTING]) < state[sim.PLAYERS]:
        child[_TURN] = sim.next_in_hand(state, seat)
        return _OPEN
    child[_TABLE], child[_TURN] = 0, child[_WINNER]
    child[_NEED if state[sim.MAKERS] >> child[_WINNER] & 1 else _SPARE] -= 1
    return _verdict(state, child)


@inner
def _makers_can_take(state: State, tricks: int, stack: Ints) -> bool:
    makers, root = state[sim.MAKERS], stack[0]
    root[_NEED], root[_SPARE] = tricks - state[sim.TRICKS_TAKEN], 5 - tricks - state[sim.TRICKS_LOST]
    if root[_NEED] <= 0 or root[_SPARE] < 0:
        return bool(root[_NEED] <= 0)
    root[_LEFT] = 0
    for seat in range(4):
        if not state[sim.RESTING] >> seat & 1:
            root[_LEFT] |= state[sim.HELD + seat]
    root[_TABLE], root[_TURN], root[_LED] = state[sim.TABLE], state[sim.TURN], state[sim.LED]
    root[_BEST], root[_WINNER] = state[sim.BEST], state[sim.WINNER]
    depth, verdict = 0, _OPEN if root[_TABLE] else _verdict(state, root)
    while True:
        if verdict == _OPEN:
            stack[depth, _UNTRIED] = _moves(state, stack[depth])
        else:
            # Backs up to the last seat that dislikes the verdict and has another card to try.
            depth -= 1
            while depth >= 0 and (not stack[depth, _UNTRIED] or verdict == makers >> stack[depth, _TURN] & 1):
                depth -= 1
            if depth < 0:
                return verdict == 1
        card = _most_promising(state, stack[depth])
        stack[depth, _UNTRIED] ^= 1 << card
        verdict = _descend(state, stack[depth], card, stack[depth + 1])
        depth += 1


@inner
def _solve_play(state: State, stack: Ints) -> int:
    """A loner is given its partner's dearest card, and lets its own cheapest go."""
    while state[sim.PHASE] < sim.PLAYING:
        sim.act(state, by_price(sim.legal(state), state[sim.PHASE] == sim.GIVING))
    tricks = 0
    for goal in range(3, 6, 2):
        if not _makers_can_take(state, goal, stack):
            break
        tricks = goal
    return sim.ending_for(state, tricks)


@inner
def _solve_contract(state: State, stack: Ints, spare: State) -> int:
    """Trump is made. Nobody else defends alone, and the next discard is the best."""
    while state[sim.PHASE] == sim.DEFENDING:
        sim.act(state, sim.PASS)
    if state[sim.PHASE] != sim.DISCARDING:
        return _solve_play(state, stack)
    making = state[sim.MAKERS] >> state[sim.TURN] & 1
    best, ideal = sim.ending_for(state, 5 - 5 * making), sim.ending_for(state, 5 * making)
    live = state[sim.HELD] | state[sim.HELD + 1] | state[sim.HELD + 2] | state[sim.HELD + 3]
    discards = one_of_each_run(sim.legal(state), live, False)
    while discards and best != ideal:
        sim.copy_state(state, spare)
        sim.act(spare, lowest(discards))
        discards &= discards - 1
        found = _solve_play(spare, stack)
        best = max(best, found) if making else min(best, found)
    return best


@inner
def _solve_auction(state: State, stack: Ints, spares: Ints) -> int:
    """The first seat whose best call would score makes it. So does a dealer who may not pass."""
    while state[sim.PHASE] <= sim.CALLING:
        legal, best = sim.legal(state), 0
        for call in range(sim.MAKE, sim.DEFEND):
            if legal >> call & 1:
                sim.copy_state(state, spares[1])
                sim.act(spares[1], call)
                best = max(best, _solve_contract(spares[1], stack, spares[2]))
        if best & 7 >= sim.MADE or not legal >> sim.PASS & 1:
            return best
        sim.act(state, sim.PASS)
    return sim.ending(state, False)


@entry
def solve_actions(worlds: Ints, actions: Ints, stack: Ints, spares: Ints, endings: Ints) -> None:
    """How each world ends after each action."""
    state = spares[0]
    for world in range(len(worlds)):
        for index in range(len(actions)):
            sim.copy_state(worlds[world], state)
            sim.act(state, actions[index])
            if state[sim.MAKER] == sim.NOBODY:
                endings[world, index] = _solve_auction(state, stack, spares)
            else:
                endings[world, index] = _solve_contract(state, stack, spares[2])
