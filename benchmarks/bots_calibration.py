"""Compares the chances that `evaluate` gives with how games between `club` bots end.

python benchmarks/bots_calibration.py [GAMES]

One decision is drawn from each game, so that the samples are independent.
"""

import random
import sys

import numpy as np

from euchre_web import bots
from euchre_web.engine import Game, deal_from_secret, seat_view


def forecast_and_result(rng: random.Random) -> tuple[float, bool] | None:
    """The turn is fixed before the game, since one drawn afterwards would favour short games."""
    game, secret, wanted, turns, forecast = Game.new(), rng.randbytes(32), rng.randrange(300), 0, None
    while game.winner is None:
        if game.turn is None:
            game = game.deal(deal_from_secret(secret, len(game.hands) + 1))
            continue
        view = seat_view(game, game.turn)
        action = bots.choose(view, "club")
        if turns == wanted:
            forecast = bots.evaluate(view).values[action], view.rules.variant.sides[view.seat]
        game, turns = game.act(action), turns + 1
    return forecast and (forecast[0], game.winner == forecast[1])


if __name__ == "__main__":
    rng = random.Random(0)
    games = (forecast_and_result(rng) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 3000))
    chances, wins = np.array(list(filter(None, games))).T
    for fifth in range(5):
        inside = np.minimum(chances * 5 // 1, 4) == fifth
        said, won = chances[inside], wins[inside]
        error = np.sqrt(np.sum(said * (1 - said))) / len(said)
        print(f"said {said.mean():.1%}, won {won.mean():.1%} ± {error:.1%} of {len(said)}")
