"""What a seat can be sure of about the cards. The rules of thumb, the search and the coach all ask here."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from euchre_web.engine import SeatView
from euchre_web.engine.cards import LOW_NO_TRUMP, Card, Suit, power, rank_of, suit_of


class Inference:
    """`trump` may be a suit that the seat only thinks of making, and `cards` what it would then hold."""

    def __init__(self, view: SeatView, trump: Suit | None, cards: Iterable[Card] | None = None) -> None:
        self.view, self.variant, self._trump = view, view.rules.variant, trump
        self.cards = tuple(view.cards if cards is None else cards)
        seen = {*self.cards, *view.played, *view.out}
        self.unseen = [card for card in self.variant.deck if card not in seen]
        if self.variant.packs > 1:
            left = Counter(self.variant.deck) - Counter(self.cards + view.played + view.out)
            self.unseen = list(left.elements())

    @property
    def opponents(self) -> list[int]:
        """Those on the other side of this hand's tricks who do not sit out."""
        others = self.variant.opponents_of(self.view.seat)
        return [seat for seat in others if seat not in self.view.sitting_out and not is_ally(self.view, seat)]

    @cached_property
    def voids(self) -> set[tuple[int, Suit]]:
        """Each seat and suit that it has failed to follow."""
        return {
            (seat, self.suit(trick[0][1]))
            for trick in (*self.view.tricks, self.view.trick)
            for seat, card in trick
            if self.suit(card) != self.suit(trick[0][1])
        }

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self._trump)

    def height(self, card: Card) -> int:
        """Side cards by rank, then trumps in their order. At low no trump, the lowest card stands highest."""
        if self._trump == LOW_NO_TRUMP:
            return -rank_of(card)
        return (self._trump and power(card, self._trump, self._trump)) or rank_of(card)

    def in_suit(self, suit: Suit) -> list[Card]:
        return [card for card in self.cards if self.suit(card) == suit]

    def unseen_in(self, suit: Suit) -> list[Card]:
        return [card for card in self.unseen if self.suit(card) == suit]

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that outrank it."""
        return [other for other in self.unseen_in(self.suit(card)) if self.height(other) > self.height(card)]

    def could_hold(self, seat: int | None) -> list[Card]:
        return [
            card
            for card in self.unseen
            if (seat, self.suit(card)) not in self.voids
            and (card != self.view.up_card or seat == self.view.dealer)
        ]


def is_ours(view: SeatView, seat: int) -> bool:
    sides = view.rules.variant.sides
    return sides[seat] == sides[view.seat]


def is_ally(view: SeatView, seat: int) -> bool:
    """On the same side for this hand's tricks, as both defenders are among three players."""
    return is_ours(view, seat) or (view.rules.players == 3 and view.maker not in (None, seat, view.seat))


def points_needed(view: SeatView) -> tuple[int, int]:
    """By the seat's side, and by the nearest of the others. A game of set length is always far from won."""
    if view.rules.hands:
        return view.rules.target, view.rules.target
    others = list(view.score)
    ours = others.pop(view.rules.variant.sides[view.seat])
    return max(view.rules.target, max(others) + 1) - ours, max(view.rules.target, ours + 1) - max(others)
