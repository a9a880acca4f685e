"""How much worse than the best an action is, once sampling noise is allowed for."""

from collections.abc import Container, Mapping
from typing import Literal, TypeAlias, TypedDict

from euchre_web.bots import Evaluation

Verdict: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]

# In chance of winning the game. At 0–0 a point is worth about 0.07.
INACCURACY = 0.005
_VERDICTS: tuple[tuple[float, Verdict], ...] = (
    (0.08, "blunder"),
    (0.025, "mistake"),
    (INACCURACY, "inaccuracy"),
)
STANDARD_ERRORS = 3


class Option(TypedDict):
    action: str
    chance: float  # that the seat's team wins the game
    good: bool  # the best, or too close to it to call


def ranked(best: str, chances: Mapping[str, float], worse: Container[str]) -> list[Option]:
    """The best first, then by chance."""
    return [
        {"action": action, "chance": round(max(float(chances[action]), 0), 4), "good": action not in worse}
        for action in sorted(chances, key=lambda action: (action != best, -chances[action]))
    ]


def gap(evaluation: Evaluation, action: str) -> float:
    return float(evaluation.values[evaluation.best] - evaluation.values[action])


def sure_loss(evaluation: Evaluation, action: str) -> float:
    """Zero where the gap could be noise."""
    loss = gap(evaluation, action)
    return round(loss, 4) if loss > STANDARD_ERRORS * evaluation.errors[action] else 0.0


def verdict_of(loss: float) -> Verdict:
    return next((verdict for least, verdict in _VERDICTS if loss >= least), "good")


def is_worse(evaluation: Evaluation, action: str) -> bool:
    return verdict_of(sure_loss(evaluation, action)) != "good"
