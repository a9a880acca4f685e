"""What a seat may say before play, and the reason when it may not."""

from functools import cache
from typing import TYPE_CHECKING

from euchre_web.engine.actions import LOW_CARDS, Action, swaps_from
from euchre_web.engine.cards import NO_TRUMP, SUITS, Card, Suit
from euchre_web.engine.errors import IllegalAction, Seat
from euchre_web.engine.legality import holding_refusal, suit_name
from euchre_web.words import N_

if TYPE_CHECKING:
    from euchre_web.engine.euchre.hand import EuchreHand

_EXPECTED = {
    "blind": (("call",), N_("{seat} turned up the Benny, and must call a suit, not '{action}'")),
    "order": (
        ("pass", "order", "swap", "redeal"),
        N_("{seat} must order the up-card or pass, not '{action}'"),
    ),
    "call": (("pass", "call"), N_("{seat} must call a suit or pass, not '{action}'")),
    "defend": (("pass", "defend"), N_("{seat} must defend alone or pass, not '{action}'")),
}
_MUST_TAKE_THE_BENNY = N_("{seat} named trump blind, and must order up the Benny")


@cache
def _bids(phase: str, trumps: tuple[Suit, ...]) -> dict[str, Action]:
    if phase == "blind":
        return {f"call {suit}": Action("call", suit=suit) for suit in SUITS}
    suits = trumps if phase == "call" else (None,)
    manners = (True,) if phase == "defend" else (False, True)
    bids = (Action(phase, suit=suit, alone=alone) for suit in suits for alone in manners)
    return {str(bid): bid for bid in (Action("pass"), *bids)}


def legal_bids(hand: "EuchreHand", seat: int) -> tuple[str, ...] | None:
    rules, open_round = hand.rules, hand.phase == "order" and not hand.trump
    may_swap = rules.going_under and open_round and hand.swapper is None
    may_redeal = rules.may_redeal and open_round and not _bar_to_redeal(hand, seat)
    if (may_swap or may_redeal or _needs_natural(hand)) and not hand.knows_cards_of(seat):
        return None
    offered = _bids(hand.phase, rules.variant.trumps)
    bids = [text for text, bid in offered.items() if not _bar_to_bid(hand, seat, bid)]
    return (*bids, *(swaps_from(hand.held[seat]) if may_swap else ()), *["redeal"] * may_redeal)


def bid_refusal(hand: "EuchreHand", seat: int, action: Action) -> IllegalAction | None:
    verbs, expected = _EXPECTED[hand.phase]
    if action.verb not in verbs:
        return IllegalAction.by(seat, expected, action=str(action))
    if action.verb == "swap":
        return _swap_refusal(hand, seat, action.cards)
    bar = _bar_to_redeal(hand, seat) if action.verb == "redeal" else _bar_to_bid(hand, seat, action)
    return IllegalAction.by(seat, bar, suit=suit_name(action.suit or hand.deal.up_card[1])) if bar else None


def _is_stuck(hand: "EuchreHand") -> bool:
    return hand.phase == "call" and hand.turn == hand.dealer and hand.rules.stick_the_dealer


def _needs_natural(hand: "EuchreHand") -> bool:
    return hand.rules.natural_trump and hand.phase != "blind" and not (hand.trump or _is_stuck(hand))


def _bar_to_bid(hand: "EuchreHand", seat: int, bid: Action) -> str | None:
    """Only a template, since listing the legal bids asks this of each."""
    if bid.verb == "pass":
        if hand.trump and hand.phase == "order":
            return _MUST_TAKE_THE_BENNY
        return N_("{seat} is the stuck dealer, and must name a suit") if _is_stuck(hand) else None
    if bid.verb == "defend":
        return None
    if bid.alone and not hand.rules.may_go_alone:
        return N_("{seat} cannot go alone: nobody may in this game")
    if hand.phase == "blind" and (bid.alone or bid.suit not in SUITS):
        return N_("{seat} must only name a suit, before seeing its cards")
    if bid.suit and bid.suit not in hand.rules.variant.trumps:
        return N_("{seat} cannot call {suit}: it is not a rule of this game")
    if bid.suit == NO_TRUMP:
        return None
    up_suit = hand.deal.up_card[1]
    suit = bid.suit or up_suit
    if bid.suit == up_suit:
        return N_("{seat} cannot call {suit}, which was turned down")
    if (
        hand.rules.canadian_loner
        and bid == Action("order")
        and seat == hand.rules.variant.partner_of(hand.dealer)
    ):
        return N_("{seat} is the dealer's partner, and may order only alone (Canadian loner)")
    if _needs_natural(hand) and all(card and card[1] != suit for card in hand.held[seat]):
        return N_("{seat} holds no card printed with {suit} (natural trump)")
    return None


def _bar_to_redeal(hand: "EuchreHand", seat: int) -> str | None:
    if not hand.rules.may_redeal:
        return N_("{seat} cannot ask for a redeal: the farmer's hand is not a rule of this game")
    if hand.trump:
        return _MUST_TAKE_THE_BENNY
    if hand.swapper == seat:
        return N_("{seat} cannot ask for a redeal after going under")
    high = "".join(card[0] for card in hand.held[seat] if card and card not in LOW_CARDS)
    if high and (high, hand.rules.farmers_hand) != ("A", "ace_no_face"):
        return N_("{seat} cannot ask for a redeal: its cards are too good")
    return None


def _swap_refusal(hand: "EuchreHand", seat: int, cards: tuple[Card, ...]) -> IllegalAction | None:
    if not hand.rules.going_under:
        return IllegalAction.by(seat, N_("{seat} cannot swap: going under is not a rule of this game"))
    if hand.trump:
        return IllegalAction.by(seat, _MUST_TAKE_THE_BENNY)
    if hand.swapper is not None:
        template = N_("{seat} cannot swap: {other} already went under in this hand")
        return IllegalAction.by(seat, template, other=Seat(hand.swapper))
    if not cards and any(hand.held[seat]):
        return IllegalAction.by(seat, N_("{seat} must name the three cards that it swaps"))
    return holding_refusal(hand, seat, cards)
