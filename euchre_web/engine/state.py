"""What a hand is at one moment. `legality` says what may follow, and `play` makes it happen."""

from typing import Literal, NamedTuple, TypeAlias

from euchre_web.engine.cards import Card, Suit, power, suit_of
from euchre_web.engine.deal import Deal
from euchre_web.engine.rules import Rules
from euchre_web.engine.variant import Result

Phase: TypeAlias = Literal["blind", "order", "call", "defend", "discard", "give", "play", "over"]
# "up": still on offer. "left": ordered, but the dealer sits out.
UpCardFate: TypeAlias = Literal["up", "taken", "turned_down", "left"]
# Plain pairs, so that a view goes to JSON as it is.
Play: TypeAlias = tuple[int, Card]
Trick: TypeAlias = tuple[Play, ...]


def winning_play(trick: Trick, trump: Suit) -> Play:
    """The seat and card that hold a trick so far."""
    led = suit_of(trick[0][1], trump)
    return max(trick, key=lambda play: power(play[1], trump, led))


class Hand(NamedTuple):
    rules: Rules
    deal: Deal
    held: tuple[tuple[Card | None, ...], ...]
    phase: Phase
    turn: int | None
    actions: tuple[str, ...] = ()
    actors: tuple[int, ...] = ()
    up_card_fate: UpCardFate = "up"
    trump: Suit | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    sitting_out: tuple[int, ...] = ()
    swapper: int | None = None
    swapped: tuple[Card, ...] = ()
    discard: Card | None = None  # the dealer's, for the up-card
    giver: int | None = None  # the loner's partner, once it has handed over a card
    gift: Card | None = None
    second_discard: Card | None = None  # the loner's, for the gift
    # After a bare `discard` or `give`, a seat's `held` keeps one entry too many, until the play shows which.
    unsure: tuple[int, ...] = ()
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    trick_winners: tuple[int, ...] = ()
    played: tuple[Card, ...] = ()

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def led_suit(self) -> Suit | None:
        return suit_of(self.trick[0][1], self.trump) if self.trick else None

    @property
    def dealer_is_stuck(self) -> bool:
        return self.phase == "call" and self.turn == self.dealer and self.rules.stick_the_dealer

    @property
    def redealt(self) -> bool:
        return self.actions[-1:] == ("redeal",)

    @property
    def discard_unknown(self) -> bool:
        return self.dealer in self.unsure and self.up_card_fate == "taken" and self.discard is None

    @property
    def card_counts(self) -> tuple[int, ...]:
        return tuple(len(held) - self.unsure.count(seat) for seat, held in enumerate(self.held))

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(map(self.trick_winners.count, self.rules.variant.seats))

    def knows_cards_of(self, seat: int) -> bool:
        return None not in self.held[seat] and seat not in self.unsure

    @property
    def result(self) -> Result | None:
        return self.rules.variant.result(self) if self.phase == "over" else None
