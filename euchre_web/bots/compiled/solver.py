"""Best play with every card face up."""

import numpy as np

from euchre_web.bots import sim
from euchre_web.bots.bits import beats, count, highest, lowest, one_of_each_run, suit_mask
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
    trumps = node[_LEFT] & suit_mask(state[sim.TRUMP])
    ours = theirs = 0
    for seat in range(4):
        mine, rivals = (
            trumps & state[sim.HELD + seat],
            state[sim.HELD + (seat ^ 1)] | state[sim.HELD + (seat ^ 3)],
        )
        sure = count(mine >> highest(trumps & rivals | 1))
        if (seat ^ state[sim.MAKER]) & 1:
            theirs = max(theirs, sure)
        else:
            ours = max(ours, sure)
    return 1 if ours >= node[_NEED] else 0 if theirs > node[_SPARE] else _OPEN


@inner
def _moves(state: State, node: Ints) -> int:
    held = node[_LEFT] & state[sim.HELD + node[_TURN]]
    if node[_TABLE]:
        held = held & suit_mask(node[_LED]) or held
    return one_of_each_run(held, node[_LEFT] | node[_TABLE], False) if held & held - 1 else int(held)


@inner
def _most_promising(state: State, node: Ints) -> int:
    """Leads a winner; follows with the cheapest card that takes over from an opponent, or else the lowest."""
    moves, trumps = node[_UNTRIED], suit_mask(state[sim.TRUMP])
    if not node[_TABLE]:
        for step in range(4):
            suit = node[_LEFT] & suit_mask(state[sim.TRUMP] ^ step)
            if moves & suit > suit & ~state[sim.HELD + node[_TURN]]:
                return highest(moves & suit)
    elif node[_WINNER] != node[_TURN] ^ 2:
        best = node[_BEST]
        winners = moves & suit_mask(best >> 3) & -(2 << best)
        if not trumps >> best & 1:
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
        child[_LED] = card >> 3
    if not node[_TABLE] or beats(card, node[_BEST], state[sim.TRUMP]):
        child[_BEST], child[_WINNER] = card, seat
    if count(child[_TABLE]) + count(state[sim.RESTING]) < 4:
        child[_TURN] = sim.next_in_hand(state[sim.RESTING], seat)
        return _OPEN
    child[_TABLE], child[_TURN] = 0, child[_WINNER]
    child[_SPARE if (child[_WINNER] ^ state[sim.MAKER]) & 1 else _NEED] -= 1
    return _verdict(state, child)


@inner
def _makers_can_take(state: State, tricks: int, stack: Ints) -> bool:
    makers, root = state[sim.MAKER] & 1, stack[0]
    root[_NEED], root[_SPARE] = (
        tricks - state[sim.TRICKS + makers],
        5 - tricks - state[sim.TRICKS + 1 - makers],
    )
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
            while depth >= 0 and (
                not stack[depth, _UNTRIED] or verdict != (stack[depth, _TURN] ^ makers) & 1
            ):
                depth -= 1
            if depth < 0:
                return verdict == 1
        card = _most_promising(state, stack[depth])
        stack[depth, _UNTRIED] ^= 1 << card
        verdict = _descend(state, stack[depth], card, stack[depth + 1])
        depth += 1


@inner
def _solve_play(state: State, stack: Ints) -> int:
    tricks = 0
    for goal in range(3, 6, 2):
        if not _makers_can_take(state, goal, stack):
            break
        tricks = goal
    return sim.points_for_tricks(state, tricks)


@inner
def _solve_contract(state: State, stack: Ints, spare: State) -> int:
    """Trump is made. Nobody else defends alone, and the dealer finds the best discard."""
    while state[sim.PHASE] == sim.DEFENDING:
        sim.act(state, sim.PASS)
    if state[sim.PHASE] != sim.DISCARDING:
        return _solve_play(state, stack)
    dealer = state[sim.DEALER]
    sign, held = 1 - 2 * (dealer & 1), state[sim.HELD + dealer]
    ideal = max(sign * sim.points_for_tricks(state, 5), sign * sim.points_for_tricks(state, 0))
    live = state[sim.HELD] | state[sim.HELD + 1] | state[sim.HELD + 2] | state[sim.HELD + 3]
    best, discards = -4, one_of_each_run(held, live, False)
    while discards and best < ideal:
        sim.copy_state(state, spare)
        sim.act(spare, lowest(discards))
        discards &= discards - 1
        best = max(best, sign * _solve_play(spare, stack))
    return int(sign * best)


@inner
def _solve_auction(state: State, stack: Ints, spares: Ints) -> int:
    """The first seat whose best call would score makes it. So does a stuck dealer."""
    while state[sim.PHASE] <= sim.CALLING:
        sign, legal, best = 1 - 2 * (state[sim.TURN] & 1), sim.legal(state), -4
        for call in range(sim.MAKE, sim.DEFEND):
            if legal >> call & 1:
                sim.copy_state(state, spares[1])
                sim.act(spares[1], call)
                best = max(best, sign * _solve_contract(spares[1], stack, spares[2]))
        if best > 0 or not legal >> sim.PASS & 1:
            return int(sign * best)
        sim.act(state, sim.PASS)
    return 0


@entry
def solve_actions(worlds: Ints, actions: Ints, stack: Ints, spares: Ints, points: Ints) -> None:
    """Team 0's points less team 1's, after each action in each world."""
    state = spares[0]
    for world in range(len(worlds)):
        for index in range(len(actions)):
            sim.copy_state(worlds[world], state)
            sim.act(state, actions[index])
            if state[sim.MAKER] == sim.NOBODY:
                points[world, index] = _solve_auction(state, stack, spares)
            else:
                points[world, index] = _solve_contract(state, stack, spares[2])
