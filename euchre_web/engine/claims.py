"""When the rest of a hand needs no more thought."""

from euchre_web.engine.cards import NO_TRUMP
from euchre_web.engine.view import SeatView


def rest_are_sure(view: SeatView) -> bool:
    """Whether the seat is on lead and takes every trick by playing `cards` in order, however the rest lie."""
    if view.phase != "play" or view.turn != view.seat or view.trick:
        return False
    gone = {*view.played, *view.out}
    rows = [
        [card in view.cards for card in row if card not in gone]
        for row in view.rules.variant.suit_rows(view.trump)
    ]
    trumps = [] if view.trump == NO_TRUMP else rows[0]
    draws_all_trumps = trumps.count(True) >= trumps.count(False) or trumps.count(True) == len(view.cards)
    return draws_all_trumps and all(all(row[: row.count(True)]) for row in rows)
