"""Every action of a position, with its figures; and why one of them was made."""

from typing import Any, TypedDict

from euchre_web import bots
from euchre_web.coach.decisions import GLANCE, Decision, Turn, grade, looks_at
from euchre_web.coach.grading import Option, Verdict, gap, is_worse, ranked
from euchre_web.coach.hints import advise, require_turn
from euchre_web.coach.reasons import contrast, explain
from euchre_web.coach.reasons.reason import because, sentences
from euchre_web.coach.rough import estimate
from euchre_web.coach.text import action_text
from euchre_web.engine import SeatView
from euchre_web.words import Phrase

# How a hand ends, by its outcome: if that is the gain of the seat's side, and if it is not.
_ENDINGS = {
    "made": ("made", "they_made"),
    "march": ("march", "they_march"),
    "lone_march": ("lone_march", "they_lone_march"),
    "euchre": ("they_euchred", "euchred"),
    "moon": ("moon", "they_moon"),
    "set": ("they_set", "set"),
}


class Analysis(TypedDict):
    best: str
    options: list[dict[str, Any]]  # a hint's, with `points` and `outcomes`
    close: bool
    reason: Phrase
    rough: bool


class Why(Analysis):
    verdict: Verdict | None  # None unless the move is graded


def analyse(view: SeatView, *, rough: bool = False) -> Analysis:
    """The same view always gives the same analysis, which agrees with its hint."""
    require_turn(view)
    evaluation = estimate(view, endings=True) if rough else bots.evaluate(view)
    hint = advise(view, evaluation, rough=rough)
    return {
        **hint,
        "options": [{**option, **_figures(view, evaluation, option["action"])} for option in hint["options"]],
        "reason": hint["reason"] or _for_good_move(view, hint["best"], hint["options"], rough=rough),
    }


def why(turn: Turn, kept: Decision | None = None, *, rough: bool = False) -> Why:
    """The move that was made, with the figures of its grade: the one kept, or the one that a review gives."""
    view, action = turn.view, turn.action
    assert view is not None
    looks = [estimate(view, endings=True)] if rough else looks_at(view, action)
    decision = kept or (None if rough or len(view.legal) == 1 else grade(turn, 0, looks))
    if unseen := [each for each in view.legal if each not in looks[0].values]:
        looks.insert(0, bots.evaluate(view, seed=1, effort=GLANCE, among=unseen))
    last_look = {each: look for look in looks for each in look.values}
    if decision is None:
        options = advise(view, looks[0], rough=rough)["options"]
    else:
        options = decision.get("options") or _fitted(decision, last_look, in_points=bool(view.rules.hands))
    best = options[0]["action"]
    if next(option["good"] for option in options if option["action"] == action):
        reason = _for_good_move(turn.known, action, options, rough=decision is None and rough)
    elif decision is None:
        verdict = because("rough_not_best", best=action_text(best))
        reason = sentences(verdict, contrast(turn.known, best, [action])[0])
    else:
        gain = because("scores_more", points=max(round(decision["cost"], 2), 0.01))
        reason = sentences(because("not_best", best=action_text(best)), decision["reason"] or gain)
    return {
        "best": best,
        "options": [{**o, **_figures(view, last_look[o["action"]], o["action"])} for o in options],
        "close": any(option["good"] for option in options[1:]),
        "reason": reason,
        "rough": rough,
        "verdict": decision["verdict"] if decision else None,
    }


def _fitted(kept: Decision, looks: dict[str, bots.Evaluation], *, in_points: bool) -> list[Option]:
    """Where a review kept figures for only the move and the best, the other actions are set beside those."""
    action, best = kept["action"], kept["best"]
    # In a game of set length, a review's chance is not in the unit of an analysis.
    top = looks[best].values[best] if in_points else kept["chance"] + kept["loss"]
    chances = {each: top - gap(look, each) for each, look in looks.items()}
    worse = {each for each, look in looks.items() if kept["mattered"] and is_worse(look, each)} - {
        best,
        action,
    }
    flagged = {action} if kept["verdict"] != "good" else set()
    return ranked(best, chances | {best: top, action: top - kept["loss"]}, worse | flagged)


def _for_good_move(view: SeatView, action: str, options: list[Option], *, rough: bool) -> Phrase:
    """Where no action is worse, a reason that they share is as good."""
    if len(options) == 1:
        return because("forced")
    worse = [option["action"] for option in options if not option["good"]]
    is_alone = len(worse) == len(options) - 1
    by_figures = "rough_no_better" if rough else "does_best" if is_alone else "no_better"
    return explain(view, action, worse) or because(by_figures)


def _figures(view: SeatView, evaluation: bots.Evaluation, action: str) -> dict[str, Any]:
    outcomes: dict[str, float] = {}
    for (outcome, margin), share in evaluation.endings[action].items():
        name = _ENDINGS[outcome][margin < 0] if outcome in _ENDINGS else outcome
        outcomes[name] = outcomes.get(name, 0) + share
    # An error is that of the gap to the best. The best takes that of its lead over the next.
    rivals = (other for other in evaluation.values if other != evaluation.best)
    runner_up = max(rivals, key=evaluation.values.__getitem__, default=action)
    error = evaluation.errors[runner_up if action == evaluation.best else action]
    return {
        "points": round(evaluation.points[action], 3),
        "error": round(error, 4),
        "points_error": round(error / bots.point_worth(view), 3),
        "outcomes": {name: round(share, 6) for name, share in outcomes.items()},
    }
