"""What a search finds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from euchre_web.engine.variant import Outcome

# The chance of each outcome and margin. A margin is what the side scores, or minus what is scored without it.
Ends: TypeAlias = dict[tuple[Outcome, int], float]


@dataclass(frozen=True)
class Evaluation:
    """Unpacks as `best, values, errors`."""

    # What `expert` plays.
    best: str
    # For every legal action, the chance that the seat's side wins the game. But see `odds.POINT`.
    values: dict[str, float]
    # The standard error of each value's difference from that of `best`.
    errors: dict[str, float]
    # This hand's expected points for the seat's side, less the mean of the other sides'.
    points: dict[str, float] = field(default_factory=dict)
    endings: dict[str, Ends] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Any]:
        return iter((self.best, self.values, self.errors))

    @property
    def outcomes(self) -> dict[str, dict[int, float]]:
        """The chance of each margin."""
        found: dict[str, dict[int, float]] = {action: {} for action in self.endings}
        for action, ends in self.endings.items():
            for (_, margin), chance in ends.items():
                found[action][margin] = found[action].get(margin, 0) + chance
        return found
