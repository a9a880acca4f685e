"""Measures the scale of `coach/scale.py`, and how well a rating tells players apart and predicts winning.

    python -m benchmarks.skill [BATCHES [GAMES]]

Each style plays seat 0 among `club` bots. It is rated on batches of ten reviewed games, and its wins are
counted over GAMES other games. The slope is fitted to the careless styles, so the others test it.
"""

import math
import sys
from statistics import fmean

from euchre_web import coach
from euchre_web.coach import scale, skill
from euchre_web.engine import Rules
from euchre_web.records import Record
from tests.coach.styles import STANDARD, STYLES, play

BATCH = 10
HOUSE_RULES = Rules(
    hands=8, **{name: not getattr(STANDARD, name) for name in scale.RATED_RULES - {"target", "hands"}}
)


def rated(name: str, batch: int, rules: Rules = STANDARD) -> skill.Totals:
    totals = skill.no_games()
    for seed in range(batch * BATCH, (batch + 1) * BATCH):
        skill.add_game(totals, coach.review(Record(play(STYLES[name], seed, rules)), 0), str(seed), 0)
    return totals


def loss_of(batches: list[skill.Totals]) -> float:
    return sum(each["total"] for each in batches) / sum(each["hands"] for each in batches)


def main(count: int = 3, games: int = 600) -> None:
    batches = {name: [rated(name, batch) for batch in range(count)] for name in STYLES}
    losses = {name: loss_of(batches[name]) for name in STYLES}
    wins = {}
    for name, style in STYLES.items():
        ratings = ", ".join("{} ± {}".format(*skill.rating_with_error(each)) for each in batches[name])
        named = sum(len(skill.leaks(each)) for each in batches[name])
        print(f"{name}: loses {losses[name]:.4f} a hand; ten games give {ratings}; {named} habits named")
        # By symmetry `club` wins half, and `expert` is too slow to play so many.
        if name not in ("club", "expert"):
            wins[name] = won = fmean(play(style, 10**6 + seed).winner == 0 for seed in range(games))
            predicted = scale.chance_against_club(scale.rating_of(losses[name]))
            error = math.sqrt(won * (1 - won) / games)
            print(f"    predicted to win {predicted:.1%}, won {won:.1%} ± {error:.1%}", flush=True)
    fitted = [(losses[n] - losses["club"], wins[n]) for n in ("random", "half careless", "a fifth careless")]
    deficits = sum(2 * scale.TENFOLD * math.log10((1 - won) / won) for _, won in fitted)
    print(f"slope: {deficits / sum(loss for loss, _ in fitted):.0f}, and the code has {scale.SLOPE}")
    for worse, better in (("random", "casual"), ("casual", "club")):
        low, high = ([skill.rating_with_error(each) for each in batches[name]] for name in (worse, better))
        gaps = [(b - a) / (a_error + b_error) for a, a_error in low for b, b_error in high]
        print(
            f"{better} is above {worse} by {min(gaps):.1f} to {max(gaps):.1f} times the two errors together"
        )
    for rules in (HOUSE_RULES, Rules(target=5)):
        found = {
            name: loss_of([rated(name, n, rules) for n in range(count)])
            for name in ("random", "casual", "club")
        }
        print(
            f"under {rules.to_dict()}:", ", ".join(f"{name} loses {loss:.4f}" for name, loss in found.items())
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
