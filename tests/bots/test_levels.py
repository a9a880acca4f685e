import json
import random
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from packaging.requirements import Requirement

from euchre_web import bots
from euchre_web.engine import EuchreError, seat_view
from tests.games import any_mix, deal_with, game_after, random_states, seeds
from tests.records.samples import ours


@pytest.mark.parametrize("level", ["casual", "club"])
@settings(max_examples=40)
@given(any_mix, seeds)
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


def test_without_numba_club_plays_and_what_needs_the_search_says_so():
    program = [
        sys.executable,
        "-c",
        "import sys; sys.modules['numba'] = None; from euchre_web.cli import main; main()",
    ]

    def run(*words, line=""):
        done = subprocess.run([*program, *words], input=line, capture_output=True, text=True)
        return done.stdout + done.stderr

    request = '{"seat": 0, "dealer": 3, "hand": "Jh Jd Ah Kh Ac", "up_card": "Qh"}'
    cause = "the expert bot and the coach need Numba, which is not installed here"
    assert bots.can_search()
    assert run("bot", line=request) == '{"action": "order alone"}\n'
    assert json.loads(run("bot", "--level", "expert", line=request)) == {"error": cause}
    assert run("review", "--seat", "0", "-", line=json.dumps(ours())) == f"euchre-web: -: {cause}\n"
    assert run("arena", "club", "pimc", "--jobs", "1") == f"euchre-web: {cause}\n"


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [
        ("linux", "x86_64", 1),
        ("linux", "aarch64", 1),
        ("darwin", "arm64", 1),
        ("win32", "AMD64", 1),
        ("darwin", "x86_64", 0),
        ("linux", "armv7l", 0),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(system, machine, wanted):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (numba,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "numba")
    assert numba.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted


def test_importing_loads_no_numpy_and_club_loads_no_numba():
    script = """
import sys
from euchre_web import bots, coach
from euchre_web.engine.view import view_from_history
assert bots.can_search() and coach.model_name()
assert "numpy" not in sys.modules
bots.choose(view_from_history(0, 3, "Jh Jd Th Ac 9s".split(), "Qh", []), "club")
assert "numba" not in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
