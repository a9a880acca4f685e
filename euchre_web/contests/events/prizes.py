"""Who has most loners and the low score, and who gets what of the entry fees."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import Any

from euchre_web.contests.events.event import Event
from euchre_web.contests.events.standings import Row


def awards_of(event: Event, rows: Sequence[Row]) -> dict[str, Any] | None:
    """Once the event is over. The low score is of those who stayed longest, so going home does not win it."""
    if event.status != "finished" or not rows:
        return None
    figures = {row["number"]: row.get("pair", row) for row in rows}
    longest = max(each["played"] + each["byes"] for each in figures.values())
    stayed = {n: each["points"] for n, each in figures.items() if each["played"] + each["byes"] == longest}
    most, low = max(row["loners"] for row in rows), min(stayed.values())
    return {
        "loners": {"count": most, "numbers": [row["number"] for row in rows if row["loners"] == most > 0]},
        "low": {"points": low, "numbers": [number for number, points in stayed.items() if points == low]},
    }


def prizes_of(event: Event, rows: Sequence[Row]) -> dict[str, Any] | None:
    """Everyone in the final standings has paid. Those who are level share the places that they fill."""
    plan, awards = event.plan, awards_of(event, rows)
    if not (plan.fee and awards):
        return None
    pot, ranks = plan.fee * len(rows), defaultdict(list)
    for row in rows:
        ranks[row["rank"]].append(tuple(row.get("pair", {}).get("numbers", [row["number"]])))
    exact: dict[int, Fraction] = defaultdict(Fraction)
    for rank, listed in ranks.items():
        teams = list(dict.fromkeys(listed))
        share = Fraction(pot * sum(plan.split[rank - 1 : rank - 1 + len(teams)]), 100 * len(teams))
        exact |= {number: share / len(team) for team in teams for number in team}
    for award, percent in (("loners", plan.loner_share), ("low", plan.low_share)):
        for number in (numbers := awards[award]["numbers"]):
            exact[number] += Fraction(pot * percent, 100 * len(numbers))
    cents = {number: floor(amount) for number, amount in exact.items()}
    # The odd cents go to whoever lost most by rounding down, and among equals in the standings' order.
    odd = floor(sum(exact.values())) - sum(cents.values())
    for number in sorted(exact, key=lambda number: cents[number] - exact[number])[:odd]:
        cents[number] += 1
    winners = [{"number": number, "cents": amount} for number, amount in cents.items() if amount]
    return {"pot": pot, "winners": winners, "kept": pot - sum(cents.values())}


def in_money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"
