"""How a hand of Bid Euchre gets from the deal to the first lead."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations
from typing import TYPE_CHECKING, Self, cast

from euchre_web.engine.actions import MOON, Action
from euchre_web.engine.bid import auction
from euchre_web.engine.cards import Card, suit_of
from euchre_web.engine.state import Hand, Seen
from euchre_web.engine.variant import Result

if TYPE_CHECKING:
    from euchre_web.engine.bid.rules import BidRules
    from euchre_web.engine.bid.variant import BidEuchre


@dataclass(frozen=True)
class BidHand(Hand):
    """`bid` is the highest so far. There is no `maker` and no `trump` until the auction has ended."""

    rules: "BidRules"
    passed: tuple[int, ...] = ()
    gifts: tuple[tuple[int, Card | None], ...] = ()  # each with its giver
    discards: tuple[Card, ...] = ()  # those that are known

    legal_bids = auction.legal_bids
    bid_refusal = auction.bid_refusal

    def scored(self, tricks: tuple[int, ...]) -> Result:
        variant = cast("BidEuchre", self.rules.variant)
        if self.maker is None or self.bid is None:
            return Result("passed", tricks, variant.no_score)
        makers = variant.sides[self.maker]
        outcome, points = variant.score_for(self.rules, makers, tricks[makers], self.bid)
        return Result(outcome, tricks, points)

    def whereabouts(self, viewer: int) -> tuple[tuple[Card, ...], Seen]:
        if viewer == self.maker:
            return self.discards, ()
        if not (given := Counter(card for giver, card in self.gifts if giver == viewer and card)):
            return (), ()
        return (), tuple((card, self.maker) for card in (given - Counter(self._makers_plays)).elements())

    def after(self, seat: int, action: Action) -> Self:
        match action.verb:
            case "pass":
                return self.changed(passed=(*self.passed, seat))._next_bidder(seat)
            case "bid":
                return self.changed(bid=action.bid)._next_bidder(seat)
            case "call":
                return self.changed(trump=action.suit)._take_kitty(seat)
            case "discard":
                return self.put_down(seat, action).changed(discards=self.discards + action.cards)._exchange()
        assert self.maker is not None
        hand, gift = self.put_down(seat, action), action.cards[0] if action.cards else None
        held = hand.exchanged(self.maker, give=(), take=(gift,))
        return hand.changed(held=held, gifts=(*self.gifts, (seat, gift)))._exchange()

    def _next_bidder(self, seat: int) -> Self:
        variant = self.rules.variant
        bidder, bid = auction.high_bid(self.actions, self.actors) or (None, None)
        waiting = [other for other in variant.after(seat) if other != bidder and other not in self.passed]
        if waiting and self.bid != MOON and (self.rules.auction == "open" or seat != self.dealer):
            return self.changed(turn=waiting[0])
        if bidder is None or bid is None:
            return self.changed(phase="over", turn=None)
        resting = variant.resting_for(bidder) if self.bid == MOON else ()
        hand = self.changed(maker=bidder, trump=bid.suit, alone=self.bid == MOON, sitting_out=resting)
        return hand._take_kitty(bidder) if bid.suit else hand.changed(phase="call", turn=bidder)

    def _take_kitty(self, maker: int) -> Self:
        held = self.exchanged(maker, give=(), take=self.deal.kitty)
        return self.changed(held=held, kitty_taker=maker if self.deal.kitty else None)._exchange()

    def _exchange(self) -> Self:
        assert self.maker is not None
        if self.alone and len(self.gifts) < self.rules.moon_cards:
            return self.changed(phase="give", turn=self.sitting_out[len(self.gifts) % len(self.sitting_out)])
        has_too_many = self.card_counts[self.maker] > self.rules.variant.hand_size
        return self.changed(phase="discard" if has_too_many else "play", turn=self.maker)

    @property
    def _makers_plays(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for seat, card in trick if seat == self.maker]

    # Cards that a record or a view does not name

    def could_hold(self, seat: int, card: Card) -> bool:
        """A card that turns up too often must be one that a partner gave the loner unseen."""
        if all(gift for _, gift in self.gifts):
            return self.unplaced(card) > self.discards.count(card)
        placed = Counter((card, *self.played, *self.discards, *filter(None, sum(self.held, ()))))
        if not (extra := placed - Counter(self.rules.variant.deck)):
            return True
        makers = Counter((*self._makers_plays, *self.discards, *[card] * (seat == self.maker)))
        return extra <= makers and self._may_be_gifts(list(extra.elements()))

    def _may_be_gifts(self, cards: list[Card]) -> bool:
        givers = [giver for giver, gift in self.gifts if gift is None]
        theirs = Counter((giver, card) for giver in {*givers} for card in self.held[giver])
        return any(
            Counter(zip(each, cards, strict=True)) <= theirs for each in permutations(givers, len(cards))
        )

    def learning_from(self, seat: int, card: Card) -> Self:
        """A maker who shows void must have discarded what it was known to have in that suit."""
        if suit_of(card, self.trump) == self.led_suit or not (gone := tuple(self.followers(seat))):
            return self
        unsure = tuple((Counter(self.unsure) - Counter({seat: len(gone)})).elements())
        return self.changed(held=self.exchanged(seat, gone), unsure=unsure, discards=self.discards + gone)
