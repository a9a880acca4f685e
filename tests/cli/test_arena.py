import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from euchre_web.cli import app


def arena(*arguments, jobs=1):
    return CliRunner().invoke(app, ["arena", *arguments, "--jobs", str(jobs)])


def report(*arguments, jobs=1):
    return json.loads(arena(*arguments, "--json", jobs=jobs).stdout)


def python(*arguments):
    return shlex.join([sys.executable, *arguments])


def test_equal_sides_cancel_exactly():
    found = report("club", "club", "--deals", "30")
    assert (found["pairs"], found["hands"], found["mean"], found["standard_error"]) == (30, 60, 0, 0)
    assert found["a"] == found["b"]
    assert found["a"]["calls"] == 0.5


def test_club_beats_casual():
    found = report("club", "casual", "--deals", "300", "--control", "casual")
    assert found["interval"][0] > 0
    assert found["over_control"]["mean"] == found["mean"]
    assert 0.1 < found["a"]["loners"] < 0.4
    assert 0.1 < found["a"]["euchres"] < 0.3


def test_a_command_on_two_processes_plays_as_its_level_does():
    options = ("club+casual", "--deals", "12", "--rules", '{"going_under": true}')
    outside = report(python("-m", "euchre_web", "bot", "--level", "casual"), *options, jobs=2)
    outside["a"]["name"] = "casual"
    assert outside == report("casual", *options)


def test_whole_games_are_told_as_a_share():
    lines = arena("club", "club:blind", "--games", "4", "--rules", '{"target": 5}').stdout.splitlines()
    assert lines[0].startswith("club against club:blind: ")
    assert "% of games (95% interval" in lines[0]
    assert lines[1] == "4 games, each played from both sides"


@pytest.mark.parametrize(
    ("side", "problem"),
    [
        ("clubb", "'clubb' is not one of casual, club, expert, pimc, and cannot be run"),
        (python("-c", "pass"), "stopped; the request was {"),
        (python("-c", "input(); print('hello')"), "replied 'hello', with no action"),
        (python("-c", """input(); print('{"action": "play 9s"}')"""), "chose 'play 9s', which is not legal"),
        (python("-c", """input(); print('{"error": "lost"}')"""), "replied with the error 'lost'"),
    ],
)
def test_a_side_that_cannot_play_gets_one_line(side, problem):
    result = arena(side, "casual")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert problem in result.stderr


def test_a_silent_command_is_given_up():
    result = arena(python("-c", "import time; time.sleep(60)"), "casual", "--timeout", "1")
    assert "gave no reply in 1 seconds" in result.stderr


def test_bad_rules_are_named():
    assert "unknown rule 'jokers'" in arena("club", "club", "--rules", '{"jokers": true}').stderr
    assert (
        "'no_trump' and 'joker'"
        in arena("club", "club", "--rules", '{"joker": true, "no_trump": true}').stderr
    )


def test_among_three_a_takes_each_seat_against_two_of_b():
    found = report("club", "club", "--deals", "20", "--rules", '{"players": 3, "joker": true}')
    assert (found["hands"], found["mean"], found["standard_error"]) == (60, 0, 0)
    assert (found["a"]["calls"], found["b"]["calls"]) == pytest.approx((1 / 3, 2 / 3))


def test_a_command_is_told_enough_to_play_any_variant():
    rules = '{"joker": true, "deck": 32, "partners_best": true, '
    rules += '"going_under": true, "farmers_hand": "ace_no_face"}'
    outside = report(python("-m", "euchre_web", "bot"), "club", "--deals", "60", "--rules", rules)
    assert (outside["mean"], outside["standard_error"]) == (0, 0)
