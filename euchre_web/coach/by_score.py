"""The same bid at other scores."""

from typing import TypedDict

from euchre_web import bots
from euchre_web.coach.grading import gap
from euchre_web.engine import SeatView
from euchre_web.engine.view import view_from_history

# A row of searches must answer as soon as one full search does.
_EFFORT = 0.125
_SCORES = 10
# In points. So short a search cannot settle a smaller gap, and the network's choice stands.
_CLOSE = 0.1


class AtScore(TypedDict):
    score: list[int]
    best: str
    close: bool


def scores_of(view: SeatView) -> list[int]:
    """Zero and those nearest the target, for a bid in a race between two sides. Otherwise none."""
    rules = view.rules
    if rules.hands or len(view.score) > 2 or view.phase not in ("order", "call") or not view.up_card:
        return []
    return [0, *range(max(rules.target - _SCORES + 1, 1), rules.target)]


def at_each_score(view: SeatView, *, rough: bool = False) -> dict[str, object]:
    """For each score of the other side. The searches share their deals, so only the score differs."""
    ours, row = view.rules.variant.sides[view.seat], []
    for theirs in scores_of(view):
        score = [points if side == ours else theirs for side, points in enumerate(view.score)]
        there = view_from_history(
            view.seat,
            view.dealer,
            view.dealt,
            view.up_card,
            view.history,
            score=tuple(score),
            rules=view.rules,
            kitty=view.kitty,
        )
        best, close = bots.choose(there, "club"), False
        if not rough:
            found = bots.evaluate(there, effort=_EFFORT)
            behind = {action: gap(found, action) / bots.point_worth(there) for action in there.legal}
            best = best if behind[best] < _CLOSE else found.best
            close = sum(points < _CLOSE for points in behind.values()) > 1
        row.append(AtScore(score=score, best=best, close=close))
    return {"scores": row, "rough": rough}
