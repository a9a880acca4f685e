import random
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from euchre_web import bots, coach
from euchre_web.coach import scale
from euchre_web.coach.analysis import analyse, why
from euchre_web.coach.decisions import Turn, turn_at
from euchre_web.coach.position_editor import check_possible, in_each_seat, kitty_moves, next_moves
from euchre_web.engine import IllegalAction, Rules, seat_view
from euchre_web.engine.view import view_from_history
from euchre_web.records import Record
from tests.games import bid_game, game_with, mix, random_game, random_states, wide_mix


def on_turn(*arguments, **rules):
    game = game_with(*arguments, **rules)
    return seat_view(game, game.turn)


def by_action(found):
    return {option["action"]: option for option in found["options"]}


@pytest.mark.parametrize("rough", [False, True])
def test_five_top_trumps_are_a_certain_march(rough):
    found = analyse(on_turn("9h", "Jh Jd Ah Kh Qh"), rough=rough)
    options = by_action(found)
    assert (found["best"], found["rough"]) == ("order alone", rough)
    assert (options["order alone"]["points"], options["order alone"]["outcomes"]) == (4, {"lone_march": 1})
    assert (options["order"]["points"], options["order"]["outcomes"]) == (2, {"march": 1})
    assert options["order alone"]["chance"] > options["order"]["chance"] > 0.5


@pytest.mark.parametrize("rough", [False, True])
def test_in_bid_euchre_the_endings_are_told_from_the_seats_side(rough):
    game = bid_game("Jh Jd Ah Kh Qh Th")
    found = analyse(seat_view(game, 0), rough=rough)
    moon = by_action(found)["bid moon h"]
    assert (found["best"], moon["points"], moon["outcomes"]) == ("bid moon h", 12, {"moon": 1})
    assert "cannot fail" in coach.render(found["reason"])
    game = bid_game("9s | Jh Jd Ah Kh Qh Th", "bid 6 h, pass, pass, pass, play 9s")
    assert analyse(seat_view(game, 1), rough=rough)["options"][0]["outcomes"] == {"they_set": 1}


def test_after_a_pass_our_march_is_told_from_their_euchre():
    outcomes = by_action(analyse(on_turn("9h", "Jh Ah Ac Ks Td")))["pass"]["outcomes"]
    assert outcomes["they_euchred"] > 0.01 and outcomes["march"] > 0.01 and "they_march" not in outcomes


def test_a_rough_answer_needs_no_search(monkeypatch):
    monkeypatch.setattr("euchre_web.bots.installed.can_search", lambda: False)
    view = on_turn("9h", "Jh Jd Ah Kh Qh")
    assert (
        coach.hint(view, rough=True)["best"]
        == why(Turn(0, "pass", view), rough=True)["best"]
        == "order alone"
    )


@pytest.mark.parametrize(
    ("rules_of", "share", "own_phases"),
    [(mix, 0.008, {"blind", "order", "defend"}), (wide_mix, 0.002, {"bid", "order"})],
)
def test_every_position_under_any_rules_has_a_whole_answer_that_agrees_with_its_hint(
    rules_of, share, own_phases
):
    rng, phases = random.Random(4), set()
    for _ in range(40):
        for game in islice(random_states(rules_of(rng), rng), 50):
            if game.turn is None or (game.hand.phase in phases and rng.random() > share):
                continue
            phases.add(game.hand.phase)
            view = seat_view(game, game.turn)
            found = analyse(view, rough=rng.random() < 0.2)
            assert sorted(by_action(found)) == sorted(view.legal) and "{" not in coach.render(found["reason"])
            assert found["best"] == coach.hint(view, rough=found["rough"])["best"]
            most = max(max(points) - min(points) for points in game.rules.hand_scores)
            for option in found["options"]:
                assert sum(option["outcomes"].values()) == pytest.approx(1, abs=1e-4)
                assert 0 <= option["chance"] <= 1 and abs(option["points"]) <= most
    assert phases >= {*own_phases, "call", "discard", "give", "play"}


@pytest.mark.parametrize("seed", range(5))
def test_a_review_under_any_rules_adds_up(seed):
    rng = random.Random(seed)
    game = random_game(replace(rules := mix(rng), **{"hands" if rules.hands else "target": 2}), rng)
    review, (ours, *theirs) = coach.review(Record(game), 0), game.score
    assert review["margin"] == ours - max(theirs) == pytest.approx(sum(review["split"].values()))
    assert all(0 <= point["chance"] <= 1 for point in review["graph"])
    assert review["graph"][-1]["chance"] == pytest.approx(
        (ours == max(game.score)) / game.score.count(ours), abs=1e-3
    )
    assert {decision["rated"] for decision in review["decisions"]} <= {scale.is_rated(game.rules)}
    assert coach.statistics(Record(game), 0)["won"] == (game.winner == 0)


def test_in_a_game_of_set_length_the_graph_follows_the_score():
    game = game_with("9h", "Jh Jd Ah Kh Qh", "order alone", score=(0, 5), hands=1)
    assert [point["chance"] for point in coach.review(Record(game), 0)["graph"]] == [0, 0]


@pytest.mark.parametrize(
    ("view", "action", "words"),
    [
        (on_turn("Jh", "9s Ts 9c Tc 9d", score=(9, 9)), "order", "a euchre costs no more than letting them"),
        (on_turn("Jh", "9s Ts 9c Tc 9d", score=(9, 7)), "order", "A lone march would win them the game"),
        (on_turn("9h", "Jh Jd Ah Kh Qh"), "pass", "clearly better to order it up alone"),
        (on_turn("9h", "Jh Jd Ah Kh Qh", natural_trump=True, actions="pass"), "pass", "allow nothing else"),
        (
            on_turn(
                "9h",
                "9s | As | Ts | Jh Jd Ah 9c Tc",
                "pass, pass, pass, order, discard Tc, play 9s, play As, play Ts",
            ),
            "play 9h",
            "clearly better to play 9♣. Your partner has this trick",
        ),
    ],
)
def test_why_argues_for_a_good_move_and_against_a_bad_one(view, action, words):
    assert words in coach.render(why(Turn(0, action, view))["reason"])


@pytest.mark.parametrize("rules", [Rules(target=1), Rules(hands=1, players=3)], ids=["standard", "by points"])
def test_why_agrees_with_the_review_before_it_after_it_and_with_one_that_kept_no_options(rules):
    game, flagged = random_game(rules, random.Random(5)), 0
    for kept in coach.review(Record(game), game.hand.maker)["decisions"]:
        turn, action = turn_at(game, kept["hand"], kept["index"]), kept["action"]
        older = {key: value for key, value in kept.items() if key != "options"}
        answers = [why(turn), why(turn, older), why(turn, kept, rough=True)]
        assert answers[0] == why(turn, kept)
        for found in answers:
            options, reason = by_action(found), coach.render(found["reason"])
            assert (found["best"], found["verdict"]) == (kept["best"], kept["verdict"])
            assert options[action]["good"] == (kept["verdict"] == "good") and options.keys() == {
                *turn.view.legal
            }
            assert rules.hands or options[action]["chance"] == kept["chance"]
            top = max(option["chance"] for option in found["options"])
            assert top - options[action]["chance"] == pytest.approx(kept["loss"], abs=2e-4)
            if kept["verdict"] != "good":
                flagged += 1
                assert reason.endswith(
                    coach.render(kept["reason"]) if kept["reason"] else "points on average."
                )
    assert flagged


def test_a_rough_why_claims_nothing_as_clear_and_flags_no_narrow_gap():
    rng = random.Random(1)
    for game in islice((game for game in random_states(Rules(), rng) if len(game.legal_actions) > 1), 4):
        view = seat_view(game, game.turn)
        found = why(Turn(0, rng.choice(view.legal), view), rough=True)
        assert found["verdict"] is None and "clearly" not in coach.render(found["reason"])
        behind = bots.weigh(view)
        assert all(option["good"] or behind[option["action"]] > 0.15 for option in found["options"])


def test_a_position_whose_unseen_cards_have_no_place_names_its_move():
    # Six unseen trumps cannot all be in a kitty of three.
    history = [*["pass"] * 4, "call s", "play As", "play 9h", "play Th", "play Qh"]
    view = view_from_history(0, 3, ["Ac", "Kc", "As", "Qc", "Ad"], "Kd", history[:-1])
    check_possible(view)
    assert next_moves(view) and all(move[-1] == "s" or move == "play Jc" for move in next_moves(view))
    with pytest.raises(IllegalAction, match="action 9, 'play Qh'"):
        check_possible(view_from_history(0, 3, view.dealt, "Kd", history))


def test_whatever_really_happens_is_possible_and_is_offered():
    rng = random.Random(2)
    for rules in [each(rng) for each in (mix, wide_mix) for _ in range(8)]:
        for before, after in pairwise(islice(random_states(rules, rng), 40)):
            if before.turn is not None:
                seen = seat_view(after, 0)
                check_possible(seen)
                moves = next_moves(earlier := seat_view(before, 0))
                assert seen.history[-1] in moves
                assert bool(kitty_moves(earlier, [seen.history[-1]])) == (seen.kitty != earlier.kitty)


def test_the_same_cards_are_put_in_each_seat_in_the_same_round():
    views = list(in_each_seat(on_turn("9h", "Jh", "pass, pass, pass, pass")))
    assert [(view.dealer, view.turn, view.phase) for view in views] == [(n, 0, "call") for n in (3, 2, 1, 0)]
