"""Checks that `club` is right to go alone as often as it does.

python benchmarks/bots_loners.py [DEALS [RULES]]

Each time that it goes alone, the same deal is also played on from its best other action. The gains are
grouped by how close the network thought the choice was. If it were too bold, the closest group would lose.
"""

import json
import random
import sys
from bisect import bisect
from statistics import fmean, stdev

from euchre_web import bots
from euchre_web.engine import Game, Rules, next_deal, seat_view

MARGINS = (0.1, 0.3, 0.6)  # points


def gain(game: Game, side: int) -> int:
    while game.turn is not None:
        game = game.act(bots.choose(seat_view(game, game.turn), "club"))
    return game.score[side] - game.score[1 - side]


def measure(deals: int, rules: Rules) -> None:
    rng, calls = random.Random(0), 0
    groups: list[list[int]] = [[] for _ in range(len(MARGINS) + 1)]
    for _ in range(deals):
        game = Game.new(rules).deal(next_deal(rng.randbytes(32), Game.new(rules)))
        while game.turn is not None and game.hand.maker is None:
            view = seat_view(game, game.turn)
            action = bots.choose(view, "club")
            if action.endswith("alone"):
                behind, side = bots.weigh(view), rules.variant.sides[view.seat]
                other = min((each for each in view.legal if not each.endswith("alone")), key=behind.get)
                group = groups[bisect(MARGINS, behind[other])]
                group.append(gain(game.act(action), side) - gain(game.act(other), side))
            game = game.act(action)
        calls += game.hand.maker is not None
    loners = [each for group in groups for each in group]
    print(f"alone in {len(loners):,} of {calls:,} calls")
    names = [*(f"under {margin}" for margin in MARGINS), "more", "all"]
    for name, group in zip(names, [*groups, loners], strict=True):
        error = stdev(group) / len(group) ** 0.5
        print(f"margin {name:10}{len(group):7,} loners gain {fmean(group):+.2f} ± {error:.2f} points each")


if __name__ == "__main__":
    bots.warm_up_club()
    written = sys.argv[2] if sys.argv[2:] else '{"partners_best": true}'
    measure(int(sys.argv[1]) if sys.argv[1:] else 6000, Rules.from_dict(json.loads(written)))
