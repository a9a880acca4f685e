"""A whole hand with every card face up: the solver, and simple ways to settle what comes before the play."""

import numpy as np

from euchre_web.bots.compiled.jit import Ints, Records, entry, inner
from euchre_web.bots.core.cards import by_price, lowest, one_of_each_run
from euchre_web.bots.core.solver import best_goal
from euchre_web.bots.euchre import sim


def solve_actions(worlds: Records, actions: list[int]) -> Ints:
    """How each world ends after each action: a row for each action."""
    endings = np.empty((len(actions), len(worlds)), np.int64)
    _solve_actions(worlds, np.array(actions, np.int64), np.zeros(3, worlds.dtype), endings)
    return endings


@inner
def _solve_contract(spares: Records) -> int:
    """For `spares[1]`. Nobody else defends alone, and the next discard is the best.

    After it, a loner is given its partner's dearest card, and lets its own cheapest go.
    """
    state, trial = spares[1], spares[2]
    while state.phase == sim.DEFENDING:
        sim.act(state, sim.PASS)
    making = state.makers >> state.turn & 1
    best, ideal = sim.HAND_SIZE * (1 - making), sim.HAND_SIZE * making
    held = state.held[state.turn]
    others = (state.held[0] | state.held[1] | state.held[2] | state.held[3]) & ~held
    # In any other phase there is one trial.
    discards = one_of_each_run(held, others, False) if state.phase == sim.DISCARDING else 1
    while discards and best != ideal:
        spares[2] = state
        while trial.phase < sim.PLAYING:
            usual = by_price(sim.legal(trial), trial.phase == sim.GIVING)
            is_first = trial.phase == sim.DISCARDING and trial.giver == state.giver
            sim.act(trial, lowest(discards) if is_first else usual)
        discards &= discards - 1
        found = best_goal(trial, sim.goals(trial))
        best = max(best, found) if making else min(best, found)
    return sim.ending_for(state, best)


@inner
def _solve_auction(spares: Records) -> int:
    """For `spares[0]`. The first seat whose best call would score makes it. So does a stuck dealer."""
    state = spares[0]
    while state.phase <= sim.CALLING:
        legal, best = sim.legal(state), 0
        for call in range(sim.MAKE, sim.DEFEND):
            if legal >> call & 1:
                spares[1] = state
                sim.act(spares[1], call)
                best = max(best, _solve_contract(spares))
        if best & 7 >= sim.MADE or not legal >> sim.PASS & 1:
            return best
        sim.act(state, sim.PASS)
    return sim.ending(state, False)


@entry
def _solve_actions(worlds: Records, actions: Ints, spares: Records, endings: Ints) -> None:
    for world in range(len(worlds)):
        for index in range(len(actions)):
            spares[0] = worlds[world]
            sim.act(spares[0], actions[index])
            spares[1] = spares[0]
            made = spares[0].maker != sim.NOBODY
            endings[index, world] = _solve_contract(spares) if made else _solve_auction(spares)
