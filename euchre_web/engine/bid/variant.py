"""Bid Euchre's deal, scoring and end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, cast

from euchre_web.engine.actions import MOON, Bid
from euchre_web.engine.bid.hand import BidHand
from euchre_web.engine.cards import Card
from euchre_web.engine.variant import Outcome, Rows, Score, Variant

if TYPE_CHECKING:
    from euchre_web.engine.bid.rules import BidRules
    from euchre_web.engine.deal import Deal
    from euchre_web.engine.rules import Rules

# Beyond what the longest game of moons can reach.
_MOST_POINTS = 9999


@dataclass(frozen=True)
class BidEuchre(Variant):
    tricks: int = 0

    @property
    def hand_size(self) -> int:
        return self.tricks

    @property
    def stake(self) -> float:
        return self.tricks / 2

    def deal_out(self, deck: Sequence[Card], dealer: int) -> tuple[Card, Rows, Sequence[Card]]:
        """One card at a time, from the dealer's left."""
        dealt, order = self.tricks * self.players, self.after(dealer)
        hands = tuple(tuple(deck[order.index(seat) : dealt : self.players]) for seat in self.seats)
        return "", hands, deck[dealt:]

    def start_hand(self, deal: "Deal", rules: "Rules") -> BidHand:
        return BidHand(cast("BidRules", rules), deal, deal.cards, "bid", self.left_of(deal.dealer))

    def score_for(self, rules: "BidRules", makers: int, tricks: int, bid: Bid) -> tuple[Outcome, Score]:
        """`makers` is a side, and `tricks` are theirs."""
        if isinstance(bid, int):
            outcome, points = ("made", tricks) if tricks >= bid else ("set", -bid)
        else:
            outcome, points = (
                (MOON, rules.moon_points) if tricks == self.tricks else ("set", -rules.moon_points)
            )
        return outcome, tuple(points if side == makers else self.tricks - tricks for side in (0, 1))

    def hand_scores(self, rules: "Rules") -> Iterator[Score]:
        rules = cast("BidRules", rules)
        bids: list[Bid] = [*range(rules.lowest_bid, self.tricks + 1), *[MOON] * rules.loners]
        for makers, tricks, bid in product((0, 1), range(self.tricks + 1), bids):
            yield self.score_for(rules, makers, tricks, bid)[1]
        if not rules.stick_the_dealer:
            yield self.no_score

    def start_scores(self, rules: "Rules") -> range:
        return range(-_MOST_POINTS, _MOST_POINTS + 1)

    def has_reached(self, score: Score, target: int) -> bool:
        return max(map(abs, score)) >= target
