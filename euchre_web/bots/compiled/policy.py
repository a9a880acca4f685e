"""The learned policy in compiled code: scoring a position, and playing a hand out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import features, sim
from euchre_web.bots.bits import count, highest, lowest, suit_mask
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
        weights, words, inputs, on, levels, _ = policy
        hidden_layer(weights, start, rows, words, inputs, on, levels)
        offset = start + (rows + 1) * width // 2
        for _layer in range(HIDDEN_LAYERS - 1):
            hidden_layer(weights, offset, width, on, levels, on, levels)
            offset += (width + 1) * width // 2
        _output_layer(weights, offset, width, on, levels, on, levels)

    return run


_run_bidding = _network(0, BID_INPUTS, BID_WIDTH)
_run_playing = _network(sum(rows * columns // 2 for rows, columns in BID_SHAPES), PLAY_INPUTS, PLAY_WIDTH)


@inner
def score_choices(policy: Policy, state: State, choices: int) -> int:
    """Puts each choice's log-odds in `policy.scores`, and returns the best choice."""
    _, words, inputs, _, levels, scores = policy
    live, places = features.layout(state)
    features.encode(state, places, words)
    for index in range(sim.STAKE_COUNT):
        inputs[index] = features.stake(state, index)
    if features.is_bidding(state):
        _run_bidding(policy)
    else:
        _run_playing(policy)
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
def _trumps_in_play(state: State, seat: int) -> int:
    return 0 if state[sim.RESTING] >> seat & 1 else int(state[sim.HELD + seat] & suit_mask(state[sim.TRUMP]))


@inner
def _sure_tricks(state: State, team: int) -> int:
    """Those taken, and those that trumps above all of the other team's will take however anyone plays."""
    rivals = _trumps_in_play(state, team ^ 1) | _trumps_in_play(state, team ^ 3)
    top = highest(rivals | state[sim.TABLE] & suit_mask(state[sim.TRUMP]) | 1)
    sure = max(count(_trumps_in_play(state, team) >> top), count(_trumps_in_play(state, team ^ 2) >> top))
    return int(state[sim.TRICKS + team] + sure)


@inner
def play_out(policy: Policy, state: State) -> int:
    """Every seat follows the policy until the points are certain. Returns team 0's less team 1's."""
    while not sim.is_settled(state):
        if state[sim.PHASE] == sim.PLAYING:
            makers = state[sim.MAKER] & 1
            least, most = _sure_tricks(state, makers), 5 - _sure_tricks(state, 1 - makers)
            if sim.points_for_tricks(state, least) == sim.points_for_tricks(state, most):
                return sim.points_for_tricks(state, least)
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
