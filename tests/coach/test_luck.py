import random
from statistics import fmean, stdev

import pytest

from euchre_web import bots, coach
from euchre_web.coach import luck
from euchre_web.engine import Game, Rules, next_deal, seat_view
from euchre_web.records import Record
from tests.games import deal_with, game_after

PARTS = ("cards", "hidden", "you", "partner", "opponents")


def hands_played(count, careless=None):
    """Single hands between `club` bots, but for one seat that chooses at random."""
    for number in range(count):
        rng, game = random.Random(number), Game.new(Rules(hands=1))
        game = game.deal(next_deal(rng.randbytes(32), game))
        while game.turn is not None:
            view = seat_view(game, game.turn)
            game = game.act(rng.choice(view.legal) if game.turn == careless else bots.choose(view, "club"))
        yield game


def means(games):
    """Of each part for seat 0, with its standard error."""
    found = [luck.break_down(game, 1, 0, {}) for game in games]
    columns = {part: [each[part] for each in found] for part in PARTS}
    return {part: (fmean(each), stdev(each) / len(each) ** 0.5) for part, each in columns.items()}, columns


def test_between_club_bots_each_part_averages_zero_and_the_cards_explain_some_of_the_margin():
    found, columns = means(hands_played(120))
    assert all(abs(mean) <= 3 * error for mean, error in found.values()), found
    margins = list(map(sum, zip(*columns.values(), strict=True)))
    assert stdev(columns["hidden"]) < 0.95 * stdev(margins)


@pytest.mark.parametrize(("seat", "part", "sign"), [(2, "partner", -1), (1, "opponents", 1)])
def test_a_planted_bad_player_shows_in_that_players_part_alone(seat, part, sign):
    found, _ = means(hands_played(40, careless=seat))
    mean, error = found.pop(part)
    assert sign * mean > max(0.6, 3 * error)
    assert all(abs(mean) <= 3 * error for mean, error in found.values()), found


def test_good_cards_are_dealt_and_wasting_them_is_a_choice():
    game = game_after(deal_with("Qh", s0="Jh Jd Ah Kh Th"), "order")
    review = coach.review(Record(luck.played_out(game)), 0)
    expected = {"start": 0, "cards": 4, "hidden": 0, "you": -2, "partner": 0, "opponents": 0}
    assert review["breakdown"] == pytest.approx(expected, abs=0.1)
    assert sum(review["breakdown"].values()) == pytest.approx(review["margin"])
