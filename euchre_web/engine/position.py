"""A view as it is written for a page or a program: the `hand` of docs/protocol.md."""

from functools import lru_cache
from typing import Any

from euchre_web.engine.cards import SUITS, suit_of
from euchre_web.engine.state import winning_play
from euchre_web.engine.view import SeatView


def position(view: SeatView, number: int) -> dict[str, Any]:
    """`number` counts a game's hands from 1."""
    variant, trick, trump, winners = view.rules.variant, view.trick, view.trump, view.trick_winners
    written = {
        "number": number,
        "sides": variant.sides,
        "hand_size": variant.hand_size,
        "dealer": view.dealer,
        "up_card": view.up_card or None,
        "up_card_fate": view.up_card_fate,
        "phase": view.phase,
        "turn": view.turn,
        "bid": view.bid,
        "trump": trump,
        "rank_order": variant.suit_order(trump, trump) if trump else None,
        "maker": view.maker,
        "alone": view.alone,
        "lone_defender": view.lone_defender,
        "sitting_out": view.sitting_out,
        "actors": view.actors,
        "trick": trick,
        "led_suit": suit_of(trick[0][1], trump) if trick else None,
        "winning": winning_play(trick, trump)[0] if trick else None,
        "last_trick": {"plays": view.tricks[-1], "winner": winners[-1]} if winners else None,
        "tricks_won": _tricks_won(winners, variant.seats),
        "card_counts": view.card_counts,
        "cards": view.cards,
        "history": view.history,
        "legal": view.legal,
        "tracker": view.tracker,
        "out": view.out,
        "seen": dict(view.seen),
        "sure": bool(view.legal) and rest_are_sure(view),
    }
    if view.rules.game != "euchre":
        written |= {"game": view.rules.game, "kitty_size": variant.kitty_size}
    if variant.packs > 1 and written["tracker"]:
        written["unseen"] = dict(view.unseen)
    if view.held is not None:
        written["held"] = view.held
    return written


@lru_cache(4096)
def _tricks_won(winners: tuple[int, ...], seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(winners.count, seats))


def rest_are_sure(view: SeatView) -> bool:
    """Whether the seat is on lead and takes every trick by playing `cards` in order, however the rest lie."""
    if view.phase != "play" or view.turn != view.seat or view.trick:
        return False
    variant, mine, known = view.rules.variant, view.cards, view.cards + view.played + view.out
    for number, row in enumerate(variant.suit_rows(view.trump)):
        ours, theirs = 0, 0
        for card in row:
            if card in mine:
                if theirs:
                    return False
                ours += mine.count(card)
            theirs += variant.packs - known.count(card)
        if number == 0 and view.trump in SUITS and ours < min(theirs, len(mine)):
            return False
    return True
