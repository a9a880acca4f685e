"""What a search finds."""

from typing import NamedTuple


class Evaluation(NamedTuple):
    # What `expert` plays.
    best: str
    # For every legal action, the chance that the seat's team wins the game.
    values: dict[str, float]
    # The standard error of each value's difference from that of `best`.
    errors: dict[str, float]
