"""How far `evaluate` is from its own long search, and its processor time, at the effort of a review's glance.

python benchmarks/bots_accuracy.py FILE [HANDS]

The long searches are kept in FILE, so that a change to the search can be judged against the same ones.
"""

import json
import random
import sys
import time
from pathlib import Path

import numpy as np

from euchre_web import bots
from euchre_web.engine import Game, SeatView, next_deal, seat_view

GLANCE, LONG_SEARCHES = 0.25, 6


def positions(hands: int) -> list[SeatView]:
    """Seat 0's choices, with `casual` in every seat."""
    views, rng = [], random.Random(0)
    for _ in range(hands):
        game = Game.new(start_score=(rng.randrange(9), rng.randrange(9)))
        game = game.deal(next_deal(rng.randbytes(32), game))
        while game.turn is not None:
            views.append(seat_view(game, game.turn))
            game = game.act(bots.choose(views[-1], "casual"))
    return [view for view in views if view.seat == 0 and len(view.legal) > 1]


def long_search(view: SeatView) -> list[float]:
    found = [[*bots.evaluate(view, seed=100 + seed).values.values()] for seed in range(LONG_SEARCHES)]
    return np.mean(found, axis=0).tolist()


if __name__ == "__main__":
    file, views = Path(sys.argv[1]), positions(int(sys.argv[2]) if sys.argv[2:] else 150)
    bots.warm_up()
    if not file.exists():
        file.write_text(json.dumps([long_search(view) for view in views]))
        sys.exit("The long searches are kept. Run it again, so that no position is remembered from them.")
    start = time.process_time()
    found = [bots.evaluate(view, seed=1, effort=GLANCE) for view in views]
    seconds, gaps, regrets, levels = time.process_time() - start, [], [], []
    for view, evaluation, kept in zip(views, found, json.loads(file.read_text()), strict=True):
        values, truth = np.array([[*evaluation.values.values()], kept]) / bots.point_worth(view)
        gaps += list((values.max() - values) - (truth.max() - truth))
        regrets.append(truth.max() - truth[view.legal.index(evaluation.best)])
        levels.append(values.max() - truth.max())
    print(f"{len(views)} positions, {1000 * seconds / len(views):.1f} ms each. In points:")
    for name, errors in (("an action's gap", gaps), ("the best value", levels)):
        print(f"{name} is off by {np.mean(np.abs(errors)):.4f}, and too high by {np.mean(errors):+.4f}")
    print(f"the action chosen loses {np.mean(regrets):.4f}")
