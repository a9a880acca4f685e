"""A player's rating and habits, from running totals that stay the same size however many games are added."""

import math
from collections import defaultdict
from typing import NamedTuple, NotRequired, TypedDict

from euchre_web.coach.decisions import Decision
from euchre_web.coach.habits import PARTS
from euchre_web.coach.reviews import Review
from euchre_web.coach.scale import SLOPE, rating_of

# A game's weight halves with each such number of later games, so that the rating follows the player.
HALF_LIFE = 50
POINTS_KEPT, HANDS_KEPT, HABITS_NAMED = 64, 4, 3
# A habit is named when it costs this many points a game, even if the estimate is two errors too high.
LEAST_COST, STANDARD_ERRORS = 0.08, 2
# In points. The error allows for one mistake of this size that has not shown yet.
_UNSEEN_MISTAKE = 0.5
# The scale ends a little below random play.
LEAST_RATING, _USUAL_RATING, MOST_ERROR = 100, 1000, 400
_FADE = 0.5 ** (1 / HALF_LIFE)
_PART_OF_HABIT = {habit: part for part, habits in PARTS.items() for habit in habits}


class Evidence(TypedDict):
    game: str
    hand: int
    index: int
    action: str
    best: str
    cost: float


class Sum(TypedDict):
    """Of costs in points, each times its game's weight."""

    total: float
    squares: float


class Habit(Sum):
    evidence: list[Evidence]  # the latest first


class Point(TypedDict):
    games: int
    at: float
    rating: int
    error: int


class Totals(Sum):
    games: int
    weight: float  # of the games
    hands: float  # weighted, and less the share of choices that were not the player's own
    habits: dict[str, Habit]
    course: list[Point]
    parts: NotRequired[dict[str, Sum]]  # read through `_by_part`


class Leak(NamedTuple):
    habit: str
    cost: float  # in points a game
    evidence: list[Evidence]


class Part(NamedTuple):
    """In points a hand. The figures are None before a rated game."""

    part: str
    loss: float | None
    error: float | None


def no_games() -> Totals:
    return {"games": 0, "weight": 0, "hands": 0, "total": 0, "squares": 0, "habits": {}, "course": []}


def add_game(totals: Totals, review: Review, game_id: str, at: float) -> None:
    """A game without a rated choice changes nothing."""
    rated = [decision for decision in review["decisions"] if decision["rated"]]
    if not rated:
        return
    parts = totals["parts"] = _by_part(totals)
    for faded in (totals, *totals["habits"].values(), *parts.values()):
        faded["total"] *= _FADE
        faded["squares"] *= _FADE**2
    share = len(rated) / (len(review["decisions"]) + len(review["skipped"]))
    totals["games"] += 1
    totals["weight"] = totals["weight"] * _FADE + share
    totals["hands"] = totals["hands"] * _FADE + share * review["graph"][-1]["hand"]
    by_hand: dict[int, float] = defaultdict(float)
    for decision in rated:
        by_hand[decision["hand"]] += decision["cost"]
        if part := decision.get("part") or _PART_OF_HABIT.get(decision["habit"] or ""):
            _add(parts[part], decision["cost"])
        if name := decision["habit"]:
            habit = totals["habits"].setdefault(name, {"total": 0, "squares": 0, "evidence": []})
            _add(habit, decision["cost"])
            habit["evidence"] = [_evidence(decision, game_id), *habit["evidence"]][:HANDS_KEPT]
    for cost in by_hand.values():
        _add(totals, cost)
    rating, error = rating_with_error(totals)
    _plot(totals["course"], {"games": totals["games"], "at": at, "rating": rating, "error": error})


def _by_part(totals: Totals) -> dict[str, Sum]:
    """Totals that release 1.1.0 stored have only their habits to go by, which leave out unflagged choices."""
    if "parts" in totals:
        return totals["parts"]
    parts: dict[str, Sum] = {part: {"total": 0, "squares": 0} for part in PARTS}
    for name, habit in totals["habits"].items():
        parts[_PART_OF_HABIT[name]]["total"] += habit["total"]
        parts[_PART_OF_HABIT[name]]["squares"] += habit["squares"]
    return parts


def _evidence(decision: Decision, game_id: str) -> Evidence:
    return {
        "game": game_id,
        "hand": decision["hand"],
        "index": decision["index"],
        "action": decision["action"],
        "best": decision["best"],
        "cost": decision["cost"],
    }


def _add(to: Sum, cost: float) -> None:
    to["total"] += cost
    to["squares"] += cost**2


def _plot(course: list[Point], latest: Point) -> None:
    """Beyond POINTS_KEPT, the point goes whose neighbours are the fewest games apart."""
    course.append(latest)
    if len(course) > POINTS_KEPT:
        inner = range(1, len(course) - 1)
        del course[min(inner, key=lambda index: course[index + 1]["games"] - course[index - 1]["games"])]


def shown(rating: int, error: int) -> tuple[int, int]:
    """A rating from too few hands is weighed with a usual player's, until its error is MOST_ERROR."""
    trust = min(MOST_ERROR / error, 1) ** 2
    likely = max(round(_USUAL_RATING + trust * (rating - _USUAL_RATING)), LEAST_RATING)
    return likely, min(error, MOST_ERROR, likely)


def rating_with_error(totals: Totals) -> tuple[int, int]:
    """As measured, with one standard error. There must be a game."""
    loss, error = _a_hand(totals, totals["hands"])
    return round(rating_of(loss)), math.ceil(SLOPE * error)


def losses_by_part(totals: Totals) -> list[Part]:
    if not totals["games"]:
        return [Part(part, None, None) for part in PARTS]
    sums = _by_part(totals)
    return [Part(part, *(round(n, 3) for n in _a_hand(sums[part], totals["hands"]))) for part in PARTS]


def _a_hand(costs: Sum, hands: float) -> tuple[float, float]:
    # The spread is taken about zero, not the mean. That is a little too wide, but holds from the first hand.
    return costs["total"] / hands, math.sqrt(costs["squares"] + _UNSEEN_MISTAKE**2) / hands


def leaks(totals: Totals) -> list[Leak]:
    """The costliest habits that are beyond noise, the worst first."""
    found = [
        Leak(name, habit["total"] / totals["weight"], habit["evidence"])
        for name, habit in totals["habits"].items()
        if habit["total"] - STANDARD_ERRORS * math.sqrt(habit["squares"]) > LEAST_COST * totals["weight"]
    ]
    return sorted(found, key=lambda leak: -leak.cost)[:HABITS_NAMED]
