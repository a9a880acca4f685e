"""Euchre's deal and scoring."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING

from euchre_web.engine.actions import SWAP_SIZE
from euchre_web.engine.cards import BENNY, Card
from euchre_web.engine.euchre.hand import EuchreHand
from euchre_web.engine.variant import Outcome, Rows, Score, Variant

if TYPE_CHECKING:
    from euchre_web.engine.deal import Deal
    from euchre_web.engine.rules import Rules

_PACKETS = (3, 2)


class Euchre(Variant):
    hand_size = sum(_PACKETS)
    has_up_card = True
    kitty_taken = SWAP_SIZE

    def deal_out(self, deck: Sequence[Card], dealer: int) -> tuple[Card, Rows, Sequence[Card]]:
        """Three each from the dealer's left, then two each, then the up-card."""
        hands: list[list[Card]] = [[] for _ in self.seats]
        top = 0
        for packet, seat in product(_PACKETS, self.after(dealer)):
            hands[seat] += deck[top : top + packet]
            top += packet
        return deck[top], tuple(map(tuple, hands)), deck[top + 1 :]

    def start_hand(self, deal: "Deal", rules: "Rules") -> EuchreHand:
        phase, turn = (
            ("blind", deal.dealer) if deal.up_card == BENNY else ("order", self.left_of(deal.dealer))
        )
        return EuchreHand(rules, deal, deal.cards, phase, turn, up_card_fate="up")

    def points_for(self, rules: "Rules", makers_tricks: int, loners: int = 0) -> tuple[Outcome, int]:
        """They go to the makers, or after a euchre to every other side. A lone defender is a second loner."""
        if makers_tricks == self.hand_size:
            return ("lone_march", rules.lone_march) if loners else ("march", 3 if self.players == 3 else 2)
        if makers_tricks > self.hand_size // 2 and not (loners and rules.lone_must_march):
            return "made", 1
        return "euchre", (2, rules.lone_euchre, 4)[loners]

    def score_for(self, rules: "Rules", makers: int, tricks: int, loners: int) -> tuple[Outcome, Score]:
        outcome, points = self.points_for(rules, tricks, loners)
        sides = range(len(self.no_score))
        return outcome, tuple(points * ((side == makers) != (outcome == "euchre")) for side in sides)

    def hand_scores(self, rules: "Rules") -> Iterator[Score]:
        most_loners = rules.may_go_alone * (1 + rules.defend_alone)
        for contract in product(self.sides, range(self.hand_size + 1), range(most_loners + 1)):
            yield self.score_for(rules, *contract)[1]
        if not rules.stick_the_dealer:
            yield self.no_score
