"""How a hand can end, and the chance of winning the game from each score.

Scores run to 200 either way, which is too many for a table. The lead is taken for a random walk instead, over
the hands that the leader still needs.
"""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.bid import sim
from euchre_web.engine import BidRules, Rules
from euchre_web.engine.actions import MOON
from euchre_web.engine.bid.variant import BidEuchre
from euchre_web.engine.euchre.variant import Euchre
from euchre_web.engine.variant import Outcome, Score

Reals: TypeAlias = NDArray[np.float64]

ENDINGS, REDEALT = 2 * (sim.MOON + 1) * sim.MOON, 1
# Of a hand, in points a trick: the standard deviation of one side's gain, what the leader scores, and the
# gain of the dealer's side. For Euchre and for Bid Euchre.
_WALK = {False: (0.3, 0.16, 0.03), True: (0.8, 0.42, 0.0)}
_LOGISTIC = 1.7  # brings the logistic curve closest to the normal one


def ending(maker: Any, bid: Any, taken: Any) -> Any:
    """A number for how a hand ends, from numbers or arrays. With no bid, the hand was passed out."""
    return ((maker & 1) * (sim.MOON + 1) + bid) * sim.MOON + taken


class Endings(NamedTuple):
    """A row for each ending, and a column for each side."""

    outcomes: list[Outcome]
    points: NDArray[np.int64]
    # The side's points less the other's.
    gains: Reals
    # The points of the makers, or of those who euchre them; negated for the other side.
    margins: NDArray[np.int64]


@lru_cache(256)
def endings_of(rules: Rules) -> Endings:
    variant, outcomes = rules.variant, ["redeal" if code == REDEALT else "passed" for code in range(ENDINGS)]
    points, margins = np.zeros((2, ENDINGS, 2), np.int64)
    for makers, bid, taken in np.ndindex(2, sim.MOON, variant.hand_size + 1):
        code, alone = ending(makers, bid + 1, taken), bid + 1 == sim.MOON
        if isinstance(rules, BidRules) and isinstance(variant, BidEuchre):
            outcomes[code], points[code] = variant.score_for(rules, makers, taken, MOON if alone else bid + 1)
        elif isinstance(variant, Euchre):
            outcomes[code], points[code] = variant.score_for(rules, makers, taken, alone)
        scorer = makers ^ (outcomes[code] == "euchre")
        margins[code, scorer], margins[code, 1 - scorer] = points[code, scorer], -points[code, scorer]
    return Endings(outcomes, points, 1.0 * (points - points[:, ::-1]), margins)


def _chance(rules: Rules, scores: NDArray[np.int64], dealer: int, hands: Any) -> Reals:
    """Side 0's, with this many hands to come."""
    spread, _, edge = np.multiply(_WALK[rules.game == "bid"], rules.variant.hand_size)
    lead = scores[..., 0] - scores[..., 1] + edge * (0.5 - dealer % 2)
    return np.asarray(0.5 + np.tanh(_LOGISTIC / 2 * lead / (spread * np.sqrt(hands))) / 2)


def before(rules: Rules, score: Any, dealer: int, played: int = 0) -> Reals:
    """Side 0's chance of the game before `dealer` deals, at a score or at each of an array of them."""
    scores = np.asarray(score)
    final = (np.sign(scores[..., 0] - scores[..., 1]) + 1) / 2
    if rules.hands:
        return _chance(rules, scores, dealer, rules.hands - played) if played < rules.hands else final
    pace = _WALK[rules.game == "bid"][1] * rules.variant.hand_size
    # A side seldom goes on falling, so the negative target is further off than it looks.
    needed = np.minimum(rules.target - scores.max(axis=-1), 4 * (rules.target + scores.min(axis=-1)))
    going_on = _chance(rules, scores, dealer, np.maximum(needed / pace, 0) + 0.5)
    return np.where((needed <= 0) & (final != 0.5), final, going_on)


def _typical(rules: Rules) -> list[int]:
    """For each side as makers: a bid made, a bid set, a moon made and a moon missed."""
    tricks = rules.variant.hand_size
    bid = max(rules.lowest_bid, round(0.62 * tricks)) if isinstance(rules, BidRules) else 3
    ways = (bid, min(bid + tricks // 6, tricks)), (bid, bid - 1), (sim.MOON, tricks), (sim.MOON, tricks - 1)
    return [ending(makers, *way) for makers in (0, 1) for way in ways]


class Stakes(NamedTuple):
    """What a hand's endings are worth to side 0."""

    # The chance of the game after each. In a game of set length, a half and `point` for each point.
    chances: Reals
    # What a point adds to that chance.
    point: float
    # The chances on the scale of points. Far from the end of a game, they are just the points.
    worths: Reals
    # The worths of the typical endings, for the networks: in units of a hand's tricks over `STAKE_UNIT`.
    inputs: list[int]


@lru_cache(1024)
def stakes_of(rules: Rules, score: Score, dealer: int) -> Stakes:
    endings, typical, tricks = endings_of(rules), _typical(rules), rules.variant.hand_size
    gains, ours, theirs = endings.gains[:, 0], [typical[0], typical[5]], [typical[4], typical[1]]
    if rules.hands:
        chances = 0.5 + gains * min(0.1 / _WALK[rules.game == "bid"][0] / tricks, 0.5 / gains.max())
    else:
        chances = before(rules, endings.points + score, dealer + 1)
        chances[REDEALT] = before(rules, score, dealer)
    point = float((chances[ours] - chances[theirs]).sum() / (gains[ours] - gains[theirs]).sum())
    worths = gains
    # A game that is as good as over is played for the hand's points.
    if point > 1e-9:
        worths = ((chances - chances[ours + theirs].mean()) / point).clip(
            -abs(gains) - tricks, abs(gains) + tricks
        )
    inputs = (worths[typical] * sim.STAKE_UNIT / tricks).round().astype(int).tolist()
    return Stakes(chances, max(point, 1e-12), worths, inputs)
