"""The house rules. Each default is the standard game.

`Rules` has Euchre's. Another family subclasses it with its own keys and defaults, and joins `FAMILIES`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar

from euchre_web.engine.cards import NO_TRUMP, SUITS
from euchre_web.engine.errors import InvalidRules
from euchre_web.engine.euchre.variant import Euchre
from euchre_web.engine.variant import Score, Variant
from euchre_web.words import N_

MAX_TARGET = 25

# The values of every rule that is not a switch.
CHOICES: dict[str, Sequence[int | str]] = {
    "target": range(1, MAX_TARGET + 1),
    "hands": range(1, 49),
    "lone_march": range(2, 9),
    "lone_euchre": range(2, 5),
    "deck": (24, 28, 32),
    "farmers_hand": ("off", "no_ace_no_face", "ace_no_face"),
    "players": (4, 3, 2),
}
# Of each pair, at most one may differ from its default.
REFUSED = (
    ("hands", "target"),
    ("loners", "canadian_loner"),
    ("no_trump", "joker"),
    ("players", "canadian_loner"),
    ("players", "defend_alone"),
    ("players", "lead_left_of_loner"),
    ("players", "partners_best"),
)
PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "canadian": {"canadian_loner": True, "natural_trump": True},
    "british": {
        "joker": True,
        "target": 11,
        "stick_the_dealer": False,
        "canadian_loner": True,
        "defend_alone": True,
        "lead_left_of_loner": True,
    },
    "tournament": {"hands": 8},
    "three_players": {"players": 3},
    "two_players": {"players": 2},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    choices: ClassVar[Mapping[str, Sequence[int | str]]] = CHOICES
    refused: ClassVar[Sequence[tuple[str, str]]] = REFUSED
    presets: ClassVar[Mapping[str, dict[str, Any]]] = PRESETS
    # Those of Euchre's keys that another family does not have.
    lacks: ClassVar[Sequence[str]] = ()

    game: str = "euchre"
    target: int = 10
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    lead_left_of_loner: bool = False
    defend_alone: bool = False
    going_under: bool = False
    natural_trump: bool = False
    hands: int | None = None
    lone_march: int = 4
    lone_euchre: int = 2
    lone_must_march: bool = False
    loners: bool = True
    deck: int = 24
    joker: bool = False
    no_trump: bool = False
    partners_best: bool = False
    farmers_hand: str = "off"
    players: int = 4
    variant: Variant = field(init=False, repr=False, compare=False)

    def __new__(cls, **values: Any) -> "Rules":
        return object.__new__(FAMILIES[_checked(values["game"])] if "game" in values else cls)

    def __post_init__(self) -> None:
        for name, usual in _defaults(self.game).items():
            if (value := getattr(self, name)) is not usual:
                _check_value(name, value, self.choices.get(name, (False, True)))
        changed = self.to_dict()
        for one, other in (*self.refused, *(("game", name) for name in self.lacks)):
            if one in changed and other in changed:
                raise InvalidRules(N_("rules '{one}' and '{other}' cannot be combined"), one=one, other=other)
        object.__setattr__(self, "variant", self.make_variant())

    def make_variant(self) -> Variant:
        trumps = (*SUITS, NO_TRUMP) if self.no_trump else SUITS
        return Euchre.of(self.players, self.deck, self.joker, trumps)

    @property
    def may_go_alone(self) -> bool:
        return self.loners and self.players > 3

    @property
    def may_redeal(self) -> bool:
        return self.farmers_hand != "off"

    @property
    def hand_scores(self) -> frozenset[Score]:
        """The points, by side, that a hand can give. A redeal is no hand."""
        return frozenset(self.variant.hand_scores(self))

    def can_score(self, score: Sequence[int], hands: int) -> bool:
        """Whether the points of this many hands can add up to the score."""
        each = self.hand_scores
        least, most = min(map(min, each)), max(map(max, each))
        if len(score) != len(self.variant.no_score):
            return False
        if not all(least * hands <= points <= most * hands for points in score):
            return False

        # The scores within reach are the bits of one integer, since a long game has a great many.
        def bit(points: Sequence[int], floor: int) -> int:
            return sum((n - floor) * ((most - least) * hands + 1) ** side for side, n in enumerate(points))

        reach = 1
        for _ in range(hands):
            reach = reduce(or_, [reach << bit(points, least) for points in each])
        return bool(reach >> bit(score, least * hands) & 1)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """An absent key has its default; an unknown key is an error."""
        known = _defaults(_checked(values.get("game", STANDARD.game)))
        for key in values:
            if key not in known and key != "game":
                template = N_("unknown rule {name}; the rules are {names}")
                raise InvalidRules(template, name=repr(key[:40]), names=", ".join(known))
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        """Only what differs from the family's usual game."""
        defaults = _defaults(self.game).items()
        changed = {key: value for key, usual in defaults if (value := getattr(self, key)) != usual}
        return changed if type(self) is Rules else {"game": self.game, **changed}


# By the key `game`.
FAMILIES: dict[str, type[Rules]] = {"euchre": Rules}


def rule_book() -> dict[str, Any]:
    """What a form needs to offer the rules."""
    presets = {name: rules for family in FAMILIES.values() for name, rules in family.presets.items()}
    return {"defaults": DEFAULTS, "presets": presets, "refused": REFUSED, "choices": CHOICES}


def _checked(game: object) -> str:
    _check_value("game", game, tuple(FAMILIES))
    return str(game)


@cache
def _defaults(game: str) -> dict[str, Any]:
    return {each.name: each.default for each in fields(FAMILIES[game]) if each.init and each.name != "game"}


def _check_value(name: str, value: object, choices: Sequence[int | str]) -> None:
    if type(value) is type(choices[0]) and value in choices:
        return
    if isinstance(choices[0], bool):
        raise InvalidRules(N_("rule '{name}' must be true or false"), name=name)
    if isinstance(choices, range):
        template = N_("rule '{name}' must be a whole number from {least} to {most}")
        raise InvalidRules(template, name=name, least=choices[0], most=choices[-1])
    values = ", ".join(map(repr, choices))
    raise InvalidRules(N_("rule '{name}' must be one of {values}"), name=name, values=values)


DEFAULTS = _defaults("euchre")
STANDARD = Rules()
