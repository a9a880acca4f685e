"""Between a seat's view and the simulator."""

from collections.abc import Iterable
from functools import cache, lru_cache

from euchre_web.bots import odds, sim
from euchre_web.bots.bits import lowest, promote_bowers
from euchre_web.engine import Rules, SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import RANKS, SUITS, Card, Suit
from euchre_web.engine.variant import Score

_UNSEEN = {"swap": sim.UNSEEN_SWAP, "discard": sim.UNSEEN_DISCARD}


@cache
def card_code(card: Card, trump: Suit | None = None) -> int:
    printed = 8 * SUITS.index(card[1]) + RANKS.index(card[0]) - 2
    return lowest(promote_bowers(1 << printed, SUITS.index(trump))) if trump else printed


def card_mask(cards: Iterable[Card]) -> int:
    return sum(1 << card_code(card) for card in cards)


@cache
def _plain_code(text: str, trump: Suit | None, up_suit: Suit) -> int:
    action = parse_action(text)
    if action.cards:
        return card_code(action.cards[0], trump)
    if action.verb in ("order", "call"):
        return sim.MAKE + 2 * SUITS.index(action.suit or up_suit) + action.alone
    return {"pass": sim.PASS, "defend": sim.DEFEND, **_UNSEEN}[action.verb]


def action_code(view: SeatView, text: str) -> int:
    """For an action of the view's history, or one that is legal now."""
    if not text.startswith("swap "):
        return _plain_code(text, view.trump, view.up_card[1])
    held, given = card_mask(view.dealt), card_mask(text.split()[1:])
    return next(code for code in range(sim.SWAP, sim.UNSEEN_SWAP) if sim.swapped_cards(held, code) == given)


def action_text(view: SeatView, code: int) -> str:
    return next(text for text in view.legal if action_code(view, text) == code)


@lru_cache(maxsize=4096)
def _setting(rules: Rules, score: Score, dealer: int) -> tuple[int, list[int]]:
    return odds.rule_bits(rules), odds.stakes(odds.shipped_chances_after(score, dealer, rules))


def opening_state(view: SeatView) -> list[int]:
    """The hand before the first bid, with only the cards that the seat knows."""
    state = [0] * sim.STATE_SIZE
    switches, state[sim.STAKES : sim.STAKES + sim.STAKE_COUNT] = _setting(view.rules, view.score, view.dealer)
    sim.start(state, view.dealer, card_code(view.up_card), switches)
    state[sim.HELD + view.seat], state[sim.KITTY] = card_mask(view.dealt), card_mask(view.kitty)
    return state


def current_state(view: SeatView) -> list[int]:
    state = opening_state(view)
    for text in view.history:
        sim.act(state, action_code(view, text))
    return state
