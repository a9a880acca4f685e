"""How much worse than the best an action is, once sampling noise is allowed for."""

from typing import Literal, TypeAlias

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


def gap(evaluation: Evaluation, action: str) -> float:
    return float(evaluation.values[evaluation.best] - evaluation.values[action])


def sure_loss(evaluation: Evaluation, action: str) -> float:
    """Zero where the gap could be noise."""
    loss = gap(evaluation, action)
    return round(loss, 4) if loss > STANDARD_ERRORS * evaluation.errors[action] else 0.0


def verdict_of(loss: float) -> Verdict:
    return next((verdict for least, verdict in _VERDICTS if loss >= least), "good")
