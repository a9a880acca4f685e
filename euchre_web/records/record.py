"""A game with all that travels beside it, whatever the file's format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from euchre_web.engine import Game
from euchre_web.records.egn.shape import AlternativeLine
from euchre_web.records.proof import Proof

# The hand, counted from 1, and the index in its actions.
Place: TypeAlias = tuple[int, int]
# The fields of a record that mark moves.
MARKS = ("covered", "hinted", "redone", "stood_in")


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    players: tuple[str, ...] | None = None
    comments: Mapping[Place, tuple[str, ...]] = field(default_factory=dict)
    proof: Proof | None = None
    covered: frozenset[Place] = frozenset()  # a bot made these in a person's seat
    hinted: frozenset[Place] = frozenset()
    title: str = ""
    description: str = ""
    date: str = ""
    # EGN's "what if" lines, by hand. They are carried along, and never played.
    alternative_lines: Mapping[int, tuple[AlternativeLine, ...]] = field(default_factory=dict)
    redone: frozenset[Place] = frozenset()  # made again after an undo
    stood_in: frozenset[Place] = frozenset()  # `club` made these in an `expert` bot's seat

    def marks_on(self, place: Place) -> list[str]:
        return [mark for mark in MARKS if place in getattr(self, mark)]

    def with_marks(self, marked: Sequence[tuple[str, Place]]) -> "Record":
        places: dict[str, Any] = {mark: frozenset(at for its, at in marked if its == mark) for mark in MARKS}
        return replace(self, **places)
