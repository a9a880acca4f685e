"""The house rules. Each default is the standard game.

`Rules` has Euchre's. Another family subclasses it with its own keys and defaults, and joins `FAMILIES`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, TypeAlias

from euchre_web.engine.cards import NO_TRUMP, SUITS
from euchre_web.engine.errors import InvalidRules
from euchre_web.engine.euchre.variant import Euchre
from euchre_web.engine.variant import Score, Variant
from euchre_web.words import N_

Choices: TypeAlias = Mapping[str, Sequence[int | str]]
Presets: TypeAlias = Mapping[str, dict[str, Any]]
# Of two keys, at most one may be changed. Any further items are the only values of the first that clash.
Refused: TypeAlias = Sequence[tuple[str, str, *tuple[int, ...]]]

MAX_TARGET = 25
_ABSENT: Any = object()

# The values of every rule that is not a switch.
CHOICES: Choices = {
    "target": range(1, MAX_TARGET + 1),
    "hands": range(1, 49),
    "lone_march": range(2, 9),
    "lone_euchre": range(2, 5),
    "deck": (24, 28, 32),
    "farmers_hand": ("off", "no_ace_no_face", "ace_no_face"),
    "players": (4, 6, 3, 2),
}
REFUSED: Refused = (
    ("hands", "target"),
    ("loners", "canadian_loner"),
    ("no_trump", "joker"),
    ("players", "canadian_loner"),
    ("players", "defend_alone"),
    ("players", "going_under", 6),
    ("players", "lead_left_of_loner", 3, 2),
    ("players", "partners_best"),
)
PRESETS: Presets = {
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
    "six_players": {"players": 6},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    choices: ClassVar[Choices] = CHOICES
    refused: ClassVar[Refused] = REFUSED
    presets: ClassVar[Presets] = PRESETS
    # Those of Euchre's keys that another family does not have.
    lacks: ClassVar[tuple[str, ...]] = ()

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
    deck: int = _ABSENT  # `usual_deck`
    joker: bool = False
    no_trump: bool = False
    partners_best: bool = False
    farmers_hand: str = "off"
    players: int = 4
    variant: Variant = field(init=False, repr=False, compare=False)

    def __new__(cls, **values: Any) -> "Rules":
        return object.__new__(FAMILIES[_checked(values["game"])] if "game" in values else cls)

    def __post_init__(self) -> None:
        if self.deck is _ABSENT:
            object.__setattr__(self, "deck", self.usual_deck)
        for name, usual in _defaults(self.game).items():
            if (value := getattr(self, name)) is usual:
                continue
            if name in self.lacks:
                _check_unchanged(self.game, name, value, usual)
            else:
                check_value(name, value, self.choices.get(name, (False, True)))
        changed = self.to_dict()
        for one, other, *only in self.refused:
            if one in changed and other in changed and (not only or changed[one] in only):
                raise InvalidRules(N_("rules '{one}' and '{other}' cannot be combined"), one=one, other=other)
        object.__setattr__(self, "variant", self.make_variant())

    @property
    def usual_deck(self) -> int:
        return 32 if self.players == 6 else 24

    def make_variant(self) -> Variant:
        if self.deck < self.usual_deck:
            raise InvalidRules(N_("rule 'deck' must be 32 when 'players' is 6"))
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
        """Whether the points of this many hands can add up to the score.

        With over a million scores to tell apart, any that is within the hands' extremes is allowed.
        """
        each = self.hand_scores
        least, most = min(map(min, each)), max(map(max, each))
        if len(score) != len(self.variant.no_score):
            return False
        if not all(least * hands <= points <= most * hands for points in score):
            return False
        if len(score) == 2 and (most - least) * hands > 1000:
            return True

        # The scores within reach are the bits of one integer, since a long game has a great many.
        def bit(points: Sequence[int], floor: int) -> int:
            return sum((n - floor) * ((most - least) * hands + 1) ** side for side, n in enumerate(points))

        reach = 1
        for _ in range(hands):
            reach = reduce(or_, [reach << bit(points, least) for points in each])
        return bool(reach >> bit(score, least * hands) & 1)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """An absent key has its default. An unknown key is an error, as is another game's if changed."""
        game = _checked(values.get("game", STANDARD.game))
        known = _defaults(game)
        for key in [key for key in values if key not in known and key != "game"]:
            if not (usual := [_defaults(other)[key] for other in FAMILIES if key in _defaults(other)]):
                template = N_("unknown rule {name}; the rules are {names}")
                raise InvalidRules(template, name=repr(key[:40]), names=", ".join(keys_of(game)))
            _check_unchanged(game, key, values[key], usual[0])
        return FAMILIES[game](**{key: value for key, value in values.items() if key in known})

    def to_dict(self) -> dict[str, Any]:
        """Only what differs from the family's usual game."""
        defaults = (_defaults(self.game) | {"deck": self.usual_deck}).items()
        changed = {key: value for key, usual in defaults if (value := getattr(self, key)) != usual}
        return changed if type(self) is Rules else {"game": self.game, **changed}


# By the key `game`.
FAMILIES: dict[str, type[Rules]] = {"euchre": Rules}


def all_presets() -> dict[str, dict[str, Any]]:
    return {name: rules for family in FAMILIES.values() for name, rules in family.presets.items()}


def keys_of(game: str) -> dict[str, Any]:
    """A family's keys, with their defaults."""
    return {key: usual for key, usual in _defaults(game).items() if key not in FAMILIES[game].lacks}


def rule_book() -> dict[str, Any]:
    """What a form needs to offer the rules, as JSON values."""

    def written(values: Sequence[int | str]) -> object:
        return {"least": values[0], "most": values[-1]} if isinstance(values, range) else values

    games = {
        game: {
            "defaults": keys_of(game),
            "choices": {key: written(values) for key, values in family.choices.items()},
            "refused": family.refused,
        }
        for game, family in FAMILIES.items()
    }
    return {"presets": all_presets(), "games": games}


def _checked(game: object) -> str:
    check_value("game", game, tuple(FAMILIES))
    return str(game)


@cache
def _defaults(game: str) -> dict[str, Any]:
    keys = (each for each in fields(FAMILIES[game]) if each.init and each.name != "game")
    return {each.name: each.default for each in keys} | {"deck": 24}


def _check_unchanged(game: str, name: str, value: object, usual: object) -> None:
    if type(value) is not type(usual) or value != usual:
        raise InvalidRules(
            N_("rule '{name}' cannot be changed when 'game' is '{game}'"), name=name, game=game
        )


def check_value(name: str, value: object, choices: Sequence[int | str]) -> None:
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
