"""Who leads: by matchpoints if it is duplicate, then points, then fewest points against, then games won."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from euchre_web.contests.events.event import Event, Points, Result, Round

Row: TypeAlias = dict[str, Any]
_SUMS = ("matchpoints", "points", "against", "won", "played")


def standings(event: Event, running: Mapping[int, Points] = {}) -> list[Row]:
    """`running` are the scores of this round's unfinished tables. Bots are not ranked."""
    rows = {
        number: {"number": number, "name": each.name, **dict.fromkeys(_SUMS, 0), "corrected": False}
        for number, each in event.entrants.items()
    }
    ranked = set(event.attending)
    for round_ in event.shown_rounds:
        earned = matchpoints(round_) if event.plan.duplicate else {}
        for table, seating in enumerate(round_.tables):
            is_over = table in round_.results
            result = round_.results.get(table) or Result(running.get(table, (0, 0)))
            for seat, number in enumerate(seating):
                if number:
                    ranked.add(number)
                    ours, theirs = result.score[seat % 2], result.score[1 - seat % 2]
                    gains = (
                        earned.get((table, seat % 2), 0),
                        ours,
                        theirs,
                        is_over and ours > theirs,
                        is_over,
                    )
                    row: Row = rows[number]
                    row |= {name: row[name] + gain for name, gain in zip(_SUMS, gains, strict=True)}
                    row["corrected"] |= result.corrected
    return _ranked((rows[n] for n in sorted(ranked) if event.entrants[n].status != "removed"), event)


def matchpoints(round_: Round) -> dict[tuple[int, int], float]:
    """By table and side: on each hand, 1 for each pair that did worse with the same cards, ½ for a tie."""
    played = {table: result.hands for table, result in round_.results.items()}
    fields: dict[int, list[int]] = {}
    for hands in (*played.values(), round_.par):
        for number, points in enumerate(hands):
            fields.setdefault(number, []).append(points[0] - points[1])
    fields = {number: sorted(margins) for number, margins in fields.items()}
    earned = {(table, side): 0.0 for table in played for side in (0, 1)}
    for table, hands in played.items():
        for number, points in enumerate(hands):
            field, margin = fields[number], points[0] - points[1]
            beaten = (bisect_left(field, margin) + bisect_right(field, margin) - 1) / 2
            earned[table, 0] += beaten
            earned[table, 1] += len(field) - 1 - beaten
    return earned


def season(weeks: Sequence[Sequence[Row]], latest: Event) -> list[Row]:
    """The sum of each week's standings. People keep their numbers from week to week."""
    rows: dict[int, Row] = {}
    for week in weeks:
        for each in week:
            entrant = latest.entrants.get(each["number"])
            if entrant and entrant.status != "removed" and each["played"]:
                fresh = {
                    "number": entrant.number,
                    "name": entrant.name,
                    "weeks": 0,
                    **dict.fromkeys(_SUMS, 0),
                }
                row = rows.setdefault(entrant.number, fresh)
                row |= {name: row[name] + each.get(name, 0) for name in _SUMS} | {"weeks": row["weeks"] + 1}
    return _ranked(rows.values(), latest)


def _ranked(rows: Iterable[Row], event: Event) -> list[Row]:
    def order(row: Row) -> tuple[float, ...]:
        return -row["matchpoints"], -row["points"], row["against"], -row["won"]

    ranked = sorted(rows, key=order)
    keys = list(map(order, ranked))
    for row, key in zip(ranked, keys, strict=True):
        row["rank"] = bisect_left(keys, key) + 1
        if not event.plan.duplicate:
            del row["matchpoints"]
    return ranked
