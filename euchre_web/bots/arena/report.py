"""A match's results, summed up."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from euchre_web.bots.arena.match import Match, Pair

_Z_95 = 1.96


def _estimate(values: Sequence[float]) -> dict[str, Any]:
    mean, error = fmean(values), stdev(values) / sqrt(len(values))
    return {"mean": mean, "standard_error": error, "interval": [mean - _Z_95 * error, mean + _Z_95 * error]}


def summary(match: Match, pairs: Sequence[Pair]) -> dict[str, Any]:
    """Needs two pairs or more."""
    counts = Counter[str]()
    for pair in pairs:
        counts.update(pair.counts)
    found: dict[str, Any] = {
        "pairs": len(pairs),
        "hands": counts["hands"],
        "sides": len(match.rules.variant.no_score),
        "unit": "games" if match.whole_games else "points",
    }
    found |= _estimate([pair.result for pair in pairs])
    for side, name in (("a", match.a), ("b", match.b)):
        calls = counts[f"{side} calls"]
        of_calls = {kind: counts[f"{side} {kind}"] / max(calls, 1) for kind in ("loners", "euchres")}
        found[side] = {"name": name, "calls": calls / counts["hands"], **of_calls}
    if match.control:
        gains = [pair.result - pair.control_result for pair in pairs if pair.control_result is not None]
        found["over_control"] = {"name": match.control, **_estimate(gains)}
    return found


def report_lines(found: dict[str, Any]) -> list[str]:
    games = found["unit"] == "games"

    def told(estimate: dict[str, Any], sign: str) -> str:
        form, unit = (".1%", "of games") if games else (".3f", "points a hand")
        low, high = estimate["interval"]
        spread = f"95% interval {low:{sign}{form}} to {high:{sign}{form}}"
        error = f"standard error {estimate['standard_error']:{form}}"
        return f"{estimate['mean']:{sign}{form}} {unit} ({spread}; {error})"

    sides = (found["a"], found["b"])
    lines = [f"{sides[0]['name']} against {sides[1]['name']}: {told(found, '' if games else '+')}"]
    if control := found.get("over_control"):
        lines.append(f"Over {control['name']} in its place: {told(control, '+')}")
    ways = "both sides" if found["sides"] == 2 else "every seat"
    lines.append(f"{found['pairs']:,} {'games' if games else 'deals'}, each played from {ways}")
    return lines + [
        f"{side['name']} made trump in {side['calls']:.1%} of hands; "
        f"of those, alone in {side['loners']:.1%} and euchred in {side['euchres']:.1%}"
        for side in sides
    ]
