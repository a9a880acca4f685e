"""Every action of a position, with its figures; and why one of them was made."""

from typing import Any, TypedDict

from euchre_web import bots
from euchre_web.coach.estimate import estimate
from euchre_web.coach.hints import Hint, advise, require_turn
from euchre_web.coach.reasons import explain
from euchre_web.coach.reasons.reason import Reason, because
from euchre_web.coach.text import Text, action_text, sentences
from euchre_web.engine import SeatView

# How a hand ends, by its outcome: if the seat's side scores, and if it does not.
_ENDINGS = {
    "made": ("made", "they_made"),
    "march": ("march", "they_march"),
    "lone_march": ("lone_march", "they_lone_march"),
    "euchre": ("they_euchred", "euchred"),
}


class Analysis(TypedDict):
    best: str
    options: list[dict[str, Any]]  # a hint's, with `points` and `outcomes`
    close: bool
    reason: Text | None
    rough: bool


def analyse(view: SeatView, *, rough: bool = False) -> Analysis:
    """The same view always gives the same analysis, which agrees with its hint."""
    require_turn(view)
    evaluation = estimate(view, endings=True) if rough else bots.evaluate(view)
    hint: Hint = advise(view, evaluation, rough=rough)
    options = [{**option, **_figures(evaluation, option["action"])} for option in hint["options"]]
    found: Analysis = {**hint, "options": options}
    # Where several actions are as good, so is a reason that they share.
    shared = (
        explain(view, hint["best"], [])
        if all(each["good"] for each in options[1:]) and hint["close"]
        else None
    )
    found["reason"] = hint["reason"] or shared or _by_the_figures(found, hint["best"])
    return found


def why(view: SeatView, action: str, *, rough: bool = False) -> Analysis:
    """With the reason for `action` and not for the best, and a word of warning if it is clearly worse."""
    found = analyse(view, rough=rough)
    options = {option["action"]: option for option in found["options"]}
    others = [other for other in options if other != action]
    reason = (explain(view, action, others) or explain(view, action, [])) if others else None
    verdict = _by_the_figures(found, action)
    if reason and not options[action]["good"]:
        return {**found, "reason": sentences(reason, verdict)}
    return {**found, "reason": reason or verdict}


def _figures(evaluation: bots.Evaluation, action: str) -> dict[str, Any]:
    outcomes: dict[str, float] = {}
    for (outcome, margin), share in evaluation.endings[action].items():
        name = _ENDINGS[outcome][margin < 0] if outcome in _ENDINGS else outcome
        outcomes[name] = outcomes.get(name, 0) + share
    return {
        "points": round(evaluation.points[action], 3),
        "outcomes": {name: round(share, 6) for name, share in outcomes.items()},
    }


def _by_the_figures(found: Analysis, action: str) -> Reason:
    options = found["options"]
    if len(options) == 1:
        return because("forced")
    if not next(option["good"] for option in options if option["action"] == action):
        return because("not_best", best=action_text(found["best"]))
    return because("no_better" if found["close"] else "does_best")
