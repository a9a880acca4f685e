"""What the seat on turn may do, and the reason when it may not."""

from euchre_web.engine.actions import Action, parse_action, swaps_from
from euchre_web.engine.cards import SUIT_NAMES, SUITS, Card, label, sort_cards, suit_of
from euchre_web.engine.seats import partner_of
from euchre_web.engine.state import Hand

_BIDS = {
    "order": ("pass", "order", "order alone"),
    "call": ("pass", *(f"call {suit}{alone}" for suit in SUITS for alone in ("", " alone"))),
    "defend": ("pass", "defend alone"),
}
_EXPECTED = {
    "order": (("pass", "order", "swap"), "order the up-card or pass"),
    "call": (("pass", "call"), "call a suit or pass"),
    "defend": (("pass", "defend"), "defend alone or pass"),
    "discard": (("discard",), "discard a card"),
    "play": (("play",), "play a card"),
}


def legal_actions(hand: Hand) -> tuple[str, ...] | None:
    """Empty once the hand is over; `None` where it depends on cards that are not known."""
    seat, rules = hand.turn, hand.rules
    if seat is None:
        return ()
    known = hand.knows_cards_of(seat)
    if hand.phase in ("discard", "play"):
        if not known:
            return None
        cards = _followers(hand, seat) or filter(None, hand.held[seat])
        return tuple([f"{hand.phase} {card}" for card in sort_cards(cards, hand.trump)])
    may_swap = rules.going_under and hand.phase == "order" and hand.swapper is None
    needs_natural = rules.natural_trump and hand.phase != "defend" and not hand.dealer_is_stuck
    if not known and (may_swap or needs_natural):
        return None
    bids = [bid for bid in _BIDS[hand.phase] if not _bid_refusal(hand, seat, parse_action(bid))]
    return (*bids, *(swaps_from(hand.held[seat]) if may_swap else ()))


def refusal(hand: Hand, action: Action) -> str | None:
    """Why the action cannot be made, if it cannot. An unknown card may be any that is still possible."""
    seat = hand.turn
    if seat is None:
        return f"the hand is over, so '{action}' cannot follow"
    verbs, expected = _EXPECTED[hand.phase]
    if action.verb not in verbs:
        return f"seat {seat} must {expected}, not '{action}'"
    if action.verb == "play":
        return _play_refusal(hand, seat, action.cards[0])
    if action.verb == "discard":
        return _holding_refusal(hand, seat, action.cards)
    if action.verb == "swap":
        return _swap_refusal(hand, seat, action.cards)
    return _bid_refusal(hand, seat, action)


def _followers(hand: Hand, seat: int) -> list[Card]:
    led, trump = hand.led_suit, hand.trump
    return [card for card in hand.held[seat] if card and suit_of(card, trump) == led]


def _bid_refusal(hand: Hand, seat: int, bid: Action) -> str | None:
    if bid.verb == "pass":
        return f"seat {seat} is the stuck dealer, and must name a suit" if hand.dealer_is_stuck else None
    if bid.verb == "defend":
        return None
    up_suit = hand.deal.up_card[1]
    suit = bid.suit or up_suit
    if bid.suit == up_suit:
        return f"seat {seat} cannot call {SUIT_NAMES[suit]}, which was turned down"
    if hand.rules.canadian_loner and bid == Action("order") and seat == partner_of(hand.dealer):
        return f"seat {seat} is the dealer's partner, and may order only alone (Canadian loner)"
    needs_natural = hand.rules.natural_trump and not hand.dealer_is_stuck
    if needs_natural and all(card and card[1] != suit for card in hand.held[seat]):
        return f"seat {seat} holds no card printed with {SUIT_NAMES[suit]} (natural trump)"
    return None


def _swap_refusal(hand: Hand, seat: int, cards: tuple[Card, ...]) -> str | None:
    if not hand.rules.going_under:
        return f"seat {seat} cannot swap: going under is not a rule of this game"
    if hand.swapper is not None:
        return f"seat {seat} cannot swap: seat {hand.swapper} already went under in this hand"
    if not cards and any(hand.held[seat]):
        return f"seat {seat} must name the three cards that it swaps"
    return _holding_refusal(hand, seat, cards)


def _holding_refusal(hand: Hand, seat: int, cards: tuple[Card, ...]) -> str | None:
    held = hand.held[seat]
    unknown_left = held.count(None)
    for card in cards:
        if card in held:
            continue
        if card in hand.played:
            return f"seat {seat} cannot play {label(card)}, which was already played"
        if not unknown_left or _is_known_elsewhere(hand, card):
            return f"seat {seat} does not hold {label(card)}"
        unknown_left -= 1
    return None


def _is_known_elsewhere(hand: Hand, card: Card) -> bool:
    return (
        card in (hand.deal.up_card, hand.discard, *hand.swapped)
        or card in hand.deal.kitty
        or any(card in held for held in hand.held)
    )


def _play_refusal(hand: Hand, seat: int, card: Card) -> str | None:
    suit = suit_of(card, hand.trump)
    if (card not in hand.held[seat] or not hand.knows_cards_of(seat)) and card not in hand.played:
        for number, trick in enumerate(hand.tricks, 1):
            earlier = dict(trick)[seat]
            if suit_of(trick[0][1], hand.trump) == suit != suit_of(earlier, hand.trump):
                return (
                    f"seat {seat} cannot play {label(card)}: it did not follow {SUIT_NAMES[suit]} "
                    f"in trick {number}, where it played {label(earlier)}"
                )
    if reason := _holding_refusal(hand, seat, (card,)):
        return reason
    led = hand.led_suit
    if led is None or suit == led:
        return None
    followers = _followers(hand, seat)
    # A single card of the suit may be the discard that nobody saw.
    if len(followers) <= (hand.discard_unknown and seat == hand.dealer):
        return None
    choices = " or ".join(map(label, followers))
    reason = f"seat {seat} must follow {SUIT_NAMES[led]} with {choices}, and cannot play {label(card)}"
    for bower in (*followers, card):
        if bower[1] != suit_of(bower, hand.trump) and led in (hand.trump, bower[1]):
            verb = "must" if led == hand.trump else "cannot"
            return f"{reason}: {label(bower)} is trump, so it {verb} follow {SUIT_NAMES[led]}"
    return reason
