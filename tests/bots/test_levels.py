import random
import subprocess
import sys

import pytest
from hypothesis import given, settings

from euchre_web import bots
from euchre_web.engine import EuchreError, seat_view
from tests.games import any_rules, deal_with, game_after, random_states, seeds


@pytest.mark.parametrize("level", ["casual", "club"])
@settings(max_examples=40)
@given(any_rules, seeds)
def test_any_history_under_any_rules_gets_a_legal_action(level, rules, seed):
    for game in random_states(rules, random.Random(seed)):
        if game.turn is not None:
            assert bots.choose(seat_view(game, game.turn), level) in game.legal_actions


def test_bad_arguments_are_named():
    game = game_after(deal_with("Qh"))
    with pytest.raises(ValueError, match="unknown level 'master'; the levels are casual, club, expert"):
        bots.choose(seat_view(game, 0), "master")
    with pytest.raises(ValueError, match="effort must be from 0 to 1"):
        bots.choose(seat_view(game, 0), "expert", effort=2)
    with pytest.raises(EuchreError, match="turn of seat 0, not of seat 1"):
        bots.choose(seat_view(game, 1), "club")


def test_importing_loads_no_numpy_and_club_loads_no_numba():
    script = """
import sys
from euchre_web import bots
from euchre_web.engine.view import view_from_history
assert "numpy" not in sys.modules
bots.choose(view_from_history(0, 3, "Jh Jd Th Ac 9s".split(), "Qh", []), "club")
assert "numba" not in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
