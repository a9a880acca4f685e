"""The `club` level: the learned policy in plain NumPy."""

from functools import cache
from pathlib import Path

import numpy as np

from euchre_web.bots import casual
from euchre_web.bots.check import checked
from euchre_web.bots.core.cards import lowest, members, price
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.translate import action_code, action_text, current_state
from euchre_web.bots.model import HIDDEN_LAYERS, TEMPERATURE, Floats, file_for, load_model
from euchre_web.engine import Rules, SeatView

# Actions this close, in points, count as equal.
_TIE = 0.003
# In points: how far an action that the network does not consider is put behind the nearest that it does.
_UNCONSIDERED = 0.05


@cache
def _network(file: Path, bidding: bool) -> list[tuple[Floats, Floats]]:
    layers = load_model(file).layers
    chosen = layers[: HIDDEN_LAYERS + 1] if bidding else layers[HIDDEN_LAYERS + 1 :]
    widened = ((layer.astype(np.uint32) << 16).view(np.float32) for layer in chosen)
    return [(layer[:-1], layer[-1]) for layer in widened]


def weigh_choices(rules: Rules, state: sim.Hand, choices: int) -> dict[int, float]:
    """What each choice is worth in points, up to a constant."""
    if not choices & choices - 1:
        return {lowest(choices): 0.0}
    (live, places), words = features.layout(state), [0] * features.WORDS
    features.encode(state, places, words)
    (weights, biases), *later = _network(file_for(rules), features.is_bidding(state))
    rows = np.unpackbits(np.array(words, "<u8").view(np.uint8), bitorder="little").nonzero()[0]
    levels = np.ones(len(rows), np.float32)
    levels[: sim.STAKE_COUNT] = [features.stake(state, index) for index in range(sim.STAKE_COUNT)]
    levels = levels @ weights.take(rows, axis=0) + biases
    for weights, biases in later:
        # Only the active units' rows are read, which also keeps the product too small for BLAS to thread.
        rows = (levels > 0).nonzero()[0]
        levels = levels.take(rows) @ weights.take(rows, axis=0) + biases
    outputs = levels.tolist()
    return {
        action: TEMPERATURE * outputs[features.output_of(action, live, places)] for action in members(choices)
    }


def conventional(view: SeatView, equals: list[int]) -> int:
    """Of actions that are as good as each other, best first, the one that a partner expects."""
    if len(equals) == 1 or view.phase not in ("play", "discard"):
        return equals[0]
    if view.trick or view.phase == "discard":
        return min(equals, key=price)
    usual = action_code(view, casual.choose(view))
    return usual if usual in equals else equals[0]


def pick(view: SeatView, worth: dict[int, float]) -> int:
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    return conventional(view, [action for action in ranked if worth[action] > worth[ranked[0]] - _TIE])


def decide(view: SeatView, state: sim.Hand) -> int:
    choices = features.choices(state)
    if not choices & choices - 1:
        return lowest(choices)
    if sim.is_settled(state):
        usual = features.equal_choice(state, choices, action_code(view, casual.choose(view)))
        return checked(view, state, usual, lambda _: 0.0)
    worth = weigh_choices(view.rules, state, choices)
    action = pick(view, worth)
    return checked(view, state, action, lambda other: worth[action] - worth[other])


def choose(view: SeatView) -> str:
    return action_text(view, decide(view, current_state(view)))


def weigh(view: SeatView) -> dict[str, float]:
    state = current_state(view)
    if sim.is_settled(state):
        return dict.fromkeys(view.legal, 0.0)
    choices = features.choices(state)
    worth = weigh_choices(view.rules, state, choices)
    best = max(worth.values())

    def behind(text: str) -> float:
        code = features.equal_choice(state, choices, action_code(view, text))
        nearest = min(worth, key=lambda other: abs(other - min(code, sim.SWAP)))
        return best - worth[nearest] + _UNCONSIDERED * (code != nearest)

    return {text: behind(text) for text in view.legal}
