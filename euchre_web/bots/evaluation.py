"""What a search finds."""

from typing import NamedTuple, Self, TypeAlias

from euchre_web.engine.variant import Outcome

# The chance of each outcome and margin. A margin is what the side scores, or minus what is scored without it.
Ends: TypeAlias = dict[tuple[Outcome, int], float]


class _Ranking(NamedTuple):
    # What `expert` plays.
    best: str
    # For every legal action, the chance that the seat's side wins the game. But see `odds.POINT`.
    values: dict[str, float]
    # The standard error of each value's difference from that of `best`.
    errors: dict[str, float]


class Evaluation(_Ranking):
    """Unpacks as `best, values, errors`. The rest is also by action."""

    # This hand's expected points for the seat's side, less the mean of the other sides'.
    points: dict[str, float]
    endings: dict[str, Ends]

    def __new__(
        cls,
        best: str,
        values: dict[str, float],
        errors: dict[str, float],
        points: dict[str, float] | None = None,
        endings: dict[str, Ends] | None = None,
    ) -> Self:
        found = super().__new__(cls, best, values, errors)
        found.points, found.endings = points or {}, endings or {}
        return found

    @property
    def outcomes(self) -> dict[str, dict[int, float]]:
        """The chance of each margin."""
        found: dict[str, dict[int, float]] = {action: {} for action in self.endings}
        for action, ends in self.endings.items():
            for (_, margin), chance in ends.items():
                found[action][margin] = found[action].get(margin, 0) + chance
        return found
