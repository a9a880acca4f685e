"""The learned policy in compiled code: scoring a position, and playing a hand out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import features, sim
from euchre_web.bots.bits import lowest
from euchre_web.bots.compiled.jit import Ints, entry, inner
from euchre_web.bots.compiled.layers import layer_kernel
from euchre_web.bots.features import BID_INPUTS, OUTPUTS, PLAY_INPUTS, WORDS
from euchre_web.bots.model import HIDDEN_LAYERS, WIDTH, Floats, layer_shapes
from euchre_web.bots.sim import State

ACTIONS = 64
_PLAY_OFFSET = sum(rows * columns // 2 for rows, columns in layer_shapes(BID_INPUTS))
_hidden_layer = layer_kernel(WIDTH, rectify=True)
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
        np.zeros(WIDTH // 64, np.int64),
        np.zeros(WIDTH, np.float32),
        np.zeros(ACTIONS, np.float32),
    )


@inner
def score_choices(policy: Policy, state: State, choices: int) -> int:
    """Puts each choice's log-odds in `policy.scores`, and returns the best choice."""
    weights, words, inputs, on, levels, scores = policy
    places, bidding = features.suit_places(state), features.is_bidding(state)
    features.encode(state, places, words)
    for index in range(sim.STAKE_COUNT):
        inputs[index] = features.stake(state, index)
    offset, rows = (0, BID_INPUTS) if bidding else (_PLAY_OFFSET, PLAY_INPUTS)
    _hidden_layer(weights, offset, rows, words, inputs, on, levels)
    offset += (rows + 1) * WIDTH // 2
    for _ in range(HIDDEN_LAYERS - 1):
        _hidden_layer(weights, offset, WIDTH, on, levels, on, levels)
        offset += (WIDTH + 1) * WIDTH // 2
    _output_layer(weights, offset, WIDTH, on, levels, on, levels)
    live = 0 if bidding else features.live_cards(state)
    best = lowest(choices)
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        scores[action] = levels[features.output_of(action, live, places)]
        if scores[action] > scores[best]:
            best = action
    return best


@inner
def best_action(policy: Policy, state: State) -> int:
    choices = features.choices(state)
    return score_choices(policy, state, choices) if choices & choices - 1 else lowest(choices)


@inner
def play_out(policy: Policy, state: State) -> int:
    """Every seat follows the policy until the points are settled. Returns team 0's less team 1's."""
    while not sim.is_settled(state):
        sim.act(state, best_action(policy, state))
    return sim.points(state)


@inner
def try_action(policy: Policy, state: State, action: int, spare: State) -> int:
    sim.copy_state(state, spare)
    sim.act(spare, action)
    return play_out(policy, spare)


@entry
def try_actions(policy: Policy, worlds: Ints, actions: Ints, spare: State, points: Ints) -> None:
    """Plays out each action in each world."""
    for world in range(len(worlds)):
        for index in range(len(actions)):
            points[world, index] = try_action(policy, worlds[world], actions[index], spare)
