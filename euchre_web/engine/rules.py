"""The house rules. Each default is the standard game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from euchre_web.engine.errors import InvalidRules
from euchre_web.engine.variant import Variant, variant_of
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

    def __post_init__(self) -> None:
        for name, usual in DEFAULTS.items():
            if (value := getattr(self, name)) is not usual:
                _check_value(name, value)
        changed = self.to_dict()
        for one, other in REFUSED:
            if one in changed and other in changed:
                raise InvalidRules(N_("rules '{one}' and '{other}' cannot be combined"), one=one, other=other)
        object.__setattr__(self, "variant", variant_of(self.players, self.deck, self.joker, self.no_trump))

    @property
    def may_go_alone(self) -> bool:
        return self.loners and self.players == 4

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """An absent key has its default; an unknown key is an error."""
        for key in values:
            if key not in DEFAULTS:
                error = InvalidRules(N_("there is no house rule called {name}"), name=repr(key[:40]))
                raise error.tersely(f"unknown rule {key[:40]!r}; the rules are {', '.join(DEFAULTS)}")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        """Only what differs from the standard game."""
        return {key: getattr(self, key) for key, usual in DEFAULTS.items() if getattr(self, key) != usual}


def _check_value(name: str, value: object) -> None:
    choices = CHOICES.get(name, (False, True))
    if type(value) is type(choices[0]) and value in choices:
        return
    if name not in CHOICES:
        raise InvalidRules(N_("rule '{name}' must be true or false"), name=name)
    if isinstance(choices, range):
        template = N_("rule '{name}' must be a whole number from {least} to {most}")
        raise InvalidRules(template, name=name, least=choices[0], most=choices[-1])
    raise InvalidRules(N_("rule '{name}' must be one of {values}"), name=name, values=repr(choices)[1:-1])


DEFAULTS: dict[str, Any] = {each.name: each.default for each in fields(Rules) if each.init}
# The released switches, which combine freely.
SWITCHES = tuple(DEFAULTS)[1:7]
STANDARD = Rules()
