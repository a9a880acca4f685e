import json
from functools import cache
from itertools import pairwise, product

import pytest

from euchre_web import coach
from euchre_web.coach import scale, skill
from euchre_web.coach.habits import habit_of
from euchre_web.engine import Rules, seat_view
from euchre_web.records import Record
from tests.coach.styles import STYLES, never_picks_up, play
from tests.games import game_with


@cache
def reviews_of(style, target=5):
    return [coach.review(Record(play(style, seed, Rules(target=target))), 0) for seed in range(10)]


def totals_of(reviews):
    totals = skill.no_games()
    for number, review in enumerate(reviews):
        skill.add_game(totals, review, str(number), number)
    return totals


def review_with(*costs, hands=10, habit=None, rated=True):
    choice = {"index": 0, "action": "pass", "best": "order", "habit": habit, "rated": rated}
    decisions = [{**choice, "hand": hand, "cost": cost} for hand, cost in enumerate(costs, 1)]
    return {"decisions": decisions, "skipped": [], "graph": [{"hand": hands}]}


def test_ten_games_tell_three_players_apart_and_put_each_near_its_mark():
    names = ("random", "casual", "club")
    found = [skill.rating_with_error(totals_of(reviews_of(STYLES[name]))) for name in names]
    for (low, low_error), (high, high_error) in pairwise(found):
        assert high - low > low_error + high_error
    for name, (rating, error) in zip(names, found, strict=True):
        assert abs(rating - scale.rating_of(scale.LOSSES[name])) < 3 * error


def test_a_planted_habit_is_named_with_its_hands():
    reviews = reviews_of(never_picks_up, 10)
    (leak,) = skill.leaks(totals_of(reviews))
    assert (leak.habit, leak.cost > 0.2, len(leak.evidence)) == ("passes_as_dealer", True, skill.HANDS_KEPT)
    for shown in leak.evidence:
        hand = play(never_picks_up, int(shown["game"])).hands[shown["hand"] - 1]
        assert (hand.dealer, hand.actors[shown["index"]], hand.actions[shown["index"]]) == (0, 0, "pass")


def test_the_parts_add_up_to_the_rating_and_a_bad_bidder_loses_in_bidding():
    totals = totals_of(reviews_of(never_picks_up, 10))
    bidding, *rest = parts = skill.losses_by_part(totals)
    assert bidding.loss > 2 * bidding.error and all(part.loss < bidding.loss / 4 for part in rest)
    assert scale.rating_of(sum(part.loss for part in parts)) == pytest.approx(
        skill.rating_with_error(totals)[0], abs=4
    )
    assert all(
        part.loss > part.error for part in skill.losses_by_part(totals_of(reviews_of(STYLES["random"])))
    )


def test_totals_stored_without_parts_take_them_from_their_habits():
    games = [review_with(1, habit="ducks"), review_with(2, habit="wrong_lead")]
    stored = totals_of(games)
    del stored["parts"]
    assert skill.losses_by_part(stored) == skill.losses_by_part(totals_of(games))
    skill.add_game(stored, games[0], "2", 2)
    assert skill.losses_by_part(stored) == skill.losses_by_part(totals_of([*games, games[0]]))


def test_no_habit_is_named_for_club():
    reviews = reviews_of(STYLES["club"])
    assert [skill.leaks(totals_of(games)) for games in (reviews[:1], reviews, reviews * 20)] == [[], [], []]


def test_a_few_blunders_are_no_habit_and_only_the_three_costliest_are_named():
    assert skill.leaks(totals_of([review_with(3, 3, 3, habit="ducks")])) == []
    costs = {"ducks": 1, "throws": 3, "discards": 4, "wrong_lead": 2}
    games = [review_with(cost, habit=habit) for habit, cost in costs.items()] * 10
    assert [leak.habit for leak in skill.leaks(totals_of(games))] == ["discards", "throws", "wrong_lead"]


def test_small_losses_count_and_aided_choices_do_not():
    perfect, sloppy = (totals_of([review_with(*[cost] * 10)]) for cost in (0, 0.02))
    assert skill.rating_with_error(perfect)[0] - skill.rating_with_error(sloppy)[0] == round(
        0.02 * scale.SLOPE
    )
    assert skill.rating_with_error(perfect)[1] > 20
    assert totals_of([review_with(2, rated=False)]) == skill.no_games()
    half_aided = review_with(1, 0, hands=2)
    half_aided["decisions"][1]["rated"] = False
    assert skill.rating_with_error(totals_of([half_aided]))[0] == round(scale.rating_of(1))


def test_a_shown_rating_is_never_nonsense_and_a_sure_one_is_as_measured():
    for costs in product((0, 0.5, 4), repeat=3):
        for games, hands in product((1, 30), (1, 3, 10)):
            measured = skill.rating_with_error(totals_of([review_with(*costs[:hands], hands=hands)] * games))
            rating, error = skill.shown(*measured)
            assert 100 <= rating <= 1506 and 0 < error <= min(rating, 400)
    assert skill.shown(986, 327) == (986, 327)


def test_the_totals_stay_small_and_follow_a_player_who_improves():
    games = [review_with(1, 2, habit="ducks")] * 500 + [review_with(0)] * 500
    early, late = totals_of(games[:100]), totals_of(games)
    assert len(json.dumps(late)) < 1.1 * len(json.dumps(early))
    assert skill.leaks(early) and not skill.leaks(late)
    assert skill.rating_with_error(late)[0] == pytest.approx(scale.rating_of(0), abs=2)
    drawn = [point["games"] for point in late["course"]]
    assert (drawn[0], drawn[-1]) == (1, 1000) and max(b - a for a, b in pairwise(drawn)) < 40


@pytest.mark.parametrize(
    ("rules", "rated"),
    [
        ({}, True),
        ({"hands": 8, "going_under": True}, True),
        ({"joker": True}, False),
        ({"players": 3}, False),
    ],
)
def test_only_calibrated_games_are_rated(rules, rated):
    assert scale.is_rated(Rules(**rules)) == rated


@pytest.mark.parametrize(
    ("actions", "made", "best", "habit"),
    [
        ("", "pass", "order alone", "passes_first_round"),
        ("", "order alone", "pass", "orders_light"),
        ("", "order", "order alone", "misses_loners"),
        ("pass, pass, pass, pass", "call s", "call c alone", "wrong_suit"),
        ("pass, pass, pass, pass", "call s alone", "call s", "rash_loners"),
        ("pass, pass, pass, pass, call c", "play Ac", "play Kd", "leads_trump"),
        ("pass, pass, pass, pass, call c", "play Kd", "play Ac", "holds_trump"),
        ("pass, pass, pass, pass, call c, play Kd", "play Ad", "play 9d", "spends_winners"),
        ("pass, pass, pass, pass, call c, play Kd", "play 9d", "play Ad", "ducks"),
        ("pass, pass, pass, pass, call c, play Kd, play 9d", "play Kc", "play 9h", "overtakes_partner"),
    ],
)
def test_a_mistake_is_filed_under_its_habit(actions, made, best, habit):
    game = game_with("Qh", "Ac Kd | Ad 9d | Kc 9h Th Jh Kh", actions)
    assert {made, best} <= set(game.legal_actions)
    assert habit_of(seat_view(game, game.turn), made, best) == habit
