"""What a seat may say in the auction and as trump, and the reason when it may not."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from euchre_web.engine.actions import MOON, Action, parse_action
from euchre_web.engine.cards import Suit
from euchre_web.engine.errors import IllegalAction
from euchre_web.engine.legality import suit_name
from euchre_web.words import N_

if TYPE_CHECKING:
    from euchre_web.engine.bid.hand import BidHand


def high_bid(actions: Sequence[str], actors: Sequence[int]) -> tuple[int, Action] | None:
    """The seat that has bid the most so far, and its bid."""
    bids = [(seat, action) for seat, action in zip(actors, actions, strict=True) if action.startswith("bid")]
    return (bids[-1][0], parse_action(bids[-1][1])) if bids else None


def legal_bids(hand: "BidHand", seat: int) -> tuple[str, ...]:
    rules, variant = hand.rules, hand.rules.variant
    if hand.phase == "call":
        return tuple(f"call {suit}" for suit in variant.trumps)
    suits = variant.trumps if rules.bid_suits else (None,)
    return ("pass",) * (not _is_stuck(hand)) + _bids(_least(hand), variant.hand_size, rules.loners, suits)


def bid_refusal(hand: "BidHand", seat: int, action: Action) -> IllegalAction | None:
    if not (bar := _bar(hand, action)):
        return None
    facts = {"action": str(action), "least": _least(hand), "most": hand.rules.variant.hand_size}
    return IllegalAction.by(seat, bar, suit=action.suit and suit_name(action.suit), **facts)


@cache
def _bids(least: int, most: int, moon: bool, suits: tuple[Suit | None, ...]) -> tuple[str, ...]:
    amounts = (*range(least, most + 1), *[MOON] * moon)
    return tuple(str(Action("bid", suit=suit, bid=amount)) for amount in amounts for suit in suits)


def _least(hand: "BidHand") -> int:
    return hand.bid + 1 if isinstance(hand.bid, int) else hand.rules.lowest_bid


def _is_stuck(hand: "BidHand") -> bool:
    return hand.turn == hand.dealer and hand.bid is None and hand.rules.stick_the_dealer


def _bar(hand: "BidHand", action: Action) -> str | None:
    rules, most = hand.rules, hand.rules.variant.hand_size
    if hand.phase == "call" and (action.verb != "call" or action.alone):
        return N_("{seat} won the auction, and must call trump, not '{action}'")
    if hand.phase == "bid" and action.verb not in ("bid", "pass"):
        return N_("{seat} must bid or pass, not '{action}'")
    if action.verb == "pass":
        return N_("{seat} is the stuck dealer, and must bid") if _is_stuck(hand) else None
    if action.verb == "bid" and rules.bid_suits and not action.suit:
        return N_("{seat} must name trump with the bid")
    if action.verb == "bid" and action.suit and not rules.bid_suits:
        return N_("{seat} must bid only a number: trump is called after the auction")
    if action.suit and action.suit not in rules.variant.trumps:
        return N_("{seat} cannot call {suit}: it is not a rule of this game")
    if action.bid == MOON and not rules.loners:
        return N_("{seat} cannot bid the moon: nobody may in this game")
    if not isinstance(action.bid, int) or _least(hand) <= action.bid <= most:
        return None
    if action.bid > most or _least(hand) > most:
        return N_("{seat} cannot say '{action}': a hand has {most} tricks, and a bid must beat the last")
    return N_("{seat} must bid at least {least}, not '{action}'")
