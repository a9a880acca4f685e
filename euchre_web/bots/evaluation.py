"""What a search finds."""

from typing import NamedTuple, Self


class _Ranking(NamedTuple):
    # What `expert` plays.
    best: str
    # For every legal action, the chance that the seat's side wins the game. But see `odds.POINT`.
    values: dict[str, float]
    # The standard error of each value's difference from that of `best`.
    errors: dict[str, float]


class Evaluation(_Ranking):
    """Unpacks as `best, values, errors`."""

    # By action: this hand's expected points for the seat's side, less the mean of the other sides'.
    points: dict[str, float]
    # By action: the chance of each margin, which is what the side scores, or minus what is scored without it.
    outcomes: dict[str, dict[int, float]]

    def __new__(
        cls,
        best: str,
        values: dict[str, float],
        errors: dict[str, float],
        points: dict[str, float] | None = None,
        outcomes: dict[str, dict[int, float]] | None = None,
    ) -> Self:
        found = super().__new__(cls, best, values, errors)
        found.points, found.outcomes = points or {}, outcomes or {}
        return found
