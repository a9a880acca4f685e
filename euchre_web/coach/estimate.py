"""A rough evaluation, while the search cannot answer: the network's ranking, and a few hands played out."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from euchre_web import bots
from euchre_web.coach.luck import chance_before, played_out
from euchre_web.engine import Game, SeatView

# Hands played out for the best action, and for all the others together.
_FOR_BEST, _FOR_OTHERS = 16, 36


def estimate(view: SeatView, *, endings: bool) -> bots.Evaluation:
    """Without `endings`, only the best action is played out."""
    best, behind, point = bots.choose(view, "club"), bots.weigh(view), bots.point_worth(view)
    deals = [bots.sample_deal(view, seed) for seed in range(_FOR_BEST)]
    ends = {best: [played_out(deal.act(best)) for deal in deals]}
    for action in view.legal if endings else ():
        if action != best:
            ends[action] = [
                played_out(deal.act(action)) for deal in deals[: _FOR_OTHERS // (len(view.legal) - 1)]
            ]
    shares = {action: _endings(view, games) for action, games in ends.items()}
    if view.rules.hands:
        value = 0.5 + point * sum(margin * share for (_, margin), share in shares[best].items())
    else:
        value = fmean(chance_before(game, view.rules.variant.sides[view.seat]) for game in ends[best])
    values = {action: max(value - point * max(behind[action] - behind[best], 0), 0) for action in view.legal}
    found = bots.Evaluation(best, values, dict.fromkeys(view.legal, 0.0))
    found.endings = shares
    found.points = {
        a: sum(margin * share for (_, margin), share in ends.items()) for a, ends in shares.items()
    }
    return found


def _endings(view: SeatView, games: Sequence[Game]) -> dict[tuple[str, int], float]:
    side = view.rules.variant.sides[view.seat]
    results = filter(None, (game.hand.result for game in games))
    counts = Counter((each.outcome, each.points[side] or -max(each.points)) for each in results)
    return {ending: count / len(games) for ending, count in counts.items()}
