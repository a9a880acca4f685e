"""For Bid Euchre's presets and six players: `club`'s moons at 0–0, and how long decisions and reviews take.

python -m benchmarks.bots_bid [HANDS [GAMES]]

Times are of one core. The standard game is timed first, as the baseline.
"""

import random
import sys
from functools import partial
from statistics import fmean

import numpy as np

from benchmarks.bots_speed import club_views, seconds
from euchre_web import bots, coach
from euchre_web.coach.luck import played_out
from euchre_web.engine import Game, Rules, next_deal
from euchre_web.engine.rules import all_presets
from euchre_web.records import Record
from tests.coach.styles import STYLES, play

TIMED_CHOICES = 150


def moons(rules: Rules, hands: int) -> str:
    rng, start = random.Random(0), Game.new(rules)
    ended = (played_out(start.deal(next_deal(rng.randbytes(32), start))).hand for _ in range(hands))
    made = [hand.result.outcome == "moon" for hand in ended if hand.bid == "moon"]
    return f"{len(made)} moons in {hands:,} hands, {sum(made)} made"


def times(rules: Rules, games: int) -> tuple[list[float], float, float]:
    """`club`'s median and the others' 99th percentiles, in ms; then the mean and longest review, in s."""
    views = random.Random(0).sample(club_views(40, rules), TIMED_CHOICES)
    askers = (partial(bots.choose, level="club"), partial(bots.choose, level="expert", seed=0), coach.hint)
    decisions = [
        1000 * np.percentile([seconds(partial(ask, view)) for view in views], percent)
        for ask, percent in zip(askers, (50, 99, 99), strict=True)
    ]
    records = [Record(play(STYLES["casual"], seed, rules)) for seed in range(games)]
    reviews = [seconds(partial(coach.review, record, 0)) for record in records]
    return decisions, fmean(reviews), max(reviews)


if __name__ == "__main__":
    hands, games = map(int, (*sys.argv[1:], *("2000", "3")[len(sys.argv) - 1 :]))
    bots.warm_up()
    bots.warm_up_bid()
    for name, rules in ((name, Rules.from_dict(keys)) for name, keys in all_presets().items()):
        if name == "standard" or bots.is_bid_family(rules):
            (club, expert, hint), mean, most = times(rules, games)
            print(
                f"{name}: club's median {club:.2f} ms; 99% of expert {expert:.0f} ms, "
                f"and of hints {hint:.0f} ms; a review {mean:.1f} s, at most {most:.1f} s",
                flush=True,
            )
            if rules.game == "bid" and rules.loners:
                print(f"  {moons(rules, hands)}", flush=True)
