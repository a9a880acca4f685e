"""Between a seat's view and the simulator."""

from collections.abc import Iterable
from functools import cache

from euchre_web.bots.bid import sim
from euchre_web.bots.core import cards as bits
from euchre_web.engine import BidRules, Rules, SeatView
from euchre_web.engine.actions import MOON, parse_action
from euchre_web.engine.cards import BENNY, RANKS, SUITS, TRUMPS, Card, Suit

_BARE = {"pass": sim.PASS, "redeal": sim.REDEAL, "give": sim.UNSEEN, "discard": sim.UNSEEN}
EUCHRE_BID = 3


@cache
def card_code(card: Card, trump: Suit | None = None) -> int:
    printed = bits.BENNY if card == BENNY else 8 * SUITS.index(card[1]) + RANKS.index(card[0])
    return bits.lowest(bits.with_trump(1 << printed, TRUMPS.index(trump))) if trump else printed


def card_masks(cards: Iterable[Card]) -> tuple[int, int]:
    """The cards as printed, and their doubles."""
    once = twice = 0
    for card in cards:
        once, twice = sim.together(once, twice, 1 << card_code(card), 0)
    return once, twice


@cache
def _code(text: str, trump: Suit | None, up_card: Card) -> int:
    action = parse_action(text)
    if action.cards:
        return card_code(action.cards[0], trump)
    if action.verb in _BARE:
        return _BARE[action.verb]
    if up_card and (up_card != BENNY or action.verb == "order"):
        suit = action.suit or trump or up_card[1]
        return sim.bid_code(sim.MOON if action.alone else EUCHRE_BID, TRUMPS.index(suit))
    amount = sim.MOON if action.bid == MOON else int(action.bid or 0)
    return sim.bid_code(amount, TRUMPS.index(action.suit) if action.suit else sim.UNNAMED)


def action_code(view: SeatView, text: str) -> int:
    """For an action of the view's history, or one that is legal now."""
    return _code(text, view.trump, view.up_card)


def action_text(view: SeatView, code: int) -> str:
    return next(text for text in view.legal if action_code(view, text) == code)


def new_hand(rules: Rules, dealer: int, up_card: Card = "") -> sim.Hand:
    """Before the first bid, with no cards in the hands and no stakes."""
    variant = rules.variant
    state = sim.Hand(variant.players, variant.hand_size, turn=variant.left_of(dealer), dealer=dealer)
    state.phase, state.packs, state.loners = sim.BIDDING, variant.packs, rules.loners
    state.trumps = sum(1 << TRUMPS.index(trump) for trump in variant.trumps)
    state.live, state.live_doubles = _deck(variant.deck)
    state.stick_the_dealer = rules.stick_the_dealer
    if isinstance(rules, BidRules):
        state.auction = sim.OPEN if rules.auction == "open" else sim.ONCE
        state.lowest_bid, state.bid_suits = rules.lowest_bid, rules.bid_suits
        state.moon_cards, state.kitty_size = rules.moon_cards, variant.kitty_size
        return state
    state.auction, state.lowest_bid, state.bid_suits = sim.UP_CARD, EUCHRE_BID, True
    state.natural_trump, state.lead_left_of_loner = rules.natural_trump, rules.lead_left_of_loner
    state.kitty, state.kitty_size = 1 << card_code(up_card), 1
    if up_card == BENNY:
        state.phase, state.turn = sim.BLIND, dealer
    else:
        state.offer = SUITS.index(up_card[1])
    return state


_deck = cache(card_masks)


def opening_state(view: SeatView) -> sim.Hand:
    """Before the first bid, with only the cards that the seat knows."""
    state = new_hand(view.rules, view.dealer, view.up_card)
    state.held[view.seat], state.doubles[view.seat] = card_masks(view.dealt)
    if view.kitty:
        state.kitty, state.kitty_doubles = card_masks(view.kitty)
    return state


def current_state(view: SeatView) -> sim.Hand:
    state = opening_state(view)
    for text in view.history:
        sim.act(state, action_code(view, text))
    return state
