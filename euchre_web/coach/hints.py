"""Advice for the seat on turn."""

from typing import TypedDict

from euchre_web import bots
from euchre_web.coach.grading import Option, is_worse, ranked
from euchre_web.coach.reasons import explain
from euchre_web.coach.rough import estimate
from euchre_web.engine import IllegalAction, SeatView
from euchre_web.engine.errors import Seat
from euchre_web.words import N_, Phrase


class Hint(TypedDict):
    best: str
    options: list[Option]  # the best first, then by chance
    close: bool
    reason: Phrase | None
    rough: bool  # made without the search


def hint(view: SeatView, *, rough: bool = False) -> Hint:
    """The same view always gives the same hint. A rough one needs no compiler, and so no wait."""
    require_turn(view)
    return advise(view, estimate(view, endings=False) if rough else bots.evaluate(view), rough=rough)


def require_turn(view: SeatView) -> None:
    if not view.legal:
        raise IllegalAction(N_("it is not {seat}'s turn"), seat=Seat(view.seat))


def advise(view: SeatView, evaluation: bots.Evaluation, *, rough: bool) -> Hint:
    best, values = evaluation.best, evaluation.values
    others = [action for action in view.legal if action != best]
    worse = [action for action in others if is_worse(evaluation, action)]
    return {
        "best": best,
        "options": ranked(best, {action: values[action] for action in view.legal}, worse),
        "close": len(worse) < len(others),
        "reason": explain(view, best, worse or others) if others else None,
        "rough": rough,
    }
