"""The cards of one hand, as dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from euchre_web.engine.cards import Card, label
from euchre_web.engine.errors import InvalidDeal, Seat
from euchre_web.engine.rules import STANDARD
from euchre_web.engine.variant import Variant
from euchre_web.words import N_, Phrase


def not_a_card(text: object) -> InvalidDeal:
    return InvalidDeal(N_("{text} is not a card of this deck"), text=repr(text))


@dataclass(frozen=True, slots=True)
class Deal:
    """`None` is a card that is not known. `kitty` is the hidden cards, from the top."""

    dealer: int
    up_card: Card  # empty in a family that has none
    cards: tuple[tuple[Card | None, ...], ...]
    kitty: tuple[Card | None, ...] = ()
    variant: Variant = field(default=STANDARD.variant, repr=False, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(tuple(held) for held in self.cards))
        object.__setattr__(self, "kitty", tuple(self.kitty) or (None,) * self.variant.kitty_size)
        self._check_shape()
        self._check_cards()
        if not self.kitty_has_order and len(unknown := self.unknown_cards) == self.kitty.count(None):
            object.__setattr__(self, "kitty", (*filter(None, self.kitty), *unknown))

    @classmethod
    def from_deck(cls, deck: Sequence[Card], dealer: int, variant: Variant = STANDARD.variant) -> "Deal":
        up_card, cards, kitty = variant.deal_out(deck, dealer)
        is_kept = len(kitty) > variant.kitty_taken or not up_card
        return cls(dealer, up_card, cards, tuple(kitty) if is_kept else (), variant)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any], variant: Variant) -> "Deal":
        """Other keys are ignored."""
        up_card, kitty = values.get("up_card", ""), values.get("kitty", ())
        return cls(values["dealer"], up_card, values["cards"], kitty, variant)

    def to_dict(self) -> dict[str, Any]:
        """The stored form."""
        up_card = {"up_card": self.up_card} if self.up_card else {}
        return {"dealer": self.dealer, **up_card, "cards": self.cards, "kitty": self.kitty}

    @property
    def kitty_has_order(self) -> bool:
        """A kitty that can only be taken whole has none, and so follows from the other cards."""
        return len(self.kitty) > self.variant.kitty_taken

    @property
    def unknown_cards(self) -> list[Card]:
        """Those whose place in the deal is not known."""
        left: Counter[Any] = Counter(self.variant.deck)
        left.subtract(card for pile in self._piles for card in pile)
        return list(left.elements())

    @property
    def _piles(self) -> tuple[tuple[Card | None, ...], ...]:
        return (self.up_card,) * self.variant.has_up_card, self.kitty, *self.cards

    def _check_shape(self) -> None:
        seats, hidden, size = self.variant.seats, self.variant.kitty_size, self.variant.hand_size
        if type(self.dealer) is not int or self.dealer not in seats:
            template = N_("the dealer must be from {first} to {last}")
            raise InvalidDeal(template, first=Seat(0), last=Seat(seats[-1]))
        if self.variant.has_up_card and not self.up_card:
            raise InvalidDeal(N_("the up-card must be known"))
        if self.up_card and not self.variant.has_up_card:
            raise InvalidDeal(N_("the deal is for another kind of Euchre"))
        if len(self.cards) != len(seats):
            raise InvalidDeal(
                N_("a deal has {due} hands, not {count}"), due=len(seats), count=len(self.cards)
            )
        for seat, held in enumerate(self.cards):
            if len(held) != size:
                template = N_("{seat} is dealt {count} cards, not {due}")
                raise InvalidDeal(template, seat=Seat(seat), count=len(held), due=size)
        if len(self.kitty) != hidden:
            raise InvalidDeal(
                N_("the kitty hides {due} cards, not {count}"), due=hidden, count=len(self.kitty)
            )

    def _check_cards(self) -> None:
        places: dict[Card, list[int]] = {}
        for pile, cards in enumerate(self._piles, -2):
            for card in cards:
                if card is None:
                    continue
                if card not in self.variant.deck:
                    raise not_a_card(card)
                if len(earlier := places.setdefault(card, [])) == self.variant.packs:
                    template = N_("{card} is there twice: {first} and {second}")
                    if len(earlier) > 1:
                        template = N_("{card} is there too often: {first} and {second}")
                    raise InvalidDeal(
                        template, card=label(card), first=_place(earlier[0]), second=_place(pile)
                    )
                earlier.append(pile)


def _place(pile: int) -> Phrase:
    if pile < 0:
        return Phrase((N_("the up-card"), N_("in the kitty"))[pile])
    return Phrase(N_("dealt to {seat}"), seat=Seat(pile))
