"""The small networks, one for each kind of choice, and their file."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from euchre_web.bots.bid.features import INPUTS
from euchre_web.bots.installed import BID_FILE
from euchre_web.bots.model import Floats, WrongModel

# For cards: a gift, a discard, a lead and a follow. For bids: Euchre, four seats with one pack and with two,
# and six seats. Each comes twice, with a trump suit and without.
GIFT, DISCARD, LEAD, FOLLOW, FIRST_AUCTION, NETWORKS = 0, 2, 4, 6, 8, 16
WIDTH, OUTPUTS, MOST_OPTIONS = 32, 6, 32
SHAPES = {
    "first": (NETWORKS, WIDTH, INPUTS),
    "second": (NETWORKS, WIDTH, WIDTH),
    "third": (NETWORKS, OUTPUTS, WIDTH),
    "biases": (NETWORKS, 3, WIDTH),
}


class Weights(NamedTuple):
    first: Floats
    second: Floats
    third: Floats
    biases: Floats

    def save(self, path: Path, command: str) -> None:
        np.savez_compressed(path, card=json.dumps({"command": command}), **self._asdict())


@cache
def load_weights(path: Path = BID_FILE) -> Weights:
    with np.load(path) as file:
        if (shapes := {name: file[name].shape for name in SHAPES if name in file}) != SHAPES:
            raise WrongModel(f"{path} has the layers {shapes}, but this code has {SHAPES}")
        return Weights(*(file[name] for name in SHAPES))


@dataclass(slots=True)
class Policy:
    """The weights, and room to work in. Compiled code gets a record in its place."""

    weights: Weights
    inputs: list[float] = field(default_factory=([0.0] * INPUTS).copy)
    outputs: list[float] = field(default_factory=list)
    # After `policy.weigh`: each option, and its worth in points.
    actions: list[int] = field(default_factory=([0] * MOST_OPTIONS).copy)
    worths: list[float] = field(default_factory=([0.0] * MOST_OPTIONS).copy)


def run(policy: Policy, network: int) -> None:
    """From `inputs` to `outputs`."""
    first, second, third, biases = (layers[network] for layers in policy.weights)
    hidden = np.maximum(first @ np.array(policy.inputs, np.float32) + biases[0], 0)
    hidden = np.maximum(second @ hidden + biases[1], 0)
    policy.outputs = (third @ hidden + biases[2, :OUTPUTS]).tolist()
