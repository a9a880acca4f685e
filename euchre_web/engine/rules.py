"""The house rules. Each default is the standard game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from euchre_web.engine.errors import InvalidRules
from euchre_web.engine.variant import FOUR_HANDED, Variant
from euchre_web.words import N_

MAX_TARGET = 25
MAX_HANDS = 48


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

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise InvalidRules(N_("rule 'target' must be a whole number from 1 to {most}"), most=MAX_TARGET)
        if self.hands is not None:
            if type(self.hands) is not int or not 1 <= self.hands <= MAX_HANDS:
                template = N_("rule '{name}' must be a whole number from {least} to {most}")
                raise InvalidRules(template, name="hands", least=1, most=MAX_HANDS)
            if self.target != 10:
                raise InvalidRules(
                    N_("rules '{one}' and '{other}' cannot be combined"), one="hands", other="target"
                )
        for name in SWITCHES:
            if type(getattr(self, name)) is not bool:
                raise InvalidRules(N_("rule '{name}' must be true or false"), name=name)

    @property
    def variant(self) -> Variant:
        return FOUR_HANDED

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """An absent key has its default; an unknown key is an error."""
        for key in values:
            if key not in _DEFAULTS:
                error = InvalidRules(N_("there is no house rule called {name}"), name=repr(key[:40]))
                raise error.tersely(f"unknown rule {key[:40]!r}; the rules are {', '.join(_DEFAULTS)}")
        return cls(**values)

    def to_dict(self) -> dict[str, int | bool]:
        """Only what differs from the standard game."""
        return {key: getattr(self, key) for key, usual in _DEFAULTS.items() if getattr(self, key) != usual}


_DEFAULTS = {field.name: field.default for field in fields(Rules)}
SWITCHES = tuple(name for name in _DEFAULTS if type(_DEFAULTS[name]) is bool)
STANDARD = Rules()
