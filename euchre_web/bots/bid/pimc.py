"""The arena's baseline: takes the best average over deals that fit the shown voids.

In each, `casual` finishes the auction and the exchange. The play is then solved with open cards, or where
that would take too long, played out by `casual`.
"""

import numpy as np

from euchre_web.bots.bid import casual, compiled, sim
from euchre_web.bots.bid.beliefs import draw_worlds
from euchre_web.bots.bid.odds import ending, endings_of
from euchre_web.bots.bid.translate import action_code, action_text, current_state
from euchre_web.bots.compiled.jit import Ints, Records, entry
from euchre_web.bots.core.solver import best_goal
from euchre_web.engine import SeatView

DEALS = 50
# The most cards in a hand's tricks that the solver is given.
MOST_SOLVED = 30
# The amounts that are tried for each trump, from the least, besides the moon.
_AMOUNTS = 3


def choose(view: SeatView, seed: int) -> str:
    """Plays for the hand's points, whatever the score. Of equal actions it takes `casual`'s."""
    state = current_state(view)
    least, usual = sim.least_bid(state), casual.choose(state)
    too_high = range(sim.bid_code(least + _AMOUNTS, 0), sim.bid_code(sim.MOON, 0))
    codes = (action_code(view, text) for text in view.legal if text != "redeal")
    actions = sorted((code for code in codes if code not in too_high), key=lambda code: code != usual)
    if len(actions) == 1 or view.phase == "blind":
        return action_text(view, actions[0])
    worlds, weights = draw_worlds(view, seed, DEALS, DEALS, None)
    states = np.repeat(worlds, len(actions))
    _finish(states, np.tile(actions, len(worlds)), len(actions), state.players * state.tricks <= MOST_SOLVED)
    gains = endings_of(view.rules).gains[
        ending(states["maker"], states["bid"], states["taken"]), view.seat % 2
    ]
    return action_text(view, actions[(weights @ gains.reshape(len(worlds), -1)).argmax()])


def _finish_all(states: Records, actions: Ints, each: int, solves: bool) -> None:
    """A deal has `each` positions in a row. Bids that lead to the same play share one solution."""
    for lane in range(len(states)):
        state, action = states[lane], actions[lane]
        is_bid = state.phase < sim.GIVING
        while True:
            sim.act(state, action)
            if state.phase == sim.OVER or (solves and state.phase == sim.PLAYING):
                break
            action = casual.choose(state)
        for earlier in range(lane - lane % each if is_bid else lane, lane):
            other = states[earlier]
            is_same = other.maker == state.maker and other.trump == state.trump and other.turn == state.turn
            if state.phase == sim.PLAYING and is_same and other.resting == state.resting:
                state.taken, state.phase = other.taken, sim.OVER
        if state.phase == sim.PLAYING:
            state.taken = best_goal(state, (2 << state.tricks) - 2)


_finish = entry(_finish_all, compiled.SOURCE)
