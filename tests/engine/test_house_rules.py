import pytest

from euchre_web.engine import IllegalAction, InvalidRules, Rules, seat_view
from tests.games import deal_with, game_after

DEAL = deal_with("Qh", s0="9s 9c Td Th Jd", s1="As Ks Qs Js Ts", s2="Ac Kc Qc Jc Tc", s3="Ad Kd Qd 9d 9h")


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"jokers": True}, "unknown rule 'jokers'"),
        ({"target": 26}, "1 to 25"),
        ({"target": True}, "whole number"),
        ({"going_under": "yes"}, "true or false"),
    ],
)
def test_impossible_rules_are_refused_by_name(values, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.from_dict(values)


def test_a_stuck_dealer_must_name_another_suit():
    game = game_after(DEAL, "pass," * 7)
    assert {action.split()[1] for action in game.legal_actions} == {"s", "c", "d"}
    with pytest.raises(IllegalAction, match="stuck dealer"):
        game.act("pass")


def test_eight_passes_end_the_hand_when_the_dealer_is_not_stuck():
    game = game_after(DEAL, "pass," * 8, stick_the_dealer=False)
    assert (game.hand.result.outcome, game.score, game.needs_deal) == ("passed", (0, 0), True)


def test_a_canadian_loner_binds_only_the_dealers_partner():
    assert game_after(DEAL, "pass", canadian_loner=True).legal_actions == ("pass", "order alone")
    assert "order" in game_after(DEAL, "pass, pass", canadian_loner=True).legal_actions


def test_lead_left_of_loner():
    assert game_after(DEAL, "pass, order alone", lead_left_of_loner=True).turn == 2
    assert game_after(DEAL, "pass, order, discard 9d", lead_left_of_loner=True).turn == 0


def test_defenders_are_asked_in_turn_before_the_pick_up():
    asked = game_after(DEAL, "order alone", defend_alone=True)
    assert (asked.hand.phase, asked.turn, asked.act("pass").turn) == ("defend", 1, 3)
    assert asked.act("pass").act("pass").hand.phase == "discard"
    defended = asked.act("defend alone").hand
    assert (defended.phase, set(defended.sitting_out), defended.up_card_fate) == ("play", {2, 3}, "left")


def test_only_the_player_who_went_under_knows_those_cards():
    game = game_after(DEAL, "swap 9s 9c Td, order, discard 9d, play Jh", going_under=True)
    mine, theirs = seat_view(game, 0), seat_view(game, 1)
    assert {card for card, mark in mine.tracker.items() if mark == "out"} == {"9s", "9c", "Td"}
    assert "out" not in theirs.tracker.values()
    assert (mine.history[0], theirs.history[0]) == ("swap 9s 9c Td", "swap")


def test_there_is_one_swap_a_hand_and_the_same_player_then_bids():
    game = game_after(DEAL, "swap 9s 9c Td", going_under=True)
    assert (game.turn, game.legal_actions) == (0, ("pass", "order", "order alone"))


def test_natural_trump_counts_neither_the_left_bower_nor_the_up_card():
    deal = deal_with("Qh", s0="Jd 9s Ts Qs Ks", s3="9c Tc Jc Qc Kc")
    assert game_after(deal, natural_trump=True).legal_actions == ("pass",)
    assert game_after(deal, "pass," * 3, natural_trump=True).legal_actions == ("pass",)
    assert "call s" in game_after(deal, "pass," * 7, natural_trump=True).legal_actions
