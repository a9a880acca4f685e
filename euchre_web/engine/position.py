"""A view as it is written for a page or a program: the `hand` of docs/protocol.md."""

from typing import Any

from euchre_web.engine.cards import suit_of
from euchre_web.engine.claims import rest_are_sure
from euchre_web.engine.state import winning_play
from euchre_web.engine.variant import HAND_SIZE
from euchre_web.engine.view import SeatView


def position(view: SeatView, number: int) -> dict[str, Any]:
    """`number` counts a game's hands from 1."""
    return common_part(view, number) | own_part(view)


def common_part(view: SeatView, number: int) -> dict[str, Any]:
    """The same for every viewer, so a table writes it once."""
    trick, trump = view.trick, view.trump
    return {
        "number": number,
        "sides": view.rules.variant.sides,
        "dealer": view.dealer,
        "up_card": view.up_card,
        "up_card_fate": view.up_card_fate,
        "phase": view.phase,
        "turn": view.turn,
        "trump": trump,
        "rank_order": view.rank_order,
        "maker": view.maker,
        "alone": view.alone,
        "lone_defender": view.lone_defender,
        "sitting_out": view.sitting_out,
        "actors": view.actors,
        "trick": trick,
        "led_suit": suit_of(trick[0][1], trump) if trick else None,
        "winning": winning_play(trick, trump)[0] if trick and trump else None,
        "last_trick": last_trick(view),
        "tricks_won": tuple(map(view.trick_winners.count, view.rules.variant.seats)),
        "card_counts": _card_counts(view),
    }


def own_part(view: SeatView) -> dict[str, Any]:
    part = {
        "cards": view.cards,
        "history": view.history,
        "legal": view.legal,
        "tracker": view.tracker,
        "sure": bool(view.legal) and rest_are_sure(view),
    }
    return part if view.held is None else part | {"held": view.held}


def last_trick(view: SeatView) -> dict[str, Any] | None:
    return {"plays": view.tricks[-1], "winner": view.trick_winners[-1]} if view.tricks else None


def _card_counts(view: SeatView) -> list[int]:
    counts = [HAND_SIZE - len(view.tricks)] * len(view.rules.variant.seats)
    for seat in view.sitting_out:
        counts[seat] = HAND_SIZE
    for seat, _ in view.trick:
        counts[seat] -= 1
    if view.phase == "discard" and view.turn is not None:
        counts[view.turn] += 1
    if view.rules.partners_best and any(action.startswith("give") for action in view.history):
        counts[view.sitting_out[0]] -= 1
    return counts
