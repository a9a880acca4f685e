"""A rough evaluation, while the search cannot answer: the network's ranking, and a few hands played out."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from euchre_web import bots
from euchre_web.bots.evaluation import Ends
from euchre_web.coach.luck import chance_before, played_out
from euchre_web.engine import SeatView
from euchre_web.engine.state import Hand
from euchre_web.engine.variant import FAILURES, Result

# Hands that `casual`, the quickest, plays out for the best action, and for all the others together.
_FOR_BEST, _FOR_OTHERS = 64, 96
# In Euchre's points: about the standard error of the network's gap between two actions.
_NETWORK_ERROR = 0.06
# Each deal is the one of this many that best explains the bids.
_CANDIDATES = 2


def estimate(view: SeatView, *, endings: bool) -> bots.Evaluation:
    """Without `endings`, only the best action is played out."""
    best, behind, point = bots.choose(view, "club"), bots.weigh(view), bots.point_worth(view)
    behind = {action: max(behind[action] - behind[best], 0) for action in view.legal}
    deals = [bots.sample_deal(view, seed, _CANDIDATES) for seed in range(_FOR_BEST)]
    some = deals[: max(_FOR_OTHERS // len(view.legal), 1)]
    ends = {
        action: [played_out(deal.act(action), "casual") for deal in (deals if action == best else some)]
        for action in (view.legal if endings else [best])
    }
    results = {action: [end for game in games if (end := game.hand.result)] for action, games in ends.items()}
    gains = {action: [_gain(view, end) for end in each] for action, each in results.items()}
    # So few hands cannot tell two actions apart. They give the level, and the network gives the gaps.
    level = fmean(gains[best])
    if view.rules.hands:
        value = 0.5 + point * level
    else:
        value = fmean(chance_before(game, view.rules.variant.sides[view.seat]) for game in ends[best])
    return bots.Evaluation(
        best,
        {action: max(value - point * gap, 0) for action, gap in behind.items()},
        dict.fromkeys(view.legal, point * _NETWORK_ERROR * view.rules.variant.stake),
        {action: min(max(level - behind[action], min(each)), max(each)) for action, each in gains.items()},
        {action: _endings(view, [game.hand for game in games]) for action, games in ends.items()},
    )


def _gain(view: SeatView, result: Result) -> float:
    others = list(result.points)
    return others.pop(view.rules.variant.sides[view.seat]) - fmean(others)


def _endings(view: SeatView, hands: Sequence[Hand]) -> Ends:
    counts = Counter(_ending(view, hand) for hand in hands)
    return {ending: count / len(hands) for ending, count in counts.items()}


def _ending(view: SeatView, hand: Hand) -> tuple[str, int]:
    result, sides = hand.result, view.rules.variant.sides
    assert result
    makers = sides[hand.maker or 0]
    size = abs(result.points[makers]) or max(result.points)
    is_gain = (makers == sides[view.seat]) != (result.outcome in FAILURES)
    return result.outcome, size if is_gain else -size
