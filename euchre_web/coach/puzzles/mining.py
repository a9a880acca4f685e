"""Finds puzzles in self-play. The network proposes, and a much larger search than a hint's confirms."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from euchre_web import bots
from euchre_web.coach.puzzles.puzzle import Puzzle, puzzle_of, view_of
from euchre_web.coach.reasons import contrast
from euchre_web.engine import Game, SeatView, next_deal, seat_view

SHARES = {"bid": 0.24, "loner": 0.14, "discard": 0.11, "lead": 0.2, "follow": 0.11, "ending": 0.2}
# Of a theme: the most that may be obvious, and that may turn on the same habits.
OBVIOUS_SHARE, HABIT_SHARE = 0.3, 0.5
# In points: how far the network, and then the search, must put every other action behind the best.
PROPOSED_GAP, CLEAR_GAP = 0.12, 0.1
# One that the rules of thumb solve, with more than this at stake, teaches nobody.
TRIVIAL_GAP = 0.4
SEARCHES, STANDARD_ERRORS = 6, 4
# In chance of the game. Where a point is worth less, the game is as good as decided.
LEAST_POINT = 0.03


def mine(count: int, seed: int) -> Iterator[Puzzle]:
    """About `count`, in the SHARES of the themes. The same seed and model give the same puzzles."""
    found: Counter[object] = Counter()
    wanted = {theme: math.ceil(count * share) for theme, share in SHARES.items()}

    def quotas(puzzle: Puzzle) -> dict[object, float]:
        theme, most = puzzle["theme"], wanted[puzzle["theme"]]
        limits: dict[object, float] = {theme: most}
        if theme != "discard":
            limits[theme, *puzzle["habits"]] = most * HABIT_SHARE
        return limits | ({(theme, "obvious"): most * OBVIOUS_SHARE} if puzzle["obvious"] else {})

    def is_wanted(puzzle: Puzzle) -> bool:
        trivial = puzzle["obvious"] and min(puzzle["costs"].values()) > TRIVIAL_GAP
        has_room = all(found[key] < most for key, most in quotas(puzzle).items())
        return (
            has_room and not trivial and not contrast(view_of(puzzle), puzzle["best"], [*puzzle["costs"]])[1]
        )

    for view in _self_play(random.Random(seed)):
        proposed = _proposed(view)
        if proposed and is_wanted(proposed) and (puzzle := confirmed(view)) and is_wanted(puzzle):
            found.update(quotas(puzzle).keys())
            yield puzzle
            if all(found[theme] == most for theme, most in wanted.items()):
                return


def _self_play(rng: random.Random) -> Iterator[SeatView]:
    """Every choice of `club` bots, in game after game."""
    while True:
        game, secret = Game.new(), rng.randbytes(32)
        while not game.is_over:
            if game.turn is None:
                game = game.deal(next_deal(secret, game))
                continue
            view = seat_view(game, game.turn)
            if len(view.legal) > 1 and bots.point_worth(view) >= LEAST_POINT:
                yield view
            game = game.act(bots.choose(view, "club"))


def _proposed(view: SeatView) -> Puzzle | None:
    costs = bots.weigh(view)
    del costs[best := min(costs, key=costs.__getitem__)]
    return puzzle_of(view, best, costs) if min(costs.values()) >= PROPOSED_GAP else None


def confirmed(view: SeatView, first_seed: int = 1) -> Puzzle | None:
    """If every one of several full searches finds the same best action, and together they find it clear."""
    searches: list[bots.Evaluation] = []
    point, costs = bots.point_worth(view), {}
    for seed in range(first_seed, first_seed + SEARCHES):
        searches.append(bots.evaluate(view, seed=seed))
        best = searches[0].best
        others = (action for action in view.legal if action != best)
        costs = {a: fmean(each.values[best] - each.values[a] for each in searches) / point for a in others}
        if searches[-1].best != best or min(costs.values()) < CLEAR_GAP:
            return None
    errors = {a: math.hypot(*(each.errors[a] for each in searches)) / SEARCHES / point for a in costs}
    is_sure = all(costs[action] > STANDARD_ERRORS * errors[action] for action in costs)
    return puzzle_of(view, searches[0].best, costs) if is_sure else None
