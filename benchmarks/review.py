"""Times a game's review on one core, against the time that `expert` takes to play the same seat.

    python -m benchmarks.review [GAMES]

Seat 0 is played at each level in turn, with `club` in the other seats. The grades are printed too:
a stronger player must get better ones.
"""

import sys
import time
from collections import Counter
from statistics import fmean

from euchre_web import bots, coach
from euchre_web.coach.decisions import choices_of
from euchre_web.engine import Game
from euchre_web.records import Record
from tests.coach.styles import STYLES, play


def expert_seconds(game: Game) -> float:
    views = [turn.view for n in range(1, len(game.hands) + 1) for turn in choices_of(game, n, 0) if turn.view]
    start = time.process_time()
    for view in views:
        bots.choose(view, "expert", seed=0)
    return time.process_time() - start


def measure(player: str, games: int) -> str:
    seconds, baseline, accuracies, flagged = [], 0.0, [], []
    verdicts: Counter[str] = Counter()
    for seed in range(games):
        game = play(STYLES[player], seed)
        baseline += expert_seconds(game)
        start = time.process_time()
        review = coach.review(Record(game), 0)
        seconds.append(time.process_time() - start)
        verdicts.update(review["verdicts"])
        accuracies += filter(None, [review["accuracy"]])
        flagged += [decision["reason"] for decision in review["decisions"] if decision["verdict"] != "good"]
    return (
        f"{player:7} mean {fmean(seconds):.1f} s, most {max(seconds):.1f} s, "
        f"{sum(seconds) / baseline:.1f} x expert; "
        f"accuracy {fmean(accuracies):.0f}; {dict(verdicts)}; "
        f"{sum(map(bool, flagged))} of {len(flagged)} flagged have a reason"
    )


if __name__ == "__main__":
    bots.warm_up()
    for player in ("random", "casual", "club", "expert"):
        print(measure(player, int(sys.argv[1]) if sys.argv[1:] else 10), flush=True)
