"""Playing a hand out, with the networks in every seat."""

import numpy as np

from euchre_web.bots.compiled.jit import Ints, Record, Records, entry, inner
from euchre_web.bots.compiled.network import score_choices
from euchre_web.bots.core.cards import lowest
from euchre_web.bots.core.solver import can_take
from euchre_web.bots.core.tricks import tricks_left
from euchre_web.bots.euchre import features, sim

_EVERYONE, _NOBODY = -1, 0
# In place of a first action: the policy chooses that too.
ANY_ACTION = -1


def play_out(policy: Record, worlds: Records, actions: list[int]) -> Ints:
    """How each world ends after each action: a row for each action."""
    endings = np.empty((len(actions), len(worlds)), np.int64)
    _play_out(policy, worlds, np.array(actions, np.int64), worlds[:1].copy(), endings)
    return endings


@inner
def _forced_ending(state: sim.Hand) -> int:
    """The ending, if no way to play the last two tricks can change it. That is quicker than a network."""
    found = sim.ending(state, True)
    if found != sim.UNDECIDED or tricks_left(state) > 2:
        return found
    # With two tricks left, only one goal is open.
    goal = lowest(sim.goals(state) & -(2 << state.taken))
    for helpers in range(_EVERYONE, _NOBODY + 1):
        if can_take(state, goal, helpers) == (helpers == _NOBODY):
            return sim.ending_for(state, goal if helpers == _NOBODY else state.taken)
    return sim.UNDECIDED


@entry
def _play_out(policy: Record, worlds: Records, actions: Ints, spare: Records, endings: Ints) -> None:
    state = spare[0]
    for world in range(len(worlds)):
        for index in range(len(actions)):
            spare[0], action = worlds[world], actions[index]
            while True:
                if action != ANY_ACTION:
                    sim.act(state, action)
                choices = features.choices(state)
                if choices and not choices & choices - 1 and state.phase != sim.OVER:
                    action = lowest(choices)
                    continue
                endings[index, world] = _forced_ending(state)
                if endings[index, world] != sim.UNDECIDED:
                    break
                action = score_choices(policy, state, choices)
