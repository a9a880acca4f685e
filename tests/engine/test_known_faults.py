"""Rules that other Euchre apps got wrong. Seat 3 deals, and seat 0 bids first."""

import pytest

from euchre_web.engine import IllegalAction
from euchre_web.engine.state import winning_play
from tests.games import deal_with, game_after

FOUR_PASSES = "pass," * 4


def test_the_left_bower_led_calls_for_trump():
    deal = deal_with("Qh", s0="Jd", s1="9h Ad 9s Ts Qs", s3="9c")
    game = game_after(deal, "order, discard 9c, play Jd")
    assert game.legal_actions == ("play 9h",)


def test_the_left_bower_does_not_follow_its_printed_suit_but_trumps_it():
    game = game_after(deal_with("Qh", s0="Ad", s1="Jd 9c 9s Ts Qs", s3="Tc"), "order, discard Tc, play Ad")
    assert {"play Jd", "play 9c"} <= set(game.legal_actions)
    assert winning_play(game.act("play Jd").hand.trick, "h") == (1, "Jd")


def test_a_high_card_of_another_suit_takes_nothing():
    assert winning_play(((0, "9h"), (1, "Ac"), (2, "Th"), (3, "Kd")), "s") == (2, "Th")


def test_the_lead_skips_a_seat_that_sits_out():
    game = game_after(deal_with("Qh"), FOUR_PASSES + "pass, pass, call s alone")
    assert (game.hand.sitting_out, game.hand.phase, game.turn) == ((0,), "play", 1)


def test_a_resting_dealer_neither_picks_up_nor_discards():
    hand = game_after(deal_with("Qh"), "pass, order alone").hand
    assert (hand.phase, hand.turn, hand.card_counts, hand.up_card_fate) == ("play", 0, (5, 5, 5, 5), "left")


def test_an_order_gives_the_dealer_six_cards():
    hand = game_after(deal_with("Qh"), "order").hand
    assert (hand.phase, hand.turn, hand.card_counts[3]) == ("discard", 3, 6)


def test_the_dealer_may_discard_the_up_card():
    game = game_after(deal_with("9c", s3="Ah Kh Ad Kd As"), "order, discard 9c")
    assert set(game.hand.held[3]) == {"Ah", "Kh", "Ad", "Kd", "As"}


def played_out(game):
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    return game


def test_a_lone_march_ends_after_fifteen_cards():
    game = played_out(game_after(deal_with("9h", s0="Jh Jd Ah Kh Qh"), "order alone"))
    assert (len(game.hand.played), game.hand.card_counts[2], game.score) == (15, 5, (4, 0))


def test_a_lone_defender_scores_four_for_three_tricks():
    deal = deal_with("9h", s0="Kh Qh As Ac Ad", s1="Jh Jd Ah 9s 9c")
    game = game_after(deal, "order alone, defend alone", defend_alone=True)
    plays = ["As", "9s", "Ac", "9c", "Ad", "Ah", "Jh", "Qh", "Jd", "Kh"]
    for card in plays:
        game = game.act(f"play {card}")
    assert (game.hand.result.tricks, game.score) == ((2, 3), (0, 4))


def test_a_refusal_gives_its_reason():
    game = game_after(deal_with("Qh", s0="Ah", s1="Jd 9c 9s Ts Qs", s3="Tc"), "order, discard Tc, play Ah")
    with pytest.raises(IllegalAction, match="J♦ is trump, so it must follow hearts"):
        game.act("play 9c")
