"""The rules that change the pack, the seats, the scoring and the end, one case at a time."""

import pickle
import random

import pytest

from euchre_web.engine import (
    Deal,
    Game,
    IllegalAction,
    InvalidDeal,
    InvalidRules,
    Rules,
    deal_from_secret,
    next_deal,
    seat_view,
)
from euchre_web.engine.cards import NO_TRUMP
from euchre_web.engine.position import position
from euchre_web.engine.rules import CHOICES, DEFAULTS, REFUSED, all_presets
from euchre_web.engine.state import winning_play
from euchre_web.engine.view import NOBODY, view_from_history, view_of
from tests.games import game_with, mix, random_states, redealt

SWEEP, FOUR_TRICKS, NOTHING = "Jh Jd Ah Kh Qh", "Jh Jd Ah Kh 9s", "9s Ts 9c Tc 9d"


def played_out(game):
    while game.turn is not None:
        game = game.act(game.legal_actions[-1 if game.hand.phase == "discard" else 0])
    return game


@pytest.mark.parametrize("pair", REFUSED)
def test_a_refused_mix_names_both_keys(pair):
    with pytest.raises(InvalidRules, match="'{}' and '{}' cannot be combined".format(*pair)):
        values = {name: CHOICES[name][-1] if name in CHOICES else not DEFAULTS[name] for name in pair[:2]}
        Rules(**values | ({pair[0]: pair[2]} if pair[2:] else {}))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("hands", 0),
        ("hands", 49),
        ("hands", True),
        ("lone_march", 9),
        ("lone_euchre", 1),
        ("deck", 25),
        ("deck", 24.0),
        ("players", 5),
        ("farmers_hand", False),
        ("joker", 1),
    ],
)
def test_a_value_out_of_range_names_its_key(name, value):
    with pytest.raises(InvalidRules, match=f"rule '{name}' must be"):
        Rules(**{name: value})


def test_presets_are_rules_and_survive_pickling():
    for values in all_presets().values():
        rules = Rules(**values)
        assert rules.variant.suit_rows("h") and rules.to_dict() == values
        assert pickle.loads(pickle.dumps(rules)).variant is rules.variant


@pytest.mark.parametrize(
    ("rules", "cards", "bid", "points"),
    [
        ({"lone_march": 8}, SWEEP, "order alone", (8, 0)),
        ({"lone_euchre": 3}, NOTHING, "order alone", (0, 3)),
        ({"lone_euchre": 3, "defend_alone": True}, NOTHING, "order alone, defend alone", (0, 4)),
        ({}, FOUR_TRICKS, "order alone", (1, 0)),
        ({"lone_must_march": True, "lone_euchre": 3}, FOUR_TRICKS, "order alone", (0, 3)),
        ({"players": 3}, SWEEP, "order", (3, 0, 0)),
        ({"players": 3}, FOUR_TRICKS, "order", (1, 0, 0)),
        ({"players": 3}, NOTHING, "order", (0, 2, 2)),
        ({"players": 2}, SWEEP, "order", (2, 0)),
        ({"players": 2}, NOTHING, "order", (0, 2)),
    ],
)
def test_scoring(rules, cards, bid, points):
    assert played_out(game_with("9h", f"{cards} | Js Qs Ks As Ac", bid, **rules)).score == points


@pytest.mark.parametrize("rules", [{"loners": False}, {"players": 3}, {"players": 2}])
def test_nobody_goes_alone(rules):
    assert game_with("9h", SWEEP, **rules).legal_actions == ("pass", "order")


def test_three_players_level_at_the_target_play_on():
    game = played_out(game_with("9h", NOTHING, "order", score=(0, 9, 9), players=3))
    assert (game.score, game.needs_deal) == ((0, 11, 11), True)
    assert Game.new(game.rules, game.score).score == game.score
    with pytest.raises(InvalidDeal, match="already over"):
        Game.new(game.rules, (0, 11, 10))


def test_a_game_of_set_length_may_be_drawn_and_a_redeal_does_not_count():
    game = game_with("9h", NOTHING, "redeal", hands=1, farmers_hand="no_ace_no_face", stick_the_dealer=False)
    assert (game.hand.result.outcome, game.is_over, game.next_dealer) == ("redeal", False, 3)
    game = game.deal(next_deal(b"", game))
    for _ in range(8):
        game = game.act("pass")
    assert (game.is_over, game.winner, game.needs_deal) == (True, None, False)


@pytest.mark.parametrize(
    ("cards", "rule", "allowed"),
    [
        ("9s Ts 9c Tc As", "no_ace_no_face", False),
        ("9s Ts 9c Tc As", "ace_no_face", True),
        ("9s Ts 9c Ac As", "ace_no_face", False),
        ("9s Ts 9c Tc Bn", "ace_no_face", False),
        ("7s 8s 9c Tc Td", "ace_no_face", True),
    ],
)
def test_who_is_a_farmer(cards, rule, allowed):
    assert (
        "redeal" in game_with("Qh", cards, farmers_hand=rule, deck=32, joker=True).legal_actions
    ) == allowed


def test_going_under_takes_the_top_three_and_ends_the_right_to_a_redeal():
    game = game_with(
        "Qh", "7s 8s Tc 9d Td | | | | 7d 8d 7h", deck=32, going_under=True, farmers_hand="ace_no_face"
    )
    game = game.act("swap 7s 8s Tc")
    assert set(seat_view(game, 0).cards) == {"9d", "Td", "7d", "8d", "7h"}
    assert game.legal_actions == ("pass", "order", "order alone")


def test_the_benny_is_the_top_trump_and_must_follow():
    game = game_with("9h", "Jh | Bn As Ks Qs Js", "order, discard 9h, play Jh", joker=True, deck=28)
    assert game.legal_actions == ("play Bn",)
    assert seat_view(game, 0).rank_order == ("Bn", "Jh", "Jd", "Ah", "Kh", "Qh", "Th", "9h", "8h")


def test_a_dealer_who_turns_up_the_benny_calls_blind():
    rules = {"joker": True, "natural_trump": True, "going_under": True, "farmers_hand": "ace_no_face"}
    game = game_with("Bn", f"| | | {NOTHING}", **rules)
    assert (game.turn, game.legal_actions) == (3, ("call s", "call c", "call h", "call d"))
    assert all(not (view := seat_view(game, seat)).cards and not view.dealt for seat in range(4))
    assert view_from_history(3, 3, (), "Bn", (), rules=game.rules) == seat_view(game, 3)
    game = game.act("call h")
    assert (game.turn, game.hand.phase, game.legal_actions) == (3, "order", ("order", "order alone"))
    assert "discard Bn" in game.act("order").legal_actions


def test_at_no_trump_there_are_no_bowers():
    game = game_with("9h", NOTHING, "pass, pass, pass, pass", no_trump=True, natural_trump=True)
    assert seat_view(game.act("call n alone"), 0).rank_order == ()
    assert ["".join(card[0] for card in row) for row in game.rules.variant.suit_rows(NO_TRUMP)] == [
        "AKQJT9"
    ] * 4
    assert winning_play(((0, "Th"), (1, "Jd"), (2, "Qh"), (3, "Jh")), NO_TRUMP) == (2, "Qh")
    with pytest.raises(IllegalAction, match="no-trump: it is not a rule"):
        game_with("9h", NOTHING, "pass, pass, pass, pass, call n")


def test_only_the_partners_see_the_gift():
    game = game_with("9h", f"{FOUR_TRICKS} | | Qh", "order alone, discard 9h, give Qh", partners_best=True)
    assert position(view_of(game.hand, game.score, NOBODY), 1)["card_counts"] == (6, 5, 4, 5)
    game = game.act("discard 9s")
    assert [seat_view(game, seat).history[2:] for seat in range(3)] == [
        ("give Qh", "discard 9s"),
        ("give", "discard"),
        ("give Qh", "discard"),
    ]
    assert played_out(game).score == (4, 0)


def test_nothing_leaks_at_a_blind_call_or_a_gift():
    rng, met = random.Random(0), set()
    for _ in range(70):
        for game in random_states(mix(rng), rng):
            if game.hand.phase == "blind" or (game.hand.giver is not None and len(game.hand.played) < 2):
                met.add((game.hand.deal, game.hand.phase))
                for seat in game.rules.variant.seats:
                    assert seat_view(redealt(game, seat, rng), seat) == seat_view(game, seat)
    assert {phase for _, phase in met} == {"blind", "discard", "play"}


def test_a_deal_and_a_card_must_fit_the_game():
    with pytest.raises(InvalidDeal, match="another kind of Euchre"):
        Game.new(Rules(players=3)).deal(deal_from_secret(b"", 1))
    with pytest.raises(InvalidDeal, match="'7s' is not a card of this deck"):
        Deal(0, "7s", [[None] * 5] * 4)
    with pytest.raises(IllegalAction, match="does not hold Benny"):
        Game.new().deal(Deal(0, "9s", [[None] * 5] * 4)).act("order").act("discard Bn")
