"""A game with all that travels beside it, whatever the file's format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from euchre_web.engine import Game
from euchre_web.records.egn.shape import AlternativeLine
from euchre_web.records.proof import Proof

# The hand, counted from 1, and the index in its actions.
Place: TypeAlias = tuple[int, int]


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
