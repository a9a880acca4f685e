"""Bidding by a count of likely tricks."""

from collections.abc import Collection, Sequence

from euchre_web.bots.inference import Inference, is_ours, points_needed
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import NO_TRUMP, SAME_COLOUR, SUITS, Card, Suit, rank_of, right_bower, suit_of

# Likely tricks: for trump from the highest still in play, and for the rest.
_TRUMP_TRICKS = (1.0, 0.8, 0.65, 0.55, 0.5, 0.45, 0.45, 0.45, 0.45, 0.45)
_SIDE_ACE, _SECOND_SIDE_CARD, _VOID = 0.5, 0.15, 0.17
_NO_TRUMP_ACE = 0.7
# What is needed to make trump, by the number of players; to go alone; and to defend alone.
_MAKE, _ALONE, _DEFEND = {6: 2.0, 4: 2.15, 3: 2.35, 2: 1.9}, 3.1, 3.0
_GO_UNDER_BELOW = 1.8


def strength(view: SeatView, cards: Collection[Card], trump: Suit, out: Collection[Card]) -> float:
    """A card that is known to be `out` moves up those below it: a turned-down jack is a bower less."""
    tricks, voids = 0.0, 0
    for suit in SUITS:
        live = [card for card in view.rules.variant.suit_order(suit, trump) if card not in out]
        places = [place for place, card in enumerate(live) if card in cards]
        if suit == trump:
            tricks += sum(_TRUMP_TRICKS[place] for place in places)
        else:
            tricks += (
                (_NO_TRUMP_ACE if trump == NO_TRUMP else _SIDE_ACE) * (0 in places)
                + _SECOND_SIDE_CARD * (1 in places)
                + 0.01 * sum(1 / (1 + p) for p in places)
            )
            voids += not places
    trumps = sum(suit_of(card, trump) == trump for card in cards)
    return tricks + _VOID * min(voids, max(trumps - 1, 0))


def _best_discard(view: SeatView, cards: Sequence[Card], trump: Suit) -> Card:
    def kept(card: Card) -> tuple[bool, float, int]:
        rest = [other for other in cards if other != card]
        return suit_of(card, trump) != trump, strength(view, rest, trump, view.out), -rank_of(card)

    return max(cards, key=kept)


def choose_discard(view: SeatView) -> Card:
    assert view.trump
    return _best_discard(view, view.cards, view.trump)


def choose_gift(view: SeatView) -> Card:
    return max(view.cards, key=Inference(view, view.trump).height)


def _own_strength(view: SeatView, trump: Suit) -> float:
    cards = list(view.cards)
    if view.up_card_fate == "up" and view.seat == view.dealer:
        cards.append(view.up_card)
        cards.remove(_best_discard(view, cards, trump))
    return strength(view, cards, trump, view.out)


def _help(view: SeatView, trump: Suit) -> float:
    """What the up-card, and the passes so far, add to this seat's side."""
    dealers_side = is_ours(view, view.dealer)
    if view.phase == "call":
        if trump == NO_TRUMP or view.rules.players < 4:
            return 0.0
        # A dealer who turns a suit down seldom holds a bower of its colour.
        return 0.2 if (trump == SAME_COLOUR[view.up_card[1]]) != dealers_side else 0.0
    if view.seat == view.dealer:
        return 0.0
    bower = view.up_card == right_bower(trump)
    return (0.4 if bower else 0.2) if dealers_side else (-0.7 if bower else -0.4)


def choose_bid(view: SeatView) -> str:
    offered = view.trump or view.up_card[1]
    if "redeal" in view.legal and _own_strength(view, offered) < _GO_UNDER_BELOW:
        return "redeal"
    swaps = [action for action in view.legal if action.startswith("swap")]
    if swaps and _own_strength(view, offered) < _GO_UNDER_BELOW:
        return max(swaps, key=lambda swap: strength(view, {*view.cards} - {*swap.split()}, offered, ()))
    makes = (bid for bid in view.legal if bid.startswith(("order", "call")))
    bids = {parse_action(bid).suit or offered: bid.removesuffix(" alone") for bid in makes}
    if not bids:
        return "pass"
    trump = max(bids, key=lambda suit: _own_strength(view, suit) + _help(view, suit))
    alone, together, rules = f"{bids[trump]} alone", bids[trump], view.rules
    own, helped, make = _own_strength(view, trump), _help(view, trump), _MAKE[rules.players]
    bar = _ALONE + 0.4 * rules.lone_must_march - 0.3 * rules.partners_best
    ours, theirs = points_needed(view)
    # A march with a partner scores 2, so going alone gains only when it scores more, and more is needed.
    if alone in view.legal and min(ours, rules.lone_march) > 2 and own + min(helped, 0) / 2 >= bar:
        return alone
    if together not in view.legal:
        return alone if own >= (bar if rules.lone_must_march else make + 0.6) else "pass"
    # A euchre loses the game when they need 2. When they need 1, so does letting them make trump.
    needed = make + {2: 0.2, 1: -0.15}.get(theirs, 0.0)
    return together if own + helped >= needed or "pass" not in view.legal else "pass"


def choose_defence(view: SeatView) -> str:
    assert view.trump and view.maker is not None
    wastes_up_card = view.up_card_fate == "up" and view.rules.variant.partner_of(view.seat) == view.dealer
    strong = _own_strength(view, view.trump) >= _DEFEND + 0.2 * wastes_up_card
    return "defend alone" if strong and points_needed(view)[0] > 2 else "pass"
