"""The chance of winning the game from each score, and what that makes a hand's endings worth."""

from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.euchre import sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.model import model_for, rule_bits
from euchre_web.engine import Rules
from euchre_web.engine.variant import Score

Reals: TypeAlias = NDArray[np.float64]

# A side that needs this many points or more plays as it does at the start of a game.
FAR = 6
# In a game of set length, an action's value is a half, plus this for each point: about its worth at 0–0.
POINT = 0.06
_STAKE_LIMIT = 4.0
# The endings that the networks are told the worth of, for side 0, with their points in the standard game.
_STAKED = {8 + sim.LONE_MARCH: -4, 8 + sim.MADE: -1, sim.PASSED: 0, sim.MADE: 1, sim.LONE_MARCH: 4}
# Among three sides the networks play for points, and a march is 3.
_THREE_WAY_STAKES = [sim.STAKE_UNIT * bend for bend in (1, 0, 0, 0, -1)]


class Odds:
    """`rates[ours - 1, theirs - 1]` is how often seat 0's deal ends each way, by the points needed."""

    def __init__(self, rules: Rules, rates: Reals) -> None:
        self._rules, self._rates, self._endings = rules, rates, endings_of(rules)
        self._sides = len(rules.variant.no_score)
        # When two of three are level past the target, the third may need more than the target.
        self._most_needed = rules.target + 4 * (self._sides > 2)
        self._spreads: dict[int, Reals] = {}

    def before(self, score: Score, dealer: int, played: int = 0) -> Reals:
        """Each side's chance of the game, before `dealer` deals. In a game of set length a draw is shared."""
        first = self._rules.variant.sides[dealer]
        ordered = np.roll(score, -first)
        if self._rules.hands:
            return np.roll(self._after_hands(ordered, max(self._rules.hands - played, 0)), first)
        return np.roll(self._table[self._place(self._rules.target - ordered)], first)

    def after(self, score: Score, dealer: int) -> Reals:
        """Each side's value after each ending of the hand: its chance of the game, but see POINT."""
        if self._rules.hands:
            return 0.5 + POINT * self._endings.gains
        first = self._rules.variant.sides[self._rules.variant.left_of(dealer)]
        needs = self._rules.target - np.roll(self._endings.points + score, -first, axis=1)
        chances = np.roll(self._table[self._place(needs.T)], first, axis=1)
        chances[sim.REDEALT] = self.before(score, dealer)
        return chances

    def point_worth(self, chances: Reals, side: int) -> float:
        """From the two ways that a euchre could go; or among three, from the best and worst endings."""
        if self._sides > 2:
            worth = np.ptp(chances[:, side]) / np.ptp(self._endings.gains[:, side])
        else:
            worth = (chances[8 + sim.EUCHRE, 0] - chances[sim.EUCHRE, 0]) / 4
        return max(float(worth), 1e-12)

    def in_points(self, score: Score, dealer: int) -> Reals:
        """Each ending's worth to each side, scaled so that winning and losing two points are just that."""
        gains = self._endings.gains
        if self._sides > 2:
            return gains
        chances = self.after(score, dealer)
        middle = (chances[8 + sim.EUCHRE] + chances[sim.EUCHRE]) / 2
        bends = (chances - middle) / self.point_worth(chances, 0) - gains
        return np.asarray(gains + bends.clip(-_STAKE_LIMIT, _STAKE_LIMIT))

    def stakes(self, score: Score, dealer: int) -> list[int]:
        """How far the score and the rules bend the worth of five endings away from their usual points.

        That tells the networks all that matters about any score and target. All zeros is blind to the score.
        """
        if self._sides > 2:
            return _THREE_WAY_STAKES
        bends = self.in_points(score, dealer)[list(_STAKED), 0] - list(_STAKED.values())
        return [round(sim.STAKE_UNIT * bend) for bend in bends.clip(-_STAKE_LIMIT, _STAKE_LIMIT)]

    def _place(self, needs: NDArray[np.int64]) -> NDArray[np.intp]:
        """In the table. Past the target, the leader's score becomes the target."""
        needs = needs - np.minimum(needs.min(axis=0), 0)
        return np.asarray(
            np.ravel_multi_index(tuple(needs), (self._most_needed + 1,) * self._sides, mode="clip")
        )

    @cached_property
    def _table(self) -> Reals:
        """Each side's chance by the points that each needs, both counted from the dealer's side."""
        needs = np.indices((self._most_needed + 1,) * self._sides).reshape(self._sides, -1)
        won = (needs == 0).T & ((needs == 0).sum(axis=0) == 1)[:, None]
        live = ~won.any(axis=1)
        rates = self._scored_rates[tuple(needs[:2].clip(1, FAR) - 1)] * live[:, None]
        ways, way = np.unique(self._endings.points, axis=0, return_inverse=True)
        rates = rates @ (way.reshape(-1, 1) == np.arange(len(ways)))
        places = np.stack(
            [self._place(np.roll(needs - points[:, None], -1, axis=0)) for points in ways], axis=1
        )
        table, change = won + live[:, None] / self._sides, 1.0
        while change > 1e-14:
            last, table = table, won + np.roll(np.einsum("nw,nws->ns", rates, table[places]), 1, axis=1)
            change = np.abs(table - last).max()
        return np.asarray(table)

    @cached_property
    def _scored_rates(self) -> Reals:
        """A redeal changes nothing, so it is left out."""
        rates = self._rates * (np.arange(sim.ENDINGS) != sim.REDEALT)
        return np.asarray(rates / rates.sum(axis=-1, keepdims=True))

    def _after_hands(self, score: NDArray[np.int64], hands: int) -> Reals:
        others, reach = self._sides - 1, hands * int(self._endings.points.max())
        if hands not in self._spreads:
            # The chance of each gain by the other sides on the first dealer's.
            spread, rates = np.pad(np.ones((1,) * others), reach), self._scored_rates[-1, -1]
            for later in range(hands):
                points = np.roll(self._endings.points, later, axis=1)
                moves = zip(rates, (points[:, 1:] - points[:, :1]).tolist(), strict=True)
                spread = np.sum(
                    [rate * np.roll(spread, move, tuple(range(others))) for rate, move in moves if rate],
                    axis=0,
                )
            self._spreads[hands] = spread
        gains = np.indices(self._spreads[hands].shape).reshape(others, -1) - reach
        totals = np.pad(gains, ((1, 0), (0, 0))) + score[:, None]
        best = totals == totals.max(axis=0)
        return np.asarray(best / best.sum(axis=0) @ self._spreads[hands].ravel())


@lru_cache(64)
def odds_for(rules: Rules) -> Odds:
    """From the rates that the shipped networks reach in self-play."""
    model, bits, table = model_for(rules), rule_bits(rules), 4 - rules.players
    shifts = (row for bit, row in enumerate(model.rule_shifts[table]) if bits >> bit & 1)
    return Odds(rules, np.maximum(model.rates[table] + sum(shifts), 0))
