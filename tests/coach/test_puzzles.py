import json
import random
from collections import Counter
from itertools import islice, pairwise

from typer.testing import CliRunner

from euchre_web import bots
from euchre_web.cli import app
from euchre_web.coach import render
from euchre_web.coach.habits import HABITS
from euchre_web.coach.puzzles import mining
from euchre_web.coach.puzzles.puzzle import THEMES, Wish, reason_of, view_of
from euchre_web.coach.puzzles.ratings import Rating, after_try
from euchre_web.coach.puzzles.shipped import PUZZLE_FILE, pick, shipped
from euchre_web.coach.reasons import reasons_for
from euchre_web.engine import seat_view
from tests.games import game_with


def test_over_a_thousand_are_shipped_for_every_theme_and_habit():
    puzzles = shipped().values()
    assert 1000 <= len(puzzles) == len(PUZZLE_FILE.read_bytes().splitlines())
    themes = Counter(puzzle["theme"] for puzzle in puzzles)
    habits = Counter(habit for puzzle in puzzles for habit in puzzle["habits"])
    assert (
        min(themes[theme] for theme in THEMES.values()) >= 100 and min(habits[habit] for habit in HABITS) >= 5
    )
    assert sum(puzzle["obvious"] for puzzle in puzzles) < len(puzzles) / 3


def test_each_has_one_answer_and_a_reason():
    for puzzle in shipped().values():
        assert sorted(view_of(puzzle).legal) == sorted([puzzle["best"], *puzzle["costs"]])
        assert min(puzzle["costs"].values()) >= mining.CLEAR_GAP and reason_of(puzzle)


def test_no_reason_is_as_true_of_a_rejected_move():
    for puzzle in shipped().values():
        view, said = view_of(puzzle), render(reason_of(puzzle))
        for rival in puzzle["costs"]:
            theirs = {reason["kind"] for reason in reasons_for(view, rival)}
            apart = [each for each in reasons_for(view, puzzle["best"]) if each["kind"] not in theirs]
            facts = [render(each["params"].get("second", each)) for each in apart]
            compares = ("Parting with", "Fewer of the unseen", "any other choice gives up")
            assert any(words in said for words in (*facts, *compares)), (said, rival)


def test_a_reason_answers_the_move_that_was_tried_first():
    puzzle = shipped()["54263542152c"]
    assert render(reason_of(puzzle, "play Jh")).startswith("Parting with Q♦ keeps the higher J♥ for later.")
    assert render(reason_of(puzzle, "play 9d")).startswith("Fewer of the unseen cards can beat Q♦ than 9♦.")
    assert render(reason_of(puzzle, "play Ks")).startswith("You have no hearts")


def test_a_fresh_search_agrees_with_a_sample():
    sample = list(islice(shipped().values(), 0, None, 40))
    assert [bots.evaluate(view_of(each), seed=77).best for each in sample] == [
        each["best"] for each in sample
    ]


def test_the_command_prints_confirmed_puzzles(monkeypatch):
    monkeypatch.setattr(mining, "SHARES", {**dict.fromkeys(THEMES.values(), 0), "ending": 1})
    lines = CliRunner().invoke(app, ["mine", "--count", "2", "--seed", "5"]).stdout.splitlines()
    puzzles = list(map(json.loads, lines))
    assert [(each["theme"], len(view_of(each).tricks) >= 2) for each in puzzles] == [("ending", True)] * 2


def test_equal_cards_are_no_puzzle():
    game = game_with("Qh", "Jh Jd Ah Kh Ac | | | 9s")
    assert mining.confirmed(seat_view(game, 0))["best"] == "order alone"
    assert mining.confirmed(seat_view(game.act("order alone").act("discard 9s"), 0)) is None


def run_of(count, rating, habit=None, ratings=None):
    tried, rng = [], random.Random(1)
    for _ in range(count):
        tried.append(pick(rating, ratings or {}, tried, Wish(habit=habit), rng))
    return tried


def test_puzzles_fit_the_player_without_repeats_or_a_run_of_obvious_ones():
    easy, hard = ([shipped()[id_] for id_ in dict.fromkeys(run_of(60, rating))] for rating in (1200, 1700))
    assert len(easy) == len(hard) == 60
    assert max(each["rating"] for each in easy) < min(each["rating"] for each in hard)
    for first, second in pairwise(easy):
        assert first["theme"] != second["theme"] and not (first["obvious"] and second["obvious"])


def test_a_puzzle_goes_by_the_rating_that_tries_gave_it():
    proved_hard = dict.fromkeys(islice(shipped(), 100), 2400)
    assert set(run_of(3, 2400, ratings=proved_hard)) <= proved_hard.keys()


def test_a_habit_is_practised_even_when_its_puzzles_run_out():
    assert all("calls_light" in shipped()[id_]["habits"] for id_ in run_of(30, 1500, "calls_light"))


def test_a_surprise_moves_both_ratings_most():
    player, (easy, hard) = Rating(), (Rating(1200, 100), Rating(1800, 100))
    (small, _), (great, beaten) = (after_try(player, puzzle, solved=True) for puzzle in (easy, hard))
    assert player.rating < small.rating < great.rating and beaten.rating < hard.rating
    assert after_try(player, easy, solved=False)[0].rating < player.rating and great.doubt < player.doubt
