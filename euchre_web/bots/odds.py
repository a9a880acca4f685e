"""The chance of winning the game from each score, and what that makes a hand's results worth."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots.model import load_model
from euchre_web.bots.sim import RULE_BITS, STAKE_UNIT
from euchre_web.engine import InvalidRules
from euchre_web.engine.rules import MAX_TARGET, STANDARD, Rules
from euchre_web.engine.variant import Score

# How a hand can end: one team's points less the other's.
RESULTS = (-4, -2, -1, 0, 1, 2, 4)
# A team that needs this many points or more plays as it does at the start of a game.
FAR = 6
_STAKE_LIMIT = 4.0
# In a game of set length, an action's value is a half, plus this for each point: about its worth at 0–0.
POINT = 0.06


@cache
def rule_bits(rules: Rules) -> int:
    """Every use of the simulator or the model starts here, so this is where other games are refused."""
    changed = rules.to_dict().keys() - {"target", "hands"}
    if unknown := sorted(changed - RULE_BITS.keys()) or (
        ["variant"] if rules.variant != STANDARD.variant else []
    ):
        raise InvalidRules("the trained bots cannot play with {rules}", rules=", ".join(unknown))
    return sum(RULE_BITS[name] for name in changed)


def win_table(outcomes: NDArray[np.float64]) -> list[list[float]]:
    """The dealing team's chance of the game, by the points that it needs and that the other team needs.

    `outcomes[ours - 1, theirs - 1]` is how often it gets each of RESULTS, with both needs cut off at FAR.
    """
    table = [[1.0] * (MAX_TARGET + 1)] + [[0.0] * (MAX_TARGET + 1) for _ in range(MAX_TARGET)]
    rates = outcomes.tolist()

    def split(ours: int, theirs: int) -> tuple[float, float]:
        """The chance of winning by way of a scored hand, and the chance of a hand passed out."""
        rate = dict(zip(RESULTS, rates[min(ours, FAR) - 1][min(theirs, FAR) - 1], strict=True))
        passed = rate.pop(0)
        lost = (table[max(theirs + min(won, 0), 0)][max(ours - max(won, 0), 0)] for won in rate)
        return sum(often * (1 - chance) for often, chance in zip(rate.values(), lost, strict=True)), passed

    for total in range(2, 2 * MAX_TARGET + 1):
        for ours in range(max(1, total - MAX_TARGET), min(MAX_TARGET, total - 1) + 1):
            # A hand passed out gives the same score with the deal moved on, so the two are solved together.
            (won, passed), (they_won, they_passed) = split(ours, total - ours), split(total - ours, ours)
            table[ours][total - ours] = (won + passed * (1 - they_won - they_passed)) / (
                1 - passed * they_passed
            )
    return table


@cache
def _rates(switches: int) -> NDArray[np.float64]:
    model = load_model()
    shift = sum(row for bit, row in enumerate(model.rule_shifts) if switches >> bit & 1)
    outcomes = np.maximum(model.outcomes + shift, 0)
    return np.asarray(outcomes / outcomes.sum(axis=-1, keepdims=True))


@cache
def _shipped_table(switches: int) -> list[list[float]]:
    return win_table(_rates(switches))


def _look_up(table: list[list[float]], needs: tuple[int, int], dealer: int) -> float:
    first, second = max(needs[0], 0), max(needs[1], 0)
    if not first or not second:
        return float(not first)
    return 1 - table[second][first] if dealer & 1 else table[first][second]


def win_chance(score: Score, dealer: int, rules: Rules = STANDARD, played: int = 0, side: int = 0) -> float:
    if side:
        return 1 - win_chance(score, dealer, rules, played)
    if rules.hands:
        rates, spread = np.zeros(9), np.ones(1)
        rates[np.add(RESULTS, 4)] = _rates(rule_bits(rules))[-1, -1]
        for later in range(rules.hands - played):
            spread = np.convolve(spread, rates[::-1] if dealer + later & 1 else rates)
        leads = score[0] - score[1] + np.arange(len(spread)) - len(spread) // 2
        return float(spread @ (np.sign(leads) + 1) / 2)
    needs = (rules.target - score[0], rules.target - score[1])
    return _look_up(_shipped_table(rule_bits(rules)), needs, dealer)


def chances_after(table: list[list[float]], needs: tuple[int, int], dealer: int) -> list[float]:
    """Team 0's chance of the game after each of RESULTS in the hand that `dealer` dealt."""
    return [_look_up(table, (needs[0] - max(won, 0), needs[1] + min(won, 0)), dealer + 1) for won in RESULTS]


def shipped_chances_after(score: Score, dealer: int, rules: Rules) -> list[float]:
    if rules.hands:
        return [0.5 + POINT * won for won in RESULTS]
    needs = (rules.target - score[0], rules.target - score[1])
    return chances_after(_shipped_table(rule_bits(rules)), needs, dealer)


def chance_per_point(chances: list[float]) -> float:
    return max(chances[RESULTS.index(2)] - chances[RESULTS.index(-2)], 1e-12) / 4


def stakes(chances: list[float]) -> list[int]:
    """How far the score bends the worth of each result away from its points.

    Chances are scaled so that winning and losing two points are worth just that. That leaves five numbers,
    which tell the networks all that matters about any score and target. All zeros is blind to the score.
    """
    scale, middle = chance_per_point(chances), (chances[RESULTS.index(2)] + chances[RESULTS.index(-2)]) / 2
    bends = (
        (chance - middle) / scale - won for chance, won in zip(chances, RESULTS, strict=True) if abs(won) != 2
    )
    return [round(STAKE_UNIT * max(-_STAKE_LIMIT, min(bend, _STAKE_LIMIT))) for bend in bends]
