"""The networks in compiled code, for one position at a time.

Few inputs are on and most hidden units are zero, so a layer adds up just the rows of weights that count.
That beats a batched matrix product, and needs no batches. The sums are 16-bit integers, which is quicker than
floats. It moves a score by about 0.001 points, so `club` never takes its own move from here.
"""

import threading
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.compiled.jit import Record, inner
from euchre_web.bots.core.cards import lowest
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.features import BID_INPUTS, OUTPUTS, PLAY_INPUTS, WORDS
from euchre_web.bots.model import BID_SHAPES, BID_WIDTH, HIDDEN_LAYERS, PLAY_WIDTH, SHAPES, load_model

_PLAY_START = sum(rows * columns for rows, columns in BID_SHAPES)
_PLAY_ROW, _FULL = sum(rows for rows, _ in BID_SHAPES), 32767
_CACHE_LINE = 64
_MEMO_BITS, _USED_OUTPUTS = 16, features.SLOTS + 4
# The weights, and room to work in. One thread may use it at a time.
_POLICY = np.dtype(
    [
        # Each row of weights is in units of its own, such that the largest is _FULL.
        ("weights", np.int16, sum(rows * columns for rows, columns in SHAPES)),
        # A layer's outputs, in units of `sum_unit`.
        ("sums", np.int16, max(BID_WIDTH, PLAY_WIDTH)),
        # Positions recur, within a search and from one search to the next. Each has the network's outputs.
        (
            "memo",
            [("key", np.int64), ("unit", np.float32), ("sums", np.int16, _USED_OUTPUTS)],
            1 << _MEMO_BITS,
        ),
        # The network's inputs.
        ("words", np.int64, WORDS),
        # For each input of a layer that is on: where its weights begin, and its level, exact and rounded.
        ("rows", np.uint64, PLAY_INPUTS),
        ("levels", np.float32, PLAY_INPUTS),
        ("factors", np.int16, PLAY_INPUTS),
        ("row_units", np.float32, sum(rows for rows, _ in SHAPES)),
        ("sum_unit", np.float32),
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
    floats = [(layer.astype(np.uint32) << 16).view(np.float32) for layer in layers]
    units = [np.abs(layer).max(axis=1, keepdims=True, initial=1e-9) / _FULL for layer in floats]
    whole = [(layer / unit).round() for layer, unit in zip(floats, units, strict=True)]
    policy["weights"] = np.concatenate(whole, None)
    policy["row_units"] = np.concatenate(units, None)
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
    rows, of = policy.rows, policy.factors
    return rows[n], rows[n + 1], rows[n + 2], rows[n + 3], of[n], of[n + 1], of[n + 2], of[n + 3]


@inner
def _add_one(total: Any, weight: int, factor: int) -> Any:
    """Adds the product's upper half, in two instructions. Python's operators would widen it to 64 bits."""
    product = np.multiply(np.int32(weight), np.int32(factor))
    return np.add(total, np.int16(np.right_shift(product, np.int32(16))))


@inner
def _add_four(total: Any, policy: Record, four: tuple[Any, ...], unit: int) -> Any:
    (a, b, c, d, of_a, of_b, of_c, of_d), weights = four, policy.weights
    total = _add_one(_add_one(total, weights[a + unit], of_a), weights[b + unit], of_b)
    return _add_one(_add_one(total, weights[c + unit], of_c), weights[d + unit], of_d)


@inner
def _add_rows(policy: Record, on: Any, total: float, width: int) -> None:
    """`total` is that of the levels' sizes, and bounds every sum."""
    scale, rounded = np.float32(_FULL - on) / total, 0
    for n in range(on + 8):
        policy.factors[n] = np.rint(policy.levels[n] * scale) if n < on else 0
        rounded += policy.factors[n] != 0
    policy.sum_unit = 65536 / scale
    # Each product is rounded down, by a half on average.
    for unit in range(width):
        policy.sums[unit] = rounded // 2
    for n in range(0, on, 8):
        first, second = _four_rows(policy, n), _four_rows(policy, n + 4)
        # LLVM makes vector code of this loop, as long as it is written out and its indices are unsigned.
        for unit in range(np.uint64(width)):
            so_far = _add_four(policy.sums[unit], policy, first, unit)
            policy.sums[unit] = _add_four(so_far, policy, second, unit)


@inner
def run_network(policy: Record, bidding: bool) -> None:
    """From `words` and `stakes`, to `output`."""
    start, first_row, inputs = (0, 0, BID_INPUTS) if bidding else (_PLAY_START, _PLAY_ROW, PLAY_INPUTS)
    for layer in range(HIDDEN_LAYERS + 1):
        width = OUTPUTS if layer == HIDDEN_LAYERS else BID_WIDTH if bidding else PLAY_WIDTH
        # The biases are a last row, which is always on.
        policy.rows[0], policy.levels[0] = start + inputs * width, policy.row_units[first_row + inputs]
        on, total = np.uint64(1), policy.levels[0]
        for word in range((inputs + 63) // 64):
            rest = _active_units(policy, word) if layer else policy.words[word]
            while rest:
                row = 64 * word + lowest(rest)
                rest &= rest - 1
                level = output(policy, row) if layer else _input(policy, row)
                level *= policy.row_units[np.uint64(first_row + row)]
                policy.rows[on], policy.levels[on] = start + row * width, level
                on, total = on + np.uint64(1), total + abs(level)
        _add_rows(policy, np.int64(on), total, width)
        start, first_row, inputs = start + (inputs + 1) * width, first_row + inputs + 1, width


@inner
def _input(policy: Record, row: int) -> Any:
    return policy.stakes[row] if row < sim.STAKE_COUNT else np.float32(1)


@inner
def _active_units(policy: Record, word: int) -> int:
    active = 0
    for bit in range(64):
        active |= int(policy.sums[np.uint64(64 * word + bit)] > 0) << bit
    return active


@inner
def output(policy: Record, unit: int) -> Any:
    return policy.sums[np.uint64(unit)] * policy.sum_unit


@inner
def _mixed(key: int, word: int) -> int:
    key = (key ^ word) * 0x2545F4914F6CDD1D
    return key ^ key >> 32 & 0xFFFFFFFF


@inner
def score_choices(policy: Record, state: sim.Hand, choices: int) -> int:
    """Puts each choice's log-odds in `policy.scores`, and returns the best choice."""
    live, places = features.layout(state)
    features.encode(state, places, policy.words)
    key = _mixed(0, state.phase + 1)
    for word in range(WORDS):
        key = _mixed(key, policy.words[word])
    for index in range(sim.STAKE_COUNT):
        policy.stakes[index] = features.stake(state, index)
        key = _mixed(key, int(policy.stakes[index] * sim.STAKE_UNIT))
    memo = policy.memo[key >> 64 - _MEMO_BITS & (1 << _MEMO_BITS) - 1]
    if memo.key != key:
        run_network(policy, features.is_bidding(state))
        memo.key, memo.unit = key, policy.sum_unit
        for unit in range(_USED_OUTPUTS):
            memo.sums[unit] = policy.sums[unit]
    best = lowest(choices)
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        policy.scores[action] = memo.sums[features.output_of(action, live, places)] * memo.unit
        if policy.scores[action] > policy.scores[best]:
            best = action
    return best
