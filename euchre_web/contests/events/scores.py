"""Scores that people type in: corrections, and the entries from tables with real cards."""

import hmac
import time
from collections.abc import Sequence

from euchre_web.contests.events.event import Event, Plan, Points, Result, ScoreEntry, Seating, total_of
from euchre_web.contests.events.real_cards import current_round
from euchre_web.engine import Rules
from euchre_web.engine.game import score_label
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change

# Of one table in one round, after which only the organiser can add another.
MOST_ENTRIES = 12


def card_key(event: Event, table: int) -> str:
    """What the QR code on a table's card holds, and nothing else shows."""
    return hmac.digest(event.card_secret.encode(), str(table).encode(), "sha256")[:8].hex()


def require_card(event: Event, table: int, key: str) -> None:
    if not (event.card_secret and hmac.compare_digest(key.encode(), card_key(event, table).encode())):
        raise Refusal("not_seated", "That is not the code on this table's card. Scan it again.")


def scorer(event: Event, player_id: str, round_: int, table: int, key: str | None, by: int | None) -> int:
    """Who is entering a score. Someone who has the table's card says which of its four people they are."""
    seats, mine = event.round_with(round_, table).tables[table - 1], event.entrant_of(player_id)
    if key is not None:
        require_card(event, table, key)
        if by is None or by not in seats:
            raise Refusal("bad_message", "Say which of this table's people you are.")
        return by
    if mine is None or not (event.is_organiser(player_id) or mine.number in seats):
        raise Refusal("not_seated", "Only the organiser, or someone at that table, can enter its score.")
    return event.require_member(player_id).number


def enter(
    event: Event,
    round_: int,
    table: int,
    entry: ScoreEntry,
    seen: int | None = None,
    seats: Seating | None = None,
) -> Changes:
    """The first entry stands until one `settles` it. With no loners, an entry leaves them as they are.

    An entry may have waited for a connection. So it can say how many entries its maker had `seen`, and for
    which `seats` it was made.
    """
    played, place = event.round_with(round_, table), {"round": round_ - 1, "table": table - 1}
    if seats is not None and list(seats) != list(played.tables[table - 1]):
        raise Refusal("stale", "Other people are at that table now. Enter its score again.")
    _require_possible(event.plan, entry.score)
    _require_loners(event.plan.rules, entry.loners)
    result, earlier = played.results.get(table - 1), played.entries.get(table - 1, ())
    loners = list(entry.loners or (result or Result(())).loners)
    entry = ScoreEntry(entry.by, list(entry.score), loners, entry.settles and seen in (None, len(earlier)))
    if entry.settles:
        if earlier and entry == earlier[-1]:
            return
    elif any(entry == each._replace(settles=False) for each in earlier[seen or 0 :]):
        return
    elif len(earlier) >= MOST_ENTRIES:
        raise Refusal("full", "This table has many entries already. Tell the organiser its score.")
    yield change("entry", **place, **entry._asdict())
    if result is None:
        yield change("result", **place, score=entry.score, loners=loners, hands=(), game=None, at=time.time())
    elif entry.settles and (entry.score, loners) != (result.score, result.loners):
        yield change("correct", **place, score=entry.score, loners=loners, hands=None)


def clear(event: Event, round_: int, table: int) -> Changes:
    """For a score that was entered at the wrong table."""
    if table - 1 in current_round(event, round_).results:
        yield change("clear_score", table=table - 1)


def correct(
    event: Event, round_: int, table: int, score: Points | None, hands: Sequence[Points] | None
) -> Changes:
    played = event.round_with(round_, table)
    if event.is_sealed(played):
        raise Refusal("too_soon", "A duplicate score can be corrected once its round is over.")
    if table - 1 not in played.results:
        raise Refusal("too_soon", "That table is still playing.")
    if (score is None) == (hands is None) or (hands is not None and len(hands) != event.plan.rules.hands):
        raise Refusal("bad_message", "Give either the score, or the points of every hand.")
    _require_possible(event.plan, score := score or total_of(hands or ()), hands or ())
    if event.plan.has_real_cards:
        yield from enter(event, round_, table, ScoreEntry(event.organiser, score, (), settles=True))
    else:
        yield change("correct", round=round_ - 1, table=table - 1, score=score, hands=hands)


def score_range(rules: Rules) -> list[int]:
    """The least and the most that a side can have after a round."""
    points = [each for score in rules.hand_scores for each in score]
    return [min(points) * (rules.hands or 0), max(points) * (rules.hands or 0)]


def _require_possible(plan: Plan, score: Points, hands: Sequence[Points] = ()) -> None:
    rules, whole = plan.rules, plan.rules.hands or 0
    for number, points in enumerate(map(tuple, hands), 1):
        if points not in rules.hand_scores:
            raise Refusal(
                "bad_message",
                "Hand {number}: these rules cannot give {score} in one hand.",
                number=number,
                score=score_label(points),
            )
    # A time limit may stop a table early.
    fewest = 1 if plan.has_real_cards and plan.minutes else whole
    if not any(rules.can_score(score, count) for count in range(fewest, whole + 1)):
        raise Refusal(
            "bad_message",
            "These rules cannot give {score} in a round of {hands} hands. Check both teams' points.",
            score=score_label(tuple(score)),
            hands=whole,
        )


def _require_loners(rules: Rules, loners: Sequence[int]) -> None:
    if any(loners) and not rules.may_go_alone:
        raise Refusal("bad_message", "By these rules nobody goes alone, so there are no loners.")
    if sum(loners) > (rules.hands or 0):
        raise Refusal(
            "bad_message",
            "{count} loners are more than the round's {hands} hands.",
            count=sum(loners),
            hands=rules.hands,
        )
