import random
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given, settings

from euchre_web.bots import odds, win_chance
from euchre_web.bots.euchre import sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.engine import Rules
from tests.games import any_mix, any_rules


def test_a_finished_game_is_certain():
    assert (win_chance((10, 9), 0), win_chance((3, 13), 1), win_chance((5, 0), 2, Rules(target=5))) == (
        1,
        0,
        1,
    )


@settings(max_examples=15)
@given(any_rules)
def test_chances_are_the_same_for_both_teams_and_rise_with_the_score(rules):
    for theirs in range(rules.target):
        chances = [win_chance((ours, theirs), 0, rules) for ours in range(rules.target + 1)]
        assert chances == sorted(chances)
        mirrored = [1 - win_chance((theirs, ours), 1, rules) for ours in range(rules.target + 1)]
        assert chances == pytest.approx(mirrored)


def test_the_deal_is_worth_most_at_the_end():
    assert 0.5 < win_chance((0, 0), 0, Rules(target=25)) < win_chance((0, 0), 2) < win_chance((9, 9), 0) < 0.8


@settings(max_examples=15)
@given(any_mix)
def test_under_any_rules_the_sides_share_the_game_and_a_lead_helps(rules):
    level = rules.variant.no_score
    assert sum(win_chance(level, 1, rules, side=side) for side in range(len(level))) == pytest.approx(1)
    assert win_chance((1, *level[1:]), 1, rules) > win_chance(level, 1, rules)


@pytest.mark.parametrize(
    ("rules", "score"),
    [
        ({"target": 5}, (2, 0)),
        ({"players": 3, "target": 4}, (1, 3, 3)),
        ({"hands": 3, "lone_march": 6}, (0, 2)),
        ({"hands": 3, "players": 3}, (0, 2, 1)),
    ],
)
def test_chances_match_games_of_chance_with_hands_passed_out_and_dealt_again(rules, score):
    rules, rng = Rules(**rules), random.Random(1)
    rates = np.array(
        [
            rng.random() * (code // 8 < rules.players) * (code < 2 or code % 8 >= sim.EUCHRE)
            for code in range(sim.ENDINGS)
        ]
    )
    rates[:2] = 2
    points, ways = endings_of(rules).points.tolist(), list(accumulate(rates))

    def shares(score, dealer, played):
        best = max(score)
        if played == rules.hands or (not rules.hands and best >= rules.target and score.count(best) == 1):
            return [(each == best) / score.count(best) for each in score]
        (ending,) = rng.choices(range(sim.ENDINGS), cum_weights=ways)
        score = [each + points[ending][(side - dealer) % len(score)] for side, each in enumerate(score)]
        return shares(score, dealer + (ending != sim.REDEALT), played + (ending != sim.REDEALT))

    found = odds.Odds(rules, np.tile(rates, (odds.FAR, odds.FAR, 1))).before(score, 1)
    assert np.mean([shares(score, 1, 0) for _ in range(20_000)], axis=0) == pytest.approx(found, abs=0.01)


def test_stakes_are_zero_when_every_point_counts_the_same():
    assert odds.odds_for(Rules(hands=8)).stakes((7, 2), 1) == [0] * 5
