import json

import pytest

from euchre_web.coach import hint, render
from euchre_web.engine import IllegalAction, seat_view
from tests.games import deal_with, game_after

LONER = deal_with("Qh", s0="Jh Jd Ah Kh Ac", s3="9s")


def test_a_hint_ranks_every_option_and_gives_a_reason():
    advice = hint(seat_view(game_after(LONER), 0))
    assert (advice["best"], advice["close"]) == ("order alone", False)
    assert sorted(option["action"] for option in advice["options"]) == ["order", "order alone", "pass"]
    assert 1 > advice["options"][0]["chance"] > advice["options"][1]["chance"] > 0.5
    assert "4 trumps with both bowers and a side ace" in render(advice["reason"])
    assert json.loads(json.dumps(advice)) == advice


def test_equal_cards_are_a_close_call():
    advice = hint(seat_view(game_after(LONER, "order alone, discard 9s"), 0))
    good = {option["action"] for option in advice["options"] if option["good"]}
    assert advice["close"]
    assert good == {"play Jh", "play Jd", "play Ah", "play Kh"}


def test_redealing_the_unseen_cards_changes_no_hint():
    mine = "Jh 9h Ac Ks 9d"
    deals = deal_with("Qh", s0=mine), deal_with("Qh", s0=mine, s1="Jd Ah Kh Th Ad", s3="9s Ts Js Qs As")
    games = [game_after(deal, f"order, discard {deal.cards[3][0]}") for deal in deals]
    assert hint(seat_view(games[0], 0)) == hint(seat_view(games[1], 0))


def test_there_is_no_hint_off_turn():
    with pytest.raises(IllegalAction, match="not seat 1's turn"):
        hint(seat_view(game_after(LONER), 1))
