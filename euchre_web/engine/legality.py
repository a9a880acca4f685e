"""What the seat on turn may do, and the reason when it may not."""

from functools import cache

from euchre_web.engine.actions import LOW_CARDS, Action, swaps_from
from euchre_web.engine.cards import NO_TRUMP, SUIT_NAMES, SUITS, Card, Suit, label, sort_cards, suit_of
from euchre_web.engine.errors import IllegalAction, Seat
from euchre_web.engine.state import Hand, Phase
from euchre_web.words import N_, Phrase

_EXPECTED = {
    "blind": (("call",), N_("{seat} turned up the Benny, and must call a suit, not '{action}'")),
    "give": (("give",), N_("{seat} must give its partner a card, not '{action}'")),
    "order": (
        ("pass", "order", "swap", "redeal"),
        N_("{seat} must order the up-card or pass, not '{action}'"),
    ),
    "call": (("pass", "call"), N_("{seat} must call a suit or pass, not '{action}'")),
    "defend": (("pass", "defend"), N_("{seat} must defend alone or pass, not '{action}'")),
    "discard": (("discard",), N_("{seat} must discard a card, not '{action}'")),
    "play": (("play",), N_("{seat} must play a card, not '{action}'")),
}
_MUST_TAKE_THE_BENNY = N_("{seat} named trump blind, and must order up the Benny")


@cache
def _bids(phase: Phase, trumps: tuple[Suit, ...]) -> dict[str, Action]:
    if phase == "blind":
        return {f"call {suit}": Action("call", suit=suit) for suit in SUITS}
    suits = trumps if phase == "call" else (None,)
    manners = (True,) if phase == "defend" else (False, True)
    bids = (Action(phase, suit=suit, alone=alone) for suit in suits for alone in manners)
    return {str(bid): bid for bid in (Action("pass"), *bids)}


def legal_actions(hand: Hand) -> tuple[str, ...] | None:
    """Empty once the hand is over; `None` where it depends on cards that are not known."""
    seat, rules = hand.turn, hand.rules
    if seat is None:
        return ()
    known = hand.knows_cards_of(seat)
    if hand.phase in ("play", "discard", "give"):
        if not known:
            return None
        cards = _followers(hand, seat) or filter(None, hand.held[seat])
        return tuple([f"{hand.phase} {card}" for card in sort_cards(cards, hand.trump)])
    open_round = hand.phase == "order" and not hand.trump
    may_swap = rules.going_under and open_round and hand.swapper is None
    may_redeal = rules.farmers_hand != "off" and open_round and not _bar_to_redeal(hand, seat)
    if not known and (may_swap or may_redeal or _needs_natural(hand)):
        return None
    offered = _bids(hand.phase, rules.variant.trumps)
    bids = [text for text, bid in offered.items() if not _bar_to_bid(hand, seat, bid)]
    return (*bids, *(swaps_from(hand.held[seat]) if may_swap else ()), *["redeal"] * may_redeal)


def refusal(hand: Hand, action: Action) -> IllegalAction | None:
    """Why the action cannot be made, if it cannot. An unknown card may be any that is still possible."""
    seat = hand.turn
    if seat is None:
        return IllegalAction(N_("the hand is over, so '{action}' cannot follow"), action=str(action))
    verbs, expected = _EXPECTED[hand.phase]
    if action.verb not in verbs:
        return _refuse(expected, seat, action=str(action))
    if action.verb == "play":
        return _play_refusal(hand, seat, action.cards[0])
    if action.verb in ("discard", "give"):
        return _holding_refusal(hand, seat, action.cards)
    if action.verb == "swap":
        return _swap_refusal(hand, seat, action.cards)
    bar = _bar_to_redeal(hand, seat) if action.verb == "redeal" else _bar_to_bid(hand, seat, action)
    return _refuse(bar, seat, suit=_name(action.suit or hand.deal.up_card[1])) if bar else None


def _refuse(template: str, seat: int, **params: object) -> IllegalAction:
    return IllegalAction(template, seat=Seat(seat), **params)


def _name(suit: Suit) -> Phrase:
    return Phrase(SUIT_NAMES[suit])


def _followers(hand: Hand, seat: int) -> list[Card]:
    led, trump = hand.led_suit, hand.trump
    return [card for card in hand.held[seat] if card and suit_of(card, trump) == led]


def _needs_natural(hand: Hand) -> bool:
    return hand.rules.natural_trump and hand.phase != "blind" and not (hand.trump or hand.dealer_is_stuck)


def _bar_to_bid(hand: Hand, seat: int, bid: Action) -> str | None:
    """Only a template, since listing the legal bids asks this of each."""
    if bid.verb == "pass":
        if hand.trump and hand.phase == "order":
            return _MUST_TAKE_THE_BENNY
        return N_("{seat} is the stuck dealer, and must name a suit") if hand.dealer_is_stuck else None
    if bid.verb == "defend":
        return None
    if bid.alone and not hand.rules.may_go_alone:
        return N_("{seat} cannot go alone: nobody may in this game")
    if hand.phase == "blind" and (bid.alone or bid.suit == NO_TRUMP):
        return N_("{seat} must only name a suit, before seeing its cards")
    if bid.suit == NO_TRUMP:
        return (
            None if hand.rules.no_trump else N_("{seat} cannot call no trump: it is not a rule of this game")
        )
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


def _bar_to_redeal(hand: Hand, seat: int) -> str | None:
    if hand.rules.farmers_hand == "off":
        return N_("{seat} cannot ask for a redeal: the farmer's hand is not a rule of this game")
    if hand.trump:
        return _MUST_TAKE_THE_BENNY
    if hand.swapper == seat:
        return N_("{seat} cannot ask for a redeal after going under")
    high = "".join(card[0] for card in hand.held[seat] if card and card not in LOW_CARDS)
    if high and (high, hand.rules.farmers_hand) != ("A", "ace_no_face"):
        return N_("{seat} cannot ask for a redeal: its cards are too good")
    return None


def _swap_refusal(hand: Hand, seat: int, cards: tuple[Card, ...]) -> IllegalAction | None:
    if not hand.rules.going_under:
        return _refuse(N_("{seat} cannot swap: going under is not a rule of this game"), seat)
    if hand.trump:
        return _refuse(_MUST_TAKE_THE_BENNY, seat)
    if hand.swapper is not None:
        template = N_("{seat} cannot swap: {other} already went under in this hand")
        return _refuse(template, seat, other=Seat(hand.swapper))
    if not cards and any(hand.held[seat]):
        return _refuse(N_("{seat} must name the three cards that it swaps"), seat)
    return _holding_refusal(hand, seat, cards)


def _holding_refusal(hand: Hand, seat: int, cards: tuple[Card, ...]) -> IllegalAction | None:
    held = hand.held[seat]
    unknown_left = held.count(None)
    for card in cards:
        if card in held:
            continue
        if card in hand.played:
            return _refuse(N_("{seat} cannot play {card}, which was already played"), seat, card=label(card))
        may_be_gift = seat == hand.maker and hand.giver in hand.unsure and card in hand.held[hand.giver]
        if not unknown_left or (_is_known_elsewhere(hand, card) and not may_be_gift):
            return _refuse(N_("{seat} does not hold {card}"), seat, card=label(card))
        unknown_left -= 1
    return None


def _is_known_elsewhere(hand: Hand, card: Card) -> bool:
    return (
        card in (hand.deal.up_card, hand.discard, hand.second_discard, *hand.swapped)
        or card not in hand.rules.variant.deck
        or card in hand.deal.kitty
        or any(card in held for held in hand.held)
    )


def _play_refusal(hand: Hand, seat: int, card: Card) -> IllegalAction | None:
    suit = suit_of(card, hand.trump)
    if (card not in hand.held[seat] or not hand.knows_cards_of(seat)) and card not in hand.played:
        for number, trick in enumerate(hand.tricks, 1):
            earlier = dict(trick)[seat]
            if suit_of(trick[0][1], hand.trump) == suit != suit_of(earlier, hand.trump):
                return _earlier_revoke(seat, card, suit, number, earlier)
    if error := _holding_refusal(hand, seat, (card,)):
        return error
    led = hand.led_suit
    if led is None or suit == led:
        return None
    followers = _followers(hand, seat)
    # A single card of the suit may be the discard that nobody saw.
    if len(followers) <= hand.unsure.count(seat):
        return None
    choices = Phrase(label(followers[0]))
    for other in followers[1:]:
        choices = Phrase(N_("{one} or {other}"), one=choices, other=label(other))
    template = N_("{seat} must follow {suit} with {choices}, and cannot play {card}")
    reason = Phrase(template, seat=Seat(seat), suit=_name(led), choices=choices, card=label(card))
    for bower in (*followers, card):
        if bower[1] != suit_of(bower, hand.trump) and led in (hand.trump, bower[1]):
            if led == hand.trump:
                template = N_("{reason}: {card} is trump, so it must follow {suit}")
            else:
                template = N_("{reason}: {card} is trump, so it cannot follow {suit}")
            return IllegalAction(template, reason=reason, card=label(bower), suit=_name(led))
    return IllegalAction(reason.template, **reason.params)


def _earlier_revoke(seat: int, card: Card, suit: Suit, trick: int, earlier: Card) -> IllegalAction:
    template = N_("{seat} cannot play {card} after playing {other} to a lead of {suit} in trick {number}")
    error = _refuse(template, seat, card=label(card), other=label(earlier), suit=_name(suit), number=trick)
    return error.tersely(
        f"seat {seat} cannot play {label(card)}: it did not follow {SUIT_NAMES[suit]} "
        f"in trick {trick}, where it played {label(earlier)}"
    )
