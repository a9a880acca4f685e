import random

import numpy as np
import pytest
from hypothesis import given, settings

from euchre_web.bots import odds, win_chance
from euchre_web.engine import Rules
from tests.games import any_rules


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


def test_the_table_matches_games_of_chance_with_hands_passed_out():
    rates, rng = [0.05, 0.1, 0.1, 0.3, 0.25, 0.1, 0.1], random.Random(1)

    def dealer_wins(ours, theirs):
        won = rng.choices(odds.RESULTS, rates)[0]
        return won >= ours or (-won < theirs and not dealer_wins(theirs + min(won, 0), ours - max(won, 0)))

    table = odds.win_table(np.tile(rates, (odds.FAR, odds.FAR, 1)))
    assert np.mean([dealer_wins(3, 5) for _ in range(20_000)]) == pytest.approx(table[3][5], abs=0.01)


def test_stakes_are_zero_when_every_point_counts_the_same():
    assert odds.stakes([0.5 + 0.05 * won for won in odds.RESULTS]) == [0] * 5
