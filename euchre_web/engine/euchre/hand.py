"""How a hand of Euchre gets from the deal to the first lead."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, cast

from euchre_web.engine.actions import SWAP_SIZE, Action
from euchre_web.engine.cards import Card, suit_of
from euchre_web.engine.euchre import bidding
from euchre_web.engine.state import Hand, Seen
from euchre_web.engine.variant import Result

if TYPE_CHECKING:
    from euchre_web.engine.euchre.variant import Euchre


@dataclass(frozen=True)
class EuchreHand(Hand):
    swapped: tuple[Card, ...] = ()
    discard: Card | None = None  # the dealer's, for the up-card
    giver: int | None = None  # the loner's partner, once it has handed over a card
    gift: Card | None = None
    second_discard: Card | None = None  # the loner's, for the gift

    legal_bids = bidding.legal_bids
    bid_refusal = bidding.bid_refusal

    @property
    def swapper(self) -> int | None:
        """Who went under."""
        return self.kitty_taker

    def scored(self, tricks: tuple[int, ...]) -> Result:
        variant = cast("Euchre", self.rules.variant)
        if self.maker is None:
            return Result("redeal" if self.redealt else "passed", tricks, variant.no_score)
        makers, loners = variant.sides[self.maker], self.alone + (self.lone_defender is not None)
        outcome, points = variant.score_for(self.rules, makers, tricks[makers], loners)
        return Result(outcome, tricks, points)

    def whereabouts(self, viewer: int) -> tuple[tuple[Card, ...], Seen]:
        up_card, dealer, fate = self.deal.up_card, self.deal.dealer, self.up_card_fate
        out: tuple[Card, ...] = ()
        seen: Seen = ()
        if fate == "up":
            seen = ((up_card, None),)
        elif fate != "taken":
            out = (up_card,)
        elif viewer == dealer:
            out = (self.discard,) if self.discard else ()
        elif up_card not in self.played:
            seen = ((up_card, dealer),)
        if self.second_discard and viewer == self.maker:
            out += (self.second_discard,)
        if viewer == self.kitty_taker:
            out += self.swapped
        if self.gift and viewer == self.giver and self.gift not in self.played:
            seen += ((self.gift, self.maker),)
        return out, seen

    # The auction

    def after(self, seat: int, action: Action) -> Self:
        match action.verb:
            case "pass":
                return self._pass(seat)
            case "order" | "call":
                return self._make_trump(seat, action)
            case "defend":
                resting = self.sitting_out + self.rules.variant.resting_for(seat)
                return self.changed(lone_defender=seat, sitting_out=resting)._pick_up()
            case "swap":
                held = self.exchanged(seat, action.cards or (None,) * SWAP_SIZE, self.deal.kitty[:SWAP_SIZE])
                return self.changed(held=held, kitty_taker=seat, swapped=action.cards)
            case "redeal":
                return self.changed(phase="over", turn=None)
        return self._exchange(seat, action)

    def _pass(self, seat: int) -> Self:
        variant = self.rules.variant
        if self.phase == "defend":
            assert self.maker is not None
            defenders = variant.opponents_of(self.maker)
            later = defenders[defenders.index(seat) + 1 :]
            return self.changed(turn=later[0]) if later else self._pick_up()
        if seat != self.dealer:
            return self.changed(turn=variant.left_of(seat))
        if self.phase == "order":
            return self.changed(phase="call", turn=variant.left_of(seat), up_card_fate="turned_down")
        return self.changed(phase="over", turn=None)

    def _make_trump(self, seat: int, bid: Action) -> Self:
        if self.phase == "blind":
            return self.changed(trump=bid.suit, maker=seat, phase="order")
        hand = self.changed(
            trump=bid.suit or self.trump or self.deal.up_card[1],
            maker=seat,
            alone=bid.alone,
            sitting_out=self.rules.variant.resting_for(seat) if bid.alone else (),
        )
        if bid.alone and self.rules.defend_alone:
            return hand.changed(phase="defend", turn=self.rules.variant.opponents_of(seat)[0])
        return hand._pick_up()

    # The exchange

    def _pick_up(self) -> Self:
        if self.up_card_fate == "turned_down":
            return self._ask_for_best()
        if self.dealer in self.sitting_out:
            return self.changed(up_card_fate="left")._ask_for_best()
        held = self.exchanged(self.dealer, give=(), take=(self.deal.up_card,))
        return self.changed(held=held, phase="discard", turn=self.dealer, up_card_fate="taken")

    def _exchange(self, seat: int, action: Action) -> Self:
        assert self.maker is not None
        card = action.cards[0] if action.cards else None
        hand = (self._infer_gift(card) if card else self).put_down(seat, action)
        if action.verb == "give":
            held = hand.exchanged(self.maker, give=(), take=(card,))
            return hand.changed(held=held, giver=seat, gift=card, phase="discard", turn=self.maker)
        if hand.giver is None:
            return hand.changed(discard=card)._ask_for_best()
        return hand.changed(second_discard=card)._begin_play()

    def _ask_for_best(self) -> Self:
        if self.alone and self.rules.partners_best:
            return self.changed(phase="give", turn=self.sitting_out[0])
        return self._begin_play()

    def _begin_play(self) -> Self:
        assert self.maker is not None
        after = self.maker if self.alone and self.rules.lead_left_of_loner else self.dealer
        return self.changed(phase="play", turn=self.next_in_hand(after))

    # Cards that a record or a view does not name

    @property
    def discard_unknown(self) -> bool:
        return self.dealer in self.unsure and self.up_card_fate == "taken" and self.discard is None

    def could_hold(self, seat: int, card: Card) -> bool:
        if seat == self.maker and self._may_be_gift(card):
            return True
        elsewhere = (self.deal.up_card, self.discard, self.second_discard, *self.swapped, *self.deal.kitty)
        return card not in elsewhere and super().could_hold(seat, card)

    def learning_from(self, seat: int, card: Card) -> Self:
        """A seat that shows void must have discarded what it was known to have in that suit."""
        hand, led = self._infer_gift(card), self.led_suit
        if seat in hand.unsure and led != suit_of(card, hand.trump):
            for other in hand.followers(seat):
                hand = hand.with_discard_known(seat, other)
        return hand

    def with_discard_known(self, seat: int, card: Card) -> Self:
        first = seat == self.dealer and self.discard_unknown and card != self.gift
        hand = self._made_sure(seat, card)
        return hand.changed(discard=card) if first else hand.changed(second_discard=card)

    def _may_be_gift(self, card: Card) -> bool:
        return self.giver is not None and self.giver in self.unsure and card in self.held[self.giver]

    def _infer_gift(self, shown: Card) -> Self:
        """A card of the partner's that the loner turns out to have."""
        if not self._may_be_gift(shown):
            return self
        assert self.giver is not None and self.maker is not None
        hand = self._made_sure(self.giver, shown)
        return hand.changed(held=hand.exchanged(self.maker, (None,), (shown,)), gift=shown)

    def _made_sure(self, seat: int, gone: Card) -> Self:
        unsure = list(self.unsure)
        unsure.remove(seat)
        return self.changed(held=self.exchanged(seat, (gone,)), unsure=tuple(unsure))
