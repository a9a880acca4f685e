"""The learned policy in compiled code: scoring a position, and playing a hand out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import features, sim
from euchre_web.bots.bits import lowest
from euchre_web.bots.compiled.jit import Ints, entry, inner
from euchre_web.bots.compiled.layers import layer_kernel
from euchre_web.bots.features import BID_INPUTS, OUTPUTS, PLAY_INPUTS, WORDS
from euchre_web.bots.model import BID_SHAPES, BID_WIDTH, HIDDEN_LAYERS, PLAY_WIDTH, Floats
from euchre_web.bots.sim import State

ACTIONS = 64
_WIDEST = max(BID_WIDTH, PLAY_WIDTH)
_output_layer = layer_kernel(OUTPUTS, rectify=False)


class Policy(NamedTuple):
    """Packed weights, and room to work in. One thread may use it at a time."""

    weights: NDArray[np.uint32]
    words: Ints
    inputs: Floats
    on: Ints
    levels: Floats
    scores: Floats  # by action, after `score_choices`


def new_policy(weights: NDArray[np.uint32]) -> Policy:
    return Policy(
        weights,
        np.zeros(WORDS, np.int64),
        np.ones(PLAY_INPUTS, np.float32),
        np.zeros(_WIDEST // 64, np.int64),
        np.zeros(_WIDEST, np.float32),
        np.zeros(ACTIONS, np.float32),
    )


def _network(start: int, rows: int, width: int) -> Callable[[Policy], None]:
    """Makes a function that runs the network at `weights[start]`, and leaves its outputs in `levels`."""
    hidden_layer = layer_kernel(width, rectify=True)

    @inner
    def run(policy: Policy) -> None:
        weights, given_on, given, on, levels, _ = policy
        offset, size = start, rows
        # One call for all the layers: while it compiles, Numba holds a copy of this code for each caller.
        for _layer in range(HIDDEN_LAYERS):
            hidden_layer(weights, offset, size, given_on, given, on, levels)
            offset += (size + 1) * width // 2
            size, given_on, given = width, on, levels
        _output_layer(weights, offset, width, on, levels, on, levels)

    return run


_run_bidding = _network(0, BID_INPUTS, BID_WIDTH)
_run_playing = _network(sum(rows * columns // 2 for rows, columns in BID_SHAPES), PLAY_INPUTS, PLAY_WIDTH)


@inner
def run_network(policy: Policy, bidding: bool) -> None:
    if bidding:
        _run_bidding(policy)
    else:
        _run_playing(policy)


@inner
def score_choices(policy: Policy, state: State, choices: int) -> int:
    """Puts each choice's log-odds in `policy.scores`, and returns the best choice."""
    _, words, inputs, _, levels, scores = policy
    live, places = features.layout(state)
    features.encode(state, places, words)
    for index in range(sim.STAKE_COUNT):
        inputs[index] = features.stake(state, index)
    run_network(policy, features.is_bidding(state))
    best = lowest(choices)
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        scores[action] = levels[features.output_of(action, live, places)]
        if scores[action] > scores[best]:
            best = action
    return best


@entry
def try_actions(policy: Policy, worlds: Ints, actions: Ints, state: State, endings: Ints) -> None:
    """How each world ends after each action, when every seat then follows the policy."""
    for world in range(len(worlds)):
        for index in range(len(actions)):
            sim.copy_state(worlds[world], state)
            action = actions[index]
            while True:
                sim.act(state, action)
                endings[world, index] = sim.ending(state, True)
                if endings[world, index] != sim.UNDECIDED:
                    break
                choices = features.choices(state)
                action = score_choices(policy, state, choices) if choices & choices - 1 else lowest(choices)
