"""A rough evaluation, while the search cannot answer: the network's ranking, and a few hands played out."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import fmean

from euchre_web import bots
from euchre_web.bots.evaluation import Ends
from euchre_web.coach.luck import chance_before, played_out
from euchre_web.engine import SeatView
from euchre_web.engine.variant import Result

# Hands that `casual`, the quickest, plays out: in all, and where only the best action is played out.
_HANDS, _HANDS_FOR_BEST = 128, 32
# In points: about the standard error of the network's gap between two actions.
_NETWORK_ERROR = 0.06
# Each deal is the one of this many that best explains the bids.
_CANDIDATES = 2


def estimate(view: SeatView, *, endings: bool) -> bots.Evaluation:
    """Without `endings`, only the best action is played out."""
    best, behind, point = bots.choose(view, "club"), bots.weigh(view), bots.point_worth(view)
    behind = {action: max(behind[action] - behind[best], 0) for action in view.legal}
    tried = islice(cycle(view.legal), max(_HANDS, len(view.legal))) if endings else [best] * _HANDS_FOR_BEST
    ends = [
        (action, played_out(bots.sample_deal(view, seed, _CANDIDATES).act(action), "casual"))
        for seed, action in enumerate(tried)
    ]
    # So few hands cannot tell two actions apart. The network gives the gaps, and all the hands one level.
    results = [(action, result) for action, game in ends if (result := game.hand.result)]
    points = fmean(_gain(view, result) + behind[action] for action, result in results)
    if view.rules.hands:
        value = 0.5 + point * points
    else:
        side = view.rules.variant.sides[view.seat]
        value = min(fmean(chance_before(game, side) + point * behind[action] for action, game in ends), 1)
    return bots.Evaluation(
        best,
        {action: max(value - point * gap, 0) for action, gap in behind.items()},
        dict.fromkeys(view.legal, point * _NETWORK_ERROR),
        {action: points - gap for action, gap in behind.items()},
        {action: _endings(view, [end for made, end in results if made == action]) for action in view.legal},
    )


def _gain(view: SeatView, result: Result) -> float:
    others = list(result.points)
    return others.pop(view.rules.variant.sides[view.seat]) - fmean(others)


def _endings(view: SeatView, results: Sequence[Result]) -> Ends:
    side = view.rules.variant.sides[view.seat]
    counts = Counter((each.outcome, each.points[side] or -max(each.points)) for each in results)
    return {ending: count / len(results) for ending, count in counts.items()}
