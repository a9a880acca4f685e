"""A seat's review, made a hand at a time and then combined."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from statistics import fmean
from typing import Any, Literal, NotRequired, TypedDict, cast, get_args

from euchre_web import bots
from euchre_web.bots.installed import model_digest
from euchre_web.coach.decisions import Decision, choices_of, grade, looks_at
from euchre_web.coach.grading import Verdict
from euchre_web.coach.luck import (
    Breakdown,
    Split,
    break_down,
    chance_before,
    chance_with,
    split_hand,
    split_of,
)
from euchre_web.coach.reasons.reason import by_key, by_template
from euchre_web.engine import EuchreError
from euchre_web.engine.errors import no_such_seat
from euchre_web.records import Record
from euchre_web.records.playing import positions

# Rises with any change to the search, the grades or the reasons' keys that makes kept reviews stale.
METHOD = 4
# A choice that loses this much of the game is half right.
_HALF_CREDIT = 0.015


class Skipped(TypedDict):
    hand: int
    index: int
    why: Literal["covered", "redone", "unknown_cards"]


class Point(TypedDict):
    """The team's chance once `step` of the hand's actions are made. Step 0 is before the deal."""

    hand: int
    step: int
    chance: float


class Moment(TypedDict):
    hand: int
    index: int


class Highlights(TypedDict):
    best: Moment | None  # the right choice, made unaided, that gained most over the obvious one
    costliest: Moment | None


class HandReview(TypedDict):
    decisions: list[Decision]
    skipped: list[Skipped]
    graph: list[Point]
    split: Split
    breakdown: NotRequired[Breakdown]  # a review that release 1.1.0 stored has none


class Review(HandReview):
    seat: int
    model: str
    margin: int  # the side's score less the other's
    accuracy: float | None  # 0 to 100; None if no choice of the player's own mattered
    counted: int  # the choices that `accuracy` rests on
    hinted: int  # those that mattered, but are left out of it
    verdicts: dict[Verdict, int]
    highlights: Highlights


def model_name() -> str:
    """Names the weights and the method. A review by another name is stale."""
    return f"{model_digest()}-{METHOD}"


def review_hand(record: Record, seat: int, number: int) -> HandReview:
    """Hand `number`, counted from 1. Hands can be reviewed in any order, and in any process."""
    _check_seat(record, seat)
    if not 1 <= number <= len(record.game.hands):
        raise EuchreError("the game has no hand {number}", number=number)
    states = list(positions(record.game, number))
    dealt, ended, team = states[0], states[-1], record.game.rules.variant.sides[seat]
    decisions: list[Decision] = []
    skipped: list[Skipped] = []
    searched: dict[int, bots.Evaluation] = {}
    for turn in choices_of(record.game, number, seat):
        place = (number, turn.index_in_hand)
        if place in record.covered:
            skipped.append({"hand": number, "index": place[1], "why": "covered"})
        elif place in record.redone:
            skipped.append({"hand": number, "index": place[1], "why": "redone"})
        elif turn.view is None:
            skipped.append({"hand": number, "index": place[1], "why": "unknown_cards"})
        else:
            looks = looks_at(turn.view, turn.action)
            searched[turn.index_in_hand] = looks[0]
            decisions.append(decision := grade(turn, number, looks, hinted=place in record.hinted))
            if record.game.rules.hands:
                # The search counts in points there, from a half.
                points = (decision["chance"] - 0.5) / bots.point_worth(turn.view)
                decision["chance"] = round(chance_with(dealt, team, points), 4)
    before = chance_before(dealt, team)
    chances = {0: before} | {decision["index"] + 1: decision["chance"] for decision in decisions}
    if ended.turn is None:
        chances[len(ended.hand.actions)] = chance_before(ended, team)
    return {
        "decisions": decisions,
        "skipped": skipped,
        "graph": [{"hand": number, "step": step, "chance": round(c, 4)} for step, c in chances.items()],
        "split": split_hand(dealt, ended, team, sum(each["cost"] for each in decisions if each["loss"])),
        "breakdown": break_down(record.game, number, seat, searched),
    }


def combine(seat: int, hands: Sequence[HandReview]) -> Review:
    """The review of a game, from those of its hands in order."""
    decisions = [decision for hand in hands for decision in hand["decisions"]]
    credits = [0.5 ** (d["loss"] / _HALF_CREDIT) for d in decisions if d["mattered"] and not d["hinted"]]
    verdicts = [decision["verdict"] for decision in decisions]
    parts = [sum(hand["split"][part] for hand in hands) for part in ("start", "deal", "play", "others")]
    causes: list[Any] = [hand["breakdown"] for hand in hands]
    breakdown = {part: round(sum(each[part] for each in causes), 2) for part in Breakdown.__annotations__}
    return {
        "seat": seat,
        "model": model_name(),
        "margin": round(sum(parts)),
        "decisions": decisions,
        "skipped": [skipped for hand in hands for skipped in hand["skipped"]],
        "graph": [point for hand in hands for point in hand["graph"]],
        "split": split_of(*parts),
        "breakdown": cast(Breakdown, breakdown),
        "accuracy": round(100 * fmean(credits), 1) if credits else None,
        "counted": len(credits),
        "hinted": sum(decision["mattered"] and decision["hinted"] for decision in decisions),
        "verdicts": {verdict: verdicts.count(verdict) for verdict in get_args(Verdict)},
        "highlights": {
            "best": _greatest([d for d in decisions if d["gain"] and not d["hinted"]], "gain"),
            "costliest": _greatest([d for d in decisions if d["verdict"] != "good"], "loss"),
        },
    }


def _greatest(decisions: Sequence[Decision], measure: Literal["gain", "loss"]) -> Moment | None:
    found = max(decisions, key=itemgetter(measure), default=None)
    return {"hand": found["hand"], "index": found["index"]} if found else None


def review(record: Record, seat: int, progress: Callable[[int, int], object] | None = None) -> Review:
    """`progress` is told the hands done and the hands in all, after each one."""
    _check_seat(record, seat)
    total = len(record.game.hands)
    hands = []
    for number in range(1, total + 1):
        hands.append(review_hand(record, seat, number))
        if progress:
            progress(number, total)
    return combine(seat, hands)


def to_stored(review: Review) -> dict[str, Any]:
    """As JSON values, with each reason by its key and not in English."""
    return {
        **review,
        "decisions": [{**each, "reason": by_key(each["reason"])} for each in review["decisions"]],
    }


def from_stored(stored: Mapping[str, Any]) -> Review:
    """Check its `model` first: an older method's keys may be gone."""
    decisions = [{**each, "reason": by_template(each["reason"])} for each in stored["decisions"]]
    return cast(Review, {**stored, "decisions": decisions})


def _check_seat(record: Record, seat: int) -> None:
    if seat not in (seats := record.game.rules.variant.seats):
        raise no_such_seat(EuchreError, seats)
