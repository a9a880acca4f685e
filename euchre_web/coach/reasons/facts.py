"""What a seat can be sure of. An unseen card is taken to be wherever it would do most harm."""

from collections.abc import Container, Iterable
from functools import cached_property

from euchre_web.bots.inference import Inference, is_ally, is_ours, points_needed
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import SUITS, Card, Suit, power, sort_cards
from euchre_web.engine.state import winning_play


def suits_bid_by(view: SeatView, seats: Container[int]) -> set[Suit | None]:
    """In an auction."""
    said = zip(view.actors, view.history, strict=True)
    return {parse_action(action).suit for seat, action in said if seat in seats and action.startswith("bid")}


class Holding(Inference):
    """A seat's cards with one suit as trump, the strongest first."""

    def __init__(self, view: SeatView, trump: Suit) -> None:
        self.trump, self.has_trump = trump, trump in SUITS
        self.picks_up = view.phase == "order" and view.seat == view.dealer
        cards = (*view.cards, view.up_card) if self.picks_up else view.cards
        super().__init__(view, trump, sort_cards(cards, trump))
        self.trumps = self.in_suit(trump)
        self.side = [card for card in self.cards if card not in self.trumps]
        self.aces = [card for card in self.side if card[0] == "A"]
        self.we_need, self.they_need = points_needed(view)
        # Among three, the defenders take tricks together.
        self.partners = [seat for seat in self.variant.seats if seat != view.seat and is_ally(view, seat)]

    @cached_property
    def sure_tricks(self) -> list[Card]:
        """The cards that the seat can win with by leading them now, one after another."""
        sure = self._run_in(self.trump) if self.has_trump else []
        if len(sure) >= len(self.unseen_in(self.trump)):
            sure += [card for suit in SUITS if suit != self.trump for card in self._run_in(suit)]
        return sure

    def _run_in(self, suit: Suit) -> list[Card]:
        """The top cards of a suit, and the rest too if those draw all that is out."""
        tops = [card for card in self.in_suit(suit) if not self.above(card)]
        return self.in_suit(suit) if len(tops) >= len(self.unseen_in(suit)) else tops

    def without(self, card: Card) -> list[Card]:
        """What is held once one copy of the card is gone."""
        place = self.cards.index(card)
        return [*self.cards[:place], *self.cards[place + 1 :]]

    def is_lowest(self, card: Card, among: Iterable[Card]) -> bool:
        return self.height(card) == min(map(self.height, among))

    def frees_suit(self, card: Card) -> bool:
        """Parting with it leaves a side suit to be trumped, and a trump to do it with."""
        suit = self.suit(card)
        can_be_led = bool(self.unseen_in(suit))
        return bool(self.trumps) and suit != self.trump and self.in_suit(suit) == [card] and can_be_led


class Table(Holding):
    """The position once trump is made."""

    def __init__(self, view: SeatView) -> None:
        assert view.trump is not None and view.maker is not None
        super().__init__(view, view.trump)
        self.maker = view.maker
        self.we_made = is_ours(view, view.maker)
        self.options = [action.partition(" ")[2] for action in view.legal]
        self.our_tricks = sum(is_ally(view, winner) for winner in view.trick_winners)
        done = {view.seat, *view.sitting_out, *(seat for seat, _ in view.trick)}
        self.still_to_play = [seat for seat in self.variant.seats if seat not in done]

    @property
    def tricks_wanted(self) -> int:
        """After an auction: how many more the seat's side needs to make the bid, or to set it."""
        size, bid = self.variant.hand_size, self.view.bid
        contract = bid if isinstance(bid, int) else size
        return (contract if self.we_made else size - contract + 1) - self.our_tricks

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
        return winning_play(self.view.trick, self.trump)[0] in self.partners

    def goes_ahead(self, card: Card) -> bool:
        return winning_play((*self.view.trick, (self.view.seat, card)), self.trump)[0] == self.view.seat

    def threats(self, card: Card) -> set[Card]:
        """The cards that beat it, and that an opponent who is still to play may have."""
        led = self.led if self.view.trick else self.suit(card)
        return {
            other
            for seat in self.still_to_play
            if seat in self.opponents
            for other in self.could_hold(seat)
            if power(other, self.trump, led) > power(card, self.trump, led)
        }

    def is_safe(self, card: Card) -> bool:
        return not self.threats(card)
