"""A puzzle holds its answer, so that marking it needs no search."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from euchre_web import bots
from euchre_web.bots.protocol import read_request, write_request
from euchre_web.coach.habits import habit_of
from euchre_web.coach.reasons import contrast
from euchre_web.coach.reasons.reason import because, sentences
from euchre_web.engine import SeatView
from euchre_web.words import Phrase

# By the name in a route, the name in a puzzle.
THEMES = {
    "bids": "bid",
    "loners": "loner",
    "discards": "discard",
    "leads": "lead",
    "following": "follow",
    "endings": "ending",
}
USUAL_RATING = 1500


class Puzzle(TypedDict):
    position: dict[str, Any]  # a request of the bot protocol
    best: str
    costs: dict[str, float]  # in points, for each wrong action
    theme: str
    habits: list[str]  # those that the tempting wrong actions would show
    obvious: bool  # the rules of thumb solve it
    rating: int  # before anyone has tried it


class Wish(NamedTuple):
    """What a player has asked to practise."""

    theme: str | None = None  # of THEMES
    habit: str | None = None

    def is_met_by(self, puzzle: Puzzle) -> bool:
        has_theme = self.theme is None or THEMES[self.theme] == puzzle["theme"]
        return has_theme and (self.habit is None or self.habit in puzzle["habits"])


def puzzle_of(view: SeatView, best: str, costs: Mapping[str, float]) -> Puzzle:
    usual, nearest = bots.choose(view, "casual"), min(costs, key=costs.__getitem__)
    tempting = [action for action in (usual, nearest) if action in costs]
    # A first guess, which players' tries correct: harder if the gap is small or a rule of thumb misleads.
    rating = USUAL_RATING + (200 if usual in costs else -100) - 400 * min(costs[nearest], 1)
    return {
        "position": json.loads(json.dumps(write_request(view))),
        "best": best,
        "costs": {action: round(cost, 2) for action, cost in costs.items()},
        "theme": theme_of(view, best, tempting[0]),
        "habits": sorted({habit for action in tempting if (habit := habit_of(view, action, best))}),
        "obvious": usual not in costs,
        "rating": round(rating),
    }


def theme_of(view: SeatView, best: str, tempting: str) -> str:
    if view.phase == "play":
        return "ending" if len(view.tricks) >= 2 else "follow" if view.trick else "lead"
    if best.startswith(("discard", "give")):
        return "discard"
    return "loner" if best.endswith("alone") != tempting.endswith("alone") else "bid"


def view_of(puzzle: Puzzle) -> SeatView:
    return read_request(json.dumps(puzzle["position"]))


def reason_of(puzzle: Puzzle, tried: str | None = None) -> Phrase:
    """Against every wrong action, the one tried first. Worded anew, so that no stored puzzle goes stale."""
    costs = puzzle["costs"]
    rivals = sorted(costs, key=lambda action: (action != tried, costs[action]))
    reason, unanswered = contrast(view_of(puzzle), puzzle["best"], rivals)
    figures = because("beats_all", points=min(costs.values()))
    return sentences(reason, figures if unanswered else None) if reason else figures
