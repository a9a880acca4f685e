"""The simulator's endings of a hand, in the engine's terms."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.euchre import sim
from euchre_web.engine import Rules
from euchre_web.engine.euchre.variant import Euchre
from euchre_web.engine.variant import Outcome

# The makers' tricks, and the loners.
_KINDS = {
    sim.LONE_DEFENCE: (0, 2),
    sim.LONE_EUCHRE: (0, 1),
    sim.EUCHRE: (0, 0),
    sim.MADE: (3, 0),
    sim.MARCH: (5, 0),
    sim.LONE_MARCH: (5, 1),
}


class Endings(NamedTuple):
    """A row for each ending, and a column for each side."""

    outcomes: list[Outcome]
    points: NDArray[np.int64]
    # The side's points less the mean of the others'.
    gains: NDArray[np.float64]
    # What the side scores, or minus what is scored without it.
    margins: NDArray[np.int64]


@lru_cache(256)
def endings_of(rules: Rules) -> Endings:
    variant, sides = rules.variant, len(rules.variant.no_score)
    assert isinstance(variant, Euchre)
    outcomes: list[Outcome] = ["redeal" if code == sim.REDEALT else "passed" for code in range(sim.ENDINGS)]
    points = np.zeros((sim.ENDINGS, sides), np.int64)
    for maker in variant.seats:
        for kind, (tricks, loners) in _KINDS.items():
            outcome, won = variant.points_for(rules, tricks, loners * (rules.players == 4))
            outcomes[8 * maker + kind] = outcome
            points[8 * maker + kind] = won * (
                (np.arange(sides) == variant.sides[maker]) != (outcome == "euchre")
            )
    gains = points - (points.sum(axis=1, keepdims=True) - points) / (sides - 1)
    return Endings(outcomes, points, gains, np.where(points, points, -points.max(axis=1, keepdims=True)))
