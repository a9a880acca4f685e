"""Positions that wait for a network. Hands are played side by side in lanes, so these come in batches."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch

from euchre_web.bots.compiled.jit import inner
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.sim import Hand
from training.device import DEVICE, ON_GPU, by_field, for_each, shared

# A tensor, which compiled code sees as an array.
Array: TypeAlias = Any

NEITHER, BIDDING, PLAYING = range(3)
# A network is run in half precision on a GPU, where moving its levels costs more than the arithmetic.
LEVEL = torch.float16 if ON_GPU else torch.float32
# Inputs are unpacked as many at a time as fill a 64-bit word.
_GROUP = 8 // LEVEL.itemsize
_GROUPS = (torch.arange(1 << _GROUP)[:, None] >> torch.arange(_GROUP) & 1).to(DEVICE, LEVEL).view(torch.int64)


class Questions(NamedTuple):
    """A row for each lane: which network is asked, what it is shown, and a figure for each of its outputs."""

    network: Array
    words: Array
    stakes: Array
    figures: Array


def new_questions(lanes: int) -> Questions:
    with DEVICE:
        return Questions(
            torch.zeros(lanes, dtype=torch.int8),
            by_field(lanes, features.WORDS),
            torch.zeros(lanes, sim.STAKE_COUNT),
            torch.zeros(lanes, features.OUTPUTS),
        )


@inner
def network_for(state: Hand) -> int:
    return BIDDING if features.is_bidding(state) else PLAYING


@inner
def ask(questions: Questions, lane: int, state: Hand) -> None:
    questions.network[lane] = network_for(state)
    features.encode(state, features.suit_places(state), questions.words[lane])
    for index in range(sim.STAKE_COUNT):
        questions.stakes[lane, index] = features.stake(state, index)


@for_each
def _unpack(index: int, words: Array, groups: Array, levels: Array) -> None:
    # A GPU divides small unsigned numbers much faster.
    row, column = divmod(np.uint32(index), np.uint32(levels.shape[1]))
    first = np.int64(column) * _GROUP
    levels[row, column] = groups[words[row, first >> 6] >> (first & 63) & (1 << _GROUP) - 1, 0]


def inputs_of(words: torch.Tensor, stakes: torch.Tensor, width: int) -> torch.Tensor:
    """The first `width` input levels of each row."""
    packed = torch.empty(len(words), width // _GROUP, dtype=torch.int64, device=DEVICE)
    _unpack(packed.numel(), *map(shared, (words.contiguous(), _GROUPS, packed)))
    levels = packed.view(LEVEL)
    levels[:, : sim.STAKE_COUNT] = stakes
    return levels


def lanes_by_network(questions: Questions) -> dict[int, torch.Tensor]:
    """Leaves out a network that no lane asks. This waits for the GPU to finish its work."""
    lanes = {name: (questions.network == name).nonzero().flatten() for name in (PLAYING, BIDDING)}
    return {name: asking for name, asking in lanes.items() if len(asking)}
