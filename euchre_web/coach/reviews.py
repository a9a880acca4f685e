"""A seat's review, made a hand at a time and then combined."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal, TypedDict, get_args

from euchre_web.coach.decisions import Decision, choices_of, grade
from euchre_web.coach.grading import Verdict
from euchre_web.coach.luck import Split, chance_before, split_hand, split_of
from euchre_web.engine import EuchreError
from euchre_web.engine.errors import no_such_seat
from euchre_web.engine.seats import left_of, team_of
from euchre_web.records import Record
from euchre_web.records.playing import positions

# A choice that loses this much of the game is half right.
_HALF_CREDIT = 0.015


class Skipped(TypedDict):
    hand: int
    index: int
    why: Literal["covered", "unknown_cards"]


class Point(TypedDict):
    """The team's chance once `step` of the hand's actions are made. Step 0 is before the deal."""

    hand: int
    step: int
    chance: float


class HandReview(TypedDict):
    decisions: list[Decision]
    skipped: list[Skipped]
    graph: list[Point]
    split: Split


class Review(HandReview):
    seat: int
    accuracy: float | None  # 0 to 100; None if no choice of the player's own mattered
    verdicts: dict[Verdict, int]


def review_hand(record: Record, seat: int, number: int) -> HandReview:
    """Hand `number`, counted from 1. Hands can be reviewed in any order, and in any process."""
    _check_seat(record, seat)
    if not 1 <= number <= len(record.game.hands):
        raise EuchreError("the game has no hand {number}", number=number)
    decisions: list[Decision] = []
    skipped: list[Skipped] = []
    for turn in choices_of(record.game, number, seat):
        place = (number, turn.index_in_hand)
        if place in record.covered:
            skipped.append({"hand": number, "index": place[1], "why": "covered"})
        elif turn.view is None:
            skipped.append({"hand": number, "index": place[1], "why": "unknown_cards"})
        else:
            decisions.append(grade(turn, number, hinted=place in record.hinted))
    states = list(positions(record.game, number))
    dealt, ended, team = states[0], states[-1], team_of(seat)
    before = chance_before(dealt, dealt.hand.dealer, team)
    chances = {0: before} | {decision["index"] + 1: decision["chance"] for decision in decisions}
    split = split_of(0, 0, 0)
    if ended.turn is None:
        chances[len(ended.hand.actions)] = chance_before(ended, left_of(ended.hand.dealer), team)
        split = split_hand(dealt, ended, team, sum(decision["loss"] for decision in decisions))
    return {
        "decisions": decisions,
        "skipped": skipped,
        "graph": [{"hand": number, "step": step, "chance": round(c, 4)} for step, c in chances.items()],
        "split": split,
    }


def combine(seat: int, hands: Sequence[HandReview]) -> Review:
    """The review of a game, from those of its hands in order."""
    decisions = [decision for hand in hands for decision in hand["decisions"]]
    credits = [0.5 ** (d["loss"] / _HALF_CREDIT) for d in decisions if d["mattered"] and not d["hinted"]]
    verdicts = [decision["verdict"] for decision in decisions]
    splits = [hand["split"] for hand in hands]
    return {
        "seat": seat,
        "decisions": decisions,
        "skipped": [skipped for hand in hands for skipped in hand["skipped"]],
        "graph": [point for hand in hands for point in hand["graph"]],
        "split": split_of(*(sum(split[part] for split in splits) for part in ("deal", "play", "others"))),
        "accuracy": round(100 * fmean(credits), 1) if credits else None,
        "verdicts": {verdict: verdicts.count(verdict) for verdict in get_args(Verdict)},
    }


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


def _check_seat(record: Record, seat: int) -> None:
    if seat not in (seats := record.game.rules.variant.seats):
        raise no_such_seat(EuchreError, seats)
