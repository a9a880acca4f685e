"""Between a seat's view and the simulator."""

from collections.abc import Iterable
from functools import cache, lru_cache

from euchre_web.bots.core import cards as bits
from euchre_web.bots.euchre import sim
from euchre_web.bots.model import rule_bits
from euchre_web.bots.odds import odds_for
from euchre_web.engine import Rules, SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import BENNY, NO_TRUMP, RANKS, SUITS, Card, Suit
from euchre_web.engine.variant import Score

_SUITS = (*SUITS, NO_TRUMP)
_BARE = {
    "pass": sim.PASS,
    "defend": sim.DEFEND,
    "redeal": sim.REDEAL,
    "swap": sim.UNSEEN_SWAP,
    "discard": sim.UNSEEN_DISCARD,
    "give": sim.UNSEEN_GIFT,
}


@cache
def card_code(card: Card, trump: Suit | None = None) -> int:
    printed = bits.BENNY if card == BENNY else 8 * SUITS.index(card[1]) + RANKS.index(card[0])
    return bits.lowest(bits.with_trump(1 << printed, _SUITS.index(trump))) if trump else printed


def card_mask(cards: Iterable[Card], trump: Suit | None = None) -> int:
    return sum(1 << card_code(card, trump) for card in cards)


@cache
def _plain_code(text: str, trump: Suit | None, up_suit: Suit) -> int:
    action = parse_action(text)
    if action.cards:
        return card_code(action.cards[0], trump)
    if action.verb in ("order", "call"):
        return sim.MAKE + 2 * _SUITS.index(action.suit or trump or up_suit) + action.alone
    return _BARE[action.verb]


def action_code(view: SeatView, text: str) -> int:
    """For an action of the view's history, or one that is legal now."""
    if not text.startswith("swap "):
        return _plain_code(text, view.trump, view.up_card[1])
    given, usual = (
        card_mask(text.split()[1:]),
        sim.usual_swap(card_mask(view.dealt), SUITS.index(view.up_card[1])),
    )
    return sim.SWAP if given == usual else sim.SWAP | given << 6


def action_text(view: SeatView, code: int) -> str:
    return next(text for text in view.legal if action_code(view, text) == code)


def history_codes(view: SeatView) -> list[int]:
    codes = [action_code(view, text) for text in view.history]
    if sim.UNSEEN_GIFT in codes[:-1]:
        codes[codes.index(sim.UNSEEN_GIFT) + 1] = sim.UNSEEN_GIFT
    return codes


@lru_cache(maxsize=4096)
def _setting(rules: Rules, score: Score, dealer: int) -> tuple[int, list[int]]:
    return rule_bits(rules), odds_for(rules).stakes(score, dealer)


def opening_state(view: SeatView) -> sim.Hand:
    """The hand before the first bid, with only the cards that the seat knows."""
    switches, stakes = _setting(view.rules, view.score, view.dealer)
    state = sim.Hand(stakes=stakes)
    sim.start(state, view.dealer, card_code(view.up_card), switches)
    state.held[view.seat], state.kitty = card_mask(view.dealt), card_mask(view.kitty)
    return state


def current_state(view: SeatView) -> sim.Hand:
    state = opening_state(view)
    for code in history_codes(view):
        sim.act(state, code)
    return state
