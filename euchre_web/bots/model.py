"""What training produces: two networks, and how often hands end each way."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.features import BID_INPUTS, OUTPUTS, PLAY_INPUTS

Floats: TypeAlias = NDArray[np.float32]

MODEL_FILE = Path(__file__).with_name("model.npz")
# Units in each hidden layer.
BID_WIDTH, PLAY_WIDTH = 256, 384
HIDDEN_LAYERS = 4
# The networks' scores are log-odds. Times this, their differences are in points.
TEMPERATURE = 0.03


def _layer_shapes(inputs: int, width: int) -> list[tuple[int, int]]:
    """A row for each input, and a last row of biases."""
    return [(inputs + 1, width), *[(width + 1, width)] * (HIDDEN_LAYERS - 1), (width + 1, OUTPUTS)]


BID_SHAPES, PLAY_SHAPES = _layer_shapes(BID_INPUTS, BID_WIDTH), _layer_shapes(PLAY_INPUTS, PLAY_WIDTH)
SHAPES = (*BID_SHAPES, *PLAY_SHAPES)


class Model(NamedTuple):
    # The bidding network's layers, then the playing network's, as bfloat16 bit patterns.
    layers: tuple[NDArray[np.uint16], ...]
    # See `odds.win_table`.
    outcomes: NDArray[np.float64]
    rule_shifts: NDArray[np.float64]

    def save(self, path: Path) -> None:
        weights = np.concatenate([layer.ravel() for layer in self.layers])
        np.savez_compressed(path, weights=weights, outcomes=self.outcomes, rule_shifts=self.rule_shifts)


@cache
def load_model(path: Path = MODEL_FILE) -> Model:
    with np.load(path) as file:
        parts = np.split(file["weights"], np.cumsum([rows * columns for rows, columns in SHAPES])[:-1])
        layers = tuple(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True))
        return Model(layers, file["outcomes"], file["rule_shifts"])
