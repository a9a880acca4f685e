"""Advice for the seat on turn."""

from typing import TypedDict

from euchre_web import bots
from euchre_web.coach.estimate import estimate
from euchre_web.coach.grading import sure_loss, verdict_of
from euchre_web.coach.reasons import explain
from euchre_web.coach.reasons.reason import Reason
from euchre_web.engine import IllegalAction, SeatView
from euchre_web.engine.errors import Seat
from euchre_web.words import N_


class Option(TypedDict):
    action: str
    chance: float  # that the seat's team wins the game
    good: bool  # the best, or too close to it to call


class Hint(TypedDict):
    best: str
    options: list[Option]  # the best first, then by chance
    close: bool
    reason: Reason | None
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
    others = sorted((action for action in view.legal if action != best), key=lambda action: -values[action])
    worse = [action for action in others if verdict_of(sure_loss(evaluation, action)) != "good"]
    return {
        "best": best,
        "options": [
            {"action": action, "chance": round(float(values[action]), 4), "good": action not in worse}
            for action in (best, *others)
        ],
        "close": len(worse) < len(others),
        "reason": explain(view, best, worse or others) if others else None,
        "rough": rough,
    }
