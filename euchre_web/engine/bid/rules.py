"""Bid Euchre's house rules."""

from dataclasses import dataclass
from typing import ClassVar

from euchre_web.engine.actions import MOST_TRICKS
from euchre_web.engine.bid.variant import BidEuchre
from euchre_web.engine.cards import LOW_NO_TRUMP, NO_TRUMP, SUITS
from euchre_web.engine.errors import InvalidRules
from euchre_web.engine.rules import CHOICES, FAMILIES, Choices, Presets, Refused, Rules, check_value
from euchre_web.engine.variant import Variant
from euchre_web.words import N_

_FEWEST_TRICKS = 5
_BOTH_NO_TRUMPS = {"no_trump": True, "low_no_trump": True}


@dataclass(frozen=True, slots=True, kw_only=True)
class BidRules(Rules):
    choices: ClassVar[Choices] = {
        "target": range(1, 201),
        "hands": CHOICES["hands"],
        "players": (4, 6),
        "deck": (16, 20, 24, 28, 32),
        "packs": (1, 2),
        "min_bid": range(1, MOST_TRICKS + 1),
        "auction": ("once", "open"),
        "moon": range(1, 101),
        "moon_cards": range(4),
    }
    refused: ClassVar[Refused] = (
        ("hands", "target"),
        ("no_trump", "joker"),
        ("low_no_trump", "joker"),
        ("packs", "joker"),
    )
    presets: ClassVar[Presets] = {
        "bid": {"game": "bid", "no_trump": True},
        "double_deck": {
            "game": "bid",
            "packs": 2,
            **_BOTH_NO_TRUMPS,
            "auction": "open",
            "moon_cards": 3,
            "target": 52,
        },
        "six_handed_bid": {"game": "bid", "players": 6, "packs": 2, **_BOTH_NO_TRUMPS, "moon_cards": 2},
        "hasenpfeffer": {"game": "bid", "joker": True, "bid_suits": False, "loners": False, "target": 21},
    }
    lacks: ClassVar[tuple[str, ...]] = (
        *("canadian_loner", "lead_left_of_loner", "defend_alone", "going_under", "natural_trump"),
        *("lone_march", "lone_euchre", "lone_must_march", "partners_best", "farmers_hand"),
    )

    game: str = "bid"
    target: int = 32
    packs: int = 1
    kitty: bool = False
    min_bid: int | None = None
    auction: str = "once"
    bid_suits: bool = True
    low_no_trump: bool = False
    moon: int | None = None
    moon_cards: int = 0

    @property
    def usual_deck(self) -> int:
        return 24

    @property
    def lowest_bid(self) -> int:
        return self.min_bid or (self.variant.hand_size + 1) // 2

    @property
    def moon_points(self) -> int:
        return self.moon or 2 * self.variant.hand_size

    def make_variant(self) -> Variant:
        tricks = (self.deck * self.packs + self.joker) // self.players - self.kitty
        if not _FEWEST_TRICKS <= tricks <= MOST_TRICKS:
            template = N_(
                "rules 'players', 'deck', 'packs' and 'kitty' give {count} tricks; "
                "a hand must have from {least} to {most}"
            )
            raise InvalidRules(template, count=tricks, least=_FEWEST_TRICKS, most=MOST_TRICKS)
        if self.min_bid:
            check_value("min_bid", self.min_bid, range(1, tricks + 1))
        trumps = (*SUITS, *NO_TRUMP * self.no_trump, *LOW_NO_TRUMP * self.low_no_trump)
        return BidEuchre.of(self.players, self.deck, self.joker, trumps, self.packs, tricks)


FAMILIES["bid"] = BidRules
