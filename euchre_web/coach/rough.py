"""A rough evaluation, while the search cannot answer: the network's ranking, and a few hands played out."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from euchre_web import bots
from euchre_web.bots.evaluation import Ends
from euchre_web.coach.luck import chance_before, played_out
from euchre_web.engine import SeatView
from euchre_web.engine.variant import Result

# Hands that `casual`, the quickest, plays out for the best action, and for all the others together.
_FOR_BEST, _FOR_OTHERS = 32, 128
# Each deal is the one of this many that best explains the bids.
_CANDIDATES = 2


def estimate(view: SeatView, *, endings: bool) -> bots.Evaluation:
    """Without `endings`, only the best action is played out."""
    best, behind, point = bots.choose(view, "club"), bots.weigh(view), bots.point_worth(view)
    deals = [bots.sample_deal(view, seed, _CANDIDATES) for seed in range(_FOR_BEST)]
    ends = {best: [played_out(deal.act(best), "casual") for deal in deals]}
    for action in view.legal if endings else ():
        if action != best:
            ends[action] = [
                played_out(deal.act(action), "casual")
                for deal in deals[: max(_FOR_OTHERS // (len(view.legal) - 1), 1)]
            ]
    results = {action: [end for game in games if (end := game.hand.result)] for action, games in ends.items()}
    shares = {action: _endings(view, each) for action, each in results.items()}
    points = {action: fmean(_gain(view, end) for end in each) for action, each in results.items()}
    if view.rules.hands:
        value = 0.5 + point * points[best]
    else:
        value = fmean(chance_before(game, view.rules.variant.sides[view.seat]) for game in ends[best])
    values = {action: max(value - point * max(behind[action] - behind[best], 0), 0) for action in view.legal}
    return bots.Evaluation(best, values, dict.fromkeys(view.legal, 0.0), points, shares)


def _gain(view: SeatView, result: Result) -> float:
    others = list(result.points)
    return others.pop(view.rules.variant.sides[view.seat]) - fmean(others)


def _endings(view: SeatView, results: Sequence[Result]) -> Ends:
    side = view.rules.variant.sides[view.seat]
    counts = Counter((each.outcome, each.points[side] or -max(each.points)) for each in results)
    return {ending: count / len(results) for ending, count in counts.items()}
