"""The cards of one hand, as dealt."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from euchre_web.engine.actions import SWAP_SIZE
from euchre_web.engine.cards import Card, label
from euchre_web.engine.errors import InvalidDeal, Seat
from euchre_web.engine.variant import FOUR_HANDED, HAND_SIZE, PACKETS, Variant
from euchre_web.words import N_, Phrase


def not_a_card(text: object) -> InvalidDeal:
    return InvalidDeal(N_("{text} is not a card of this deck"), text=repr(text))


@dataclass(frozen=True, slots=True)
class Deal:
    """`None` is a card that is not known. `kitty` is the hidden cards, from the top."""

    dealer: int
    up_card: Card
    cards: tuple[tuple[Card | None, ...], ...]
    kitty: tuple[Card | None, ...] = ()
    variant: Variant = field(default=FOUR_HANDED, repr=False, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(tuple(held) for held in self.cards))
        object.__setattr__(self, "kitty", tuple(self.kitty) or (None,) * self.variant.kitty_size)
        self._check_shape()
        self._check_cards()
        # Going under takes a kitty of three whole, so only a larger one has an order, which is not guessed.
        if len(self.kitty) == SWAP_SIZE and len(unknown := self.unknown_cards) == self.kitty.count(None):
            object.__setattr__(self, "kitty", (*filter(None, self.kitty), *unknown))

    @property
    def unknown_cards(self) -> list[Card]:
        """Those whose place in the deal is not known."""
        known = {self.up_card}.union(self.kitty, *self.cards)
        return [card for card in self.variant.deck if card not in known]

    def _check_shape(self) -> None:
        seats, hidden = self.variant.seats, self.variant.kitty_size
        if type(self.dealer) is not int or self.dealer not in seats:
            error = InvalidDeal(N_("the dealer is not one of the players"))
            raise error.tersely(f"the dealer must be a seat from 0 to {seats[-1]}")
        if self.up_card is None:
            raise InvalidDeal(N_("the up-card must be known"))
        if len(self.cards) != len(seats):
            raise InvalidDeal(
                N_("a deal has {due} hands, not {count}"), due=len(seats), count=len(self.cards)
            )
        for seat, held in enumerate(self.cards):
            if len(held) != HAND_SIZE:
                template = N_("{seat} is dealt {count} cards, not {due}")
                raise InvalidDeal(template, seat=Seat(seat), count=len(held), due=HAND_SIZE)
        if len(self.kitty) != hidden:
            raise InvalidDeal(
                N_("the kitty hides {due} cards, not {count}"), due=hidden, count=len(self.kitty)
            )

    def _check_cards(self) -> None:
        seen: dict[Card, int] = {}
        for pile, cards in enumerate(((self.up_card,), self.kitty, *self.cards), -2):
            for card in cards:
                if card is None:
                    continue
                if card not in self.variant.deck:
                    raise not_a_card(card)
                if card in seen:
                    template = N_("{card} is there twice: {first} and {second}")
                    raise InvalidDeal(
                        template, card=label(card), first=_place(seen[card]), second=_place(pile)
                    )
                seen[card] = pile

    @classmethod
    def from_deck(cls, deck: Sequence[Card], dealer: int, variant: Variant = FOUR_HANDED) -> "Deal":
        """Deals from the top: three each from the dealer's left, then two each, then the up-card."""
        hands: list[list[Card]] = [[] for _ in variant.seats]
        top, seat = 0, dealer
        for packet in PACKETS:
            for _ in hands:
                seat = variant.left_of(seat)
                hands[seat] += deck[top : top + packet]
                top += packet
        kitty = tuple(deck[top + 1 :]) if variant.kitty_size > SWAP_SIZE else ()
        return cls(dealer, deck[top], tuple(map(tuple, hands)), kitty, variant)


def _place(pile: int) -> Phrase:
    if pile < 0:
        return Phrase((N_("the up-card"), N_("in the kitty"))[pile])
    return Phrase(N_("dealt to {seat}"), seat=Seat(pile))
