"""What training produces: two networks, how often hands end each way, and a card that says what for."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.euchre.features import BID_INPUTS, BID_LAYOUT, OUTPUTS, PLAY_INPUTS, PLAY_LAYOUT
from euchre_web.bots.euchre.sim import RULE_BITS
from euchre_web.bots.installed import MODEL_FILE, VARIANTS_FILE
from euchre_web.engine import Rules

Floats: TypeAlias = NDArray[np.float32]

# Units in each hidden layer.
BID_WIDTH, PLAY_WIDTH = 256, 384
HIDDEN_LAYERS = 4
# The networks' scores are log-odds. Times this, their differences are in points.
TEMPERATURE = 0.03
# The house rules that the standard game's networks know, besides the length of the game.
STANDARD_SWITCHES = (
    "stick_the_dealer",
    "canadian_loner",
    "lead_left_of_loner",
    "defend_alone",
    "going_under",
    "natural_trump",
)


def _layer_shapes(inputs: int, width: int) -> list[tuple[int, int]]:
    """A row for each input, and a last row of biases."""
    return [(inputs + 1, width), *[(width + 1, width)] * (HIDDEN_LAYERS - 1), (width + 1, OUTPUTS)]


BID_SHAPES, PLAY_SHAPES = _layer_shapes(BID_INPUTS, BID_WIDTH), _layer_shapes(PLAY_INPUTS, PLAY_WIDTH)
SHAPES = (*BID_SHAPES, *PLAY_SHAPES)
# What the weights mean. A file's card must say the same.
_TRAINED_FOR: dict[str, Any] = {
    "bid_inputs": list(BID_LAYOUT.items()),
    "play_inputs": list(PLAY_LAYOUT.items()),
    "layers": SHAPES,
    "temperature": TEMPERATURE,
    "rules": list(RULE_BITS),
}


class WrongModel(ValueError):
    """The file was trained for other inputs, layers or rules than this code has."""


class Model(NamedTuple):
    # The bidding network's layers, then the playing network's, as bfloat16 bit patterns.
    layers: tuple[NDArray[np.uint16], ...]
    # For four, three and two players: see `odds.Odds`. Each of RULE_BITS then shifts the rates.
    rates: NDArray[np.float64]
    rule_shifts: NDArray[np.float64]
    # How and when it was trained.
    command: str
    date: str

    def save(self, path: Path) -> None:
        weights = np.concatenate([layer.ravel() for layer in self.layers])
        card = json.dumps({"command": self.command, "date": self.date, **_TRAINED_FOR})
        np.savez_compressed(path, card=card, weights=weights, rates=self.rates, rule_shifts=self.rule_shifts)


def rule_bits(rules: Rules) -> int:
    return sum(RULE_BITS.get(change, 0) for change in rules.to_dict().items())


@lru_cache(256)
def file_for(rules: Rules) -> Path:
    return MODEL_FILE if rules.to_dict().keys() <= {"target", "hands", *STANDARD_SWITCHES} else VARIANTS_FILE


def model_for(rules: Rules) -> Model:
    return load_model(file_for(rules))


@cache
def load_model(path: Path) -> Model:
    with np.load(path) as file:
        card = json.loads(file["card"].item()) if "card" in file else {}
        for key, due in json.loads(json.dumps(_TRAINED_FOR)).items():
            if card.get(key) != due:
                raise WrongModel(f"{path} was trained with {key} {card.get(key)}, but this code has {due}")
        parts = np.split(file["weights"], np.cumsum([rows * columns for rows, columns in SHAPES])[:-1])
        layers = tuple(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True))
        return Model(layers, file["rates"], file["rule_shifts"], card["command"], card["date"])
