"""The cards of one hand, as dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from euchre_web.engine.cards import DECK, Card, label
from euchre_web.engine.errors import InvalidDeal
from euchre_web.engine.seats import SEATS

PACKETS = (3, 2)
HAND_SIZE = sum(PACKETS)
KITTY_SIZE = len(DECK) - HAND_SIZE * len(SEATS) - 1


@dataclass(frozen=True, slots=True)
class Deal:
    """`None` is a card that is not known. `kitty` is the hidden cards; it is worked out when it can be."""

    dealer: int
    up_card: Card
    cards: tuple[tuple[Card | None, ...], ...]
    kitty: tuple[Card | None, ...] = (None,) * KITTY_SIZE

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(tuple(held) for held in self.cards))
        self._check_shape()
        seen = self._known_cards()
        unseen = [card for card in DECK if card not in seen]
        kitty = tuple(self.kitty)
        if len(unseen) == kitty.count(None):
            kitty = (*(card for card in kitty if card), *unseen)
        object.__setattr__(self, "kitty", kitty)

    def _check_shape(self) -> None:
        if type(self.dealer) is not int or self.dealer not in SEATS:
            raise InvalidDeal(f"the dealer must be a seat from 0 to {SEATS[-1]}")
        if self.up_card is None:
            raise InvalidDeal("the up-card must be known")
        if len(self.cards) != len(SEATS):
            raise InvalidDeal(f"a deal has {len(SEATS)} hands, not {len(self.cards)}")
        for seat, held in enumerate(self.cards):
            if len(held) != HAND_SIZE:
                raise InvalidDeal(f"seat {seat} is dealt {len(held)} cards, not {HAND_SIZE}")
        if len(self.kitty) != KITTY_SIZE:
            raise InvalidDeal(f"the kitty hides {KITTY_SIZE} cards, not {len(self.kitty)}")

    def _known_cards(self) -> dict[Card, str]:
        places = [("the up-card", (self.up_card,)), ("in the kitty", self.kitty)]
        places += [(f"dealt to seat {seat}", held) for seat, held in enumerate(self.cards)]
        seen: dict[Card, str] = {}
        for place, cards in places:
            for card in cards:
                if card is None:
                    continue
                if card not in DECK:
                    raise InvalidDeal(f"{card!r} is not a card of this deck")
                if card in seen:
                    raise InvalidDeal(f"{label(card)} is there twice: {seen[card]} and {place}")
                seen[card] = place
        return seen

    @classmethod
    def from_deck(cls, deck: Sequence[Card], dealer: int) -> "Deal":
        """Deals from the top: three each from the dealer's left, then two each, then the up-card."""
        hands: list[list[Card]] = [[] for _ in SEATS]
        top = 0
        for packet in PACKETS:
            for step in SEATS:
                hands[(dealer + 1 + step) % len(SEATS)] += deck[top : top + packet]
                top += packet
        return cls(dealer, deck[top], tuple(tuple(held) for held in hands))
