"""What a seat can be sure of. An unseen card is taken to be wherever it would do most harm."""

from collections.abc import Iterable
from functools import cached_property

from euchre_web.engine import SeatView
from euchre_web.engine.cards import DECK, RANKS, Card, Suit, power, sort_cards, suit_of
from euchre_web.engine.seats import SEATS, partner_of, team_of
from euchre_web.engine.state import winning_play


class Holding:
    """A seat's cards with one suit as trump."""

    def __init__(self, view: SeatView, trump: Suit) -> None:
        self.view = view
        self.trump = trump
        self.picks_up = view.phase == "order" and view.seat == view.dealer
        self.cards = sort_cards((*view.cards, view.up_card) if self.picks_up else view.cards, trump)
        self.unseen = [card for card in DECK if card not in (*self.cards, *view.played, *view.out)]
        self.trumps = self.in_suit(trump)
        self.side = [card for card in self.cards if card not in self.trumps]
        self.aces = [card for card in self.side if card[0] == "A"]
        team = team_of(view.seat)
        self.we_need = view.rules.target - view.score[team]
        self.they_need = view.rules.target - view.score[1 - team]
        self.opponents = [s for s in SEATS if team_of(s) != team and s not in view.sitting_out]

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def in_suit(self, suit: Suit) -> list[Card]:
        """Highest first."""
        return [card for card in self.cards if self.suit(card) == suit]

    def height(self, card: Card) -> int:
        """Side cards by rank, then trumps in their order."""
        return power(card, self.trump, self.trump) or RANKS.index(card[0])

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that outrank it."""
        rivals = (other for other in self.unseen if self.suit(other) == self.suit(card))
        return [other for other in rivals if self.height(other) > self.height(card)]

    def is_lowest(self, card: Card, among: Iterable[Card]) -> bool:
        return self.height(card) == min(map(self.height, among))

    def frees_suit(self, card: Card) -> bool:
        """Parting with it leaves a side suit to be trumped, and a trump to do it with."""
        suit = self.suit(card)
        can_be_led = any(self.suit(other) == suit for other in self.unseen)
        return bool(self.trumps) and suit != self.trump and self.in_suit(suit) == [card] and can_be_led


class Table(Holding):
    """The position once trump is made."""

    def __init__(self, view: SeatView) -> None:
        assert view.trump is not None and view.maker is not None
        super().__init__(view, view.trump)
        self.maker = view.maker
        self.partner = partner_of(view.seat)
        self.we_made = team_of(view.maker) == team_of(view.seat)
        self.options = [action.partition(" ")[2] for action in view.legal]
        self.our_tricks = sum(team_of(winner) == team_of(view.seat) for winner in view.trick_winners)
        done = {view.seat, *view.sitting_out, *(seat for seat, _ in view.trick)}
        self.still_to_play = [seat for seat in SEATS if seat not in done]

    @cached_property
    def voids(self) -> set[tuple[int, Suit]]:
        """Each seat and suit that it has failed to follow."""
        return {
            (seat, self.suit(trick[0][1]))
            for trick in (*self.view.tricks, self.view.trick)
            for seat, card in trick
            if self.suit(card) != self.suit(trick[0][1])
        }

    def could_hold(self, seat: int) -> list[Card]:
        return [
            card
            for card in self.unseen
            if (seat, self.suit(card)) not in self.voids
            and (card != self.view.up_card or seat == self.view.dealer)
        ]

    def could_trump(self, seat: int) -> bool:
        playing = seat not in self.view.sitting_out
        return playing and any(self.suit(card) == self.trump for card in self.could_hold(seat))

    def was_led(self, suit: Suit) -> bool:
        return any(self.suit(trick[0][1]) == suit for trick in self.view.tricks)

    @property
    def led(self) -> Suit:
        return self.suit(self.view.trick[0][1])

    @property
    def winning_card(self) -> Card:
        return winning_play(self.view.trick, self.trump)[1]

    @property
    def partner_is_winning(self) -> bool:
        return winning_play(self.view.trick, self.trump)[0] == self.partner

    def goes_ahead(self, card: Card) -> bool:
        return winning_play((*self.view.trick, (self.view.seat, card)), self.trump)[1] == card

    def is_safe(self, card: Card) -> bool:
        """No opponent who is still to play can have a card that beats it."""
        led = self.led if self.view.trick else self.suit(card)
        return not any(
            power(other, self.trump, led) > power(card, self.trump, led)
            for seat in self.still_to_play
            if seat in self.opponents
            for other in self.could_hold(seat)
        )
