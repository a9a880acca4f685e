"""The networks in compiled code, for one position at a time.

Few inputs are on and most hidden units are zero, so a layer adds up just the rows of weights that count.
That beats a batched matrix product, and needs no batches. Weights are bfloat16, two to a 32-bit word, so
that more of them stay in a core's own cache.
"""

import threading
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.compiled.jit import Record, inner
from euchre_web.bots.core.cards import count, lowest
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.features import BID_INPUTS, OUTPUTS, PLAY_INPUTS, WORDS
from euchre_web.bots.model import BID_SHAPES, BID_WIDTH, HIDDEN_LAYERS, PLAY_WIDTH, SHAPES, load_model

_PLAY_START = sum(rows * columns // 2 for rows, columns in BID_SHAPES)
_CACHE_LINE = 64
_MEMO_BITS, _MOST_CHOICES = 17, 14
# The weights, and room to work in. One thread may use it at a time.
_POLICY = np.dtype(
    [
        ("weights", np.uint32, sum(rows * columns // 2 for rows, columns in SHAPES)),
        # A layer's outputs: the even units, and the odd ones.
        ("sums", np.float32, (2, max(BID_WIDTH, PLAY_WIDTH) // 2)),
        # Positions recur, within a search and from one search to the next. Each has its choices' log-odds.
        ("memo", [("key", np.int64), ("scores", np.float32, _MOST_CHOICES)], 1 << _MEMO_BITS),
        # The network's inputs.
        ("words", np.int64, WORDS),
        # For each input of a layer that is on: where its weights begin, and its level.
        ("rows", np.uint64, PLAY_INPUTS),
        ("levels", np.float32, PLAY_INPUTS),
        ("stakes", np.float32, sim.STAKE_COUNT),
        # By action, after `score_choices`.
        ("scores", np.float32, 64),
    ],
    align=True,
)
_THREAD = threading.local()


def new_policy(layers: tuple[NDArray[np.uint16], ...]) -> Record:
    room = np.zeros(_POLICY.itemsize + _CACHE_LINE, np.uint8)
    policy = np.frombuffer(room.data, _POLICY, 1, -room.ctypes.data % _CACHE_LINE)[0]
    policy["weights"] = np.concatenate([layer.ravel() for layer in layers]).view(np.uint32)
    return policy


def policy_in(file: Path) -> Record:
    """This thread's own."""
    policies = vars(_THREAD).setdefault("policies", {})
    if file not in policies:
        policies[file] = new_policy(load_model(file).layers)
    return policies[file]


@inner
def _four_rows(policy: Record, n: int) -> tuple[Any, ...]:
    """As a tuple, they stay in registers."""
    rows, levels = policy.rows, policy.levels
    return (
        rows[n],
        rows[n + 1],
        rows[n + 2],
        rows[n + 3],
        levels[n],
        levels[n + 1],
        levels[n + 2],
        levels[n + 3],
    )


@inner
def _add_four(
    policy: Record, four: tuple[Any, ...], pair: int, even: float, odd: float
) -> tuple[float, float]:
    a, b, c, d, of_a, of_b, of_c, of_d = four
    even, odd = _add_one(policy.weights[a + pair], of_a, even, odd)
    even, odd = _add_one(policy.weights[b + pair], of_b, even, odd)
    even, odd = _add_one(policy.weights[c + pair], of_c, even, odd)
    return _add_one(policy.weights[d + pair], of_d, even, odd)


@inner
def _add_one(word: int, level: float, even: Any, odd: Any) -> tuple[float, float]:
    lower, upper = np.uint32(word << 16).view(np.float32), np.uint32(word & 0xFFFF0000).view(np.float32)
    return even + level * lower, odd + level * upper


@inner
def _add_rows(policy: Record, on: int, pairs: int) -> None:
    """LLVM makes vector code of the inner loop, as long as it is written out and its indices are unsigned."""
    for pair in range(pairs):
        policy.sums[0, pair] = policy.sums[1, pair] = 0
    for n in range(0, on, 8):
        first, second = _four_rows(policy, n), _four_rows(policy, n + 4)
        for pair in range(np.uint64(pairs)):
            even, odd = _add_four(policy, first, pair, policy.sums[0, pair], policy.sums[1, pair])
            policy.sums[0, pair], policy.sums[1, pair] = _add_four(policy, second, pair, even, odd)


@inner
def run_network(policy: Record, bidding: bool) -> None:
    """From `words` and `stakes`, to `output`."""
    start, inputs, width = (0, BID_INPUTS, BID_WIDTH) if bidding else (_PLAY_START, PLAY_INPUTS, PLAY_WIDTH)
    for layer in range(HIDDEN_LAYERS + 1):
        on, pairs = 0, (width if layer < HIDDEN_LAYERS else OUTPUTS) // 2
        for word in range((inputs + 63) // 64):
            rest = _active_units(policy, word) if layer else policy.words[word]
            while rest:
                bit = lowest(rest)
                rest &= rest - 1
                if layer:
                    row = 128 * (word >> 1) + 2 * bit + (word & 1)
                    policy.levels[on] = output(policy, row)
                else:
                    row = 64 * word + bit
                    policy.levels[on] = policy.stakes[row] if row < sim.STAKE_COUNT else 1
                policy.rows[on], on = start + row * pairs, on + 1
        # The biases are a last row, which is always on. It also pads the rows to a multiple of eight.
        for extra in range(8):
            policy.rows[on + extra], policy.levels[on + extra] = start + inputs * pairs, extra == 0
        _add_rows(policy, on + 1, pairs)
        start, inputs = start + (inputs + 1) * pairs, width


@inner
def _active_units(policy: Record, word: int) -> int:
    """Words take turns between 64 even units and the 64 odd ones beside them."""
    active = 0
    for bit in range(64):
        active |= int(policy.sums[word & 1, np.uint64(64 * (word >> 1) + bit)] > 0) << bit
    return active


@inner
def output(policy: Record, unit: int) -> float:
    return float(policy.sums[unit & 1, np.uint64(unit >> 1)])


@inner
def _mixed(key: int, word: int) -> int:
    key = (key ^ word) * 0x2545F4914F6CDD1D
    return key ^ key >> 32 & 0xFFFFFFFF


@inner
def score_choices(policy: Record, state: sim.Hand, choices: int) -> int:
    """Puts each choice's log-odds in `policy.scores`, and returns the best choice."""
    live, places = features.layout(state)
    features.encode(state, places, policy.words)
    outputs, rest = 0, choices
    while rest:
        outputs |= 1 << features.output_of(lowest(rest), live, places)
        rest &= rest - 1
    key = _mixed(state.phase, outputs << 8)
    for word in range(WORDS):
        key = _mixed(key, policy.words[word])
    for index in range(sim.STAKE_COUNT):
        policy.stakes[index] = features.stake(state, index)
        key = _mixed(key, int(policy.stakes[index] * sim.STAKE_UNIT))
    memo = policy.memo[key >> 64 - _MEMO_BITS & (1 << _MEMO_BITS) - 1]
    if memo.key != key:
        run_network(policy, features.is_bidding(state))
        memo.key, rest = key, outputs
        for place in range(count(outputs)):
            memo.scores[place] = output(policy, lowest(rest))
            rest &= rest - 1
    best = lowest(choices)
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        policy.scores[action] = memo.scores[
            count(outputs & (1 << features.output_of(action, live, places)) - 1)
        ]
        if policy.scores[action] > policy.scores[best]:
            best = action
    return best
