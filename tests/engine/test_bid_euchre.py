"""Bid Euchre one case at a time. test_against_referee.py plays whole games."""

import json
import pickle
import random

import pytest

from euchre_web.engine import Deal, IllegalAction, InvalidDeal, InvalidRules, Rules, seat_view
from euchre_web.engine.position import position
from euchre_web.engine.rules import all_presets, rule_book
from euchre_web.engine.state import winning_play
from euchre_web.engine.view import NOBODY, view_of
from tests.games import bid_game, mix, random_states

SWEEP = "Jh Jd Ah Kh Qh Th"


def played_out(game):
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    return game


def test_a_family_has_its_own_keys_defaults_and_presets():
    rules = Rules(game="bid", packs=2, players=6)
    assert (rules.target, rules.variant.sides, rules.variant.resting_for(4)) == (32, (0, 1) * 3, (0, 2))
    assert Rules.from_dict(rules.to_dict()) == rules == pickle.loads(pickle.dumps(rules))
    tricks = [Rules.from_dict(values).variant.hand_size for values in all_presets().values()]
    assert tricks[-5:] == [5, 6, 12, 8, 6]
    for game, family in json.loads(json.dumps(rule_book()))["games"].items():
        assert Rules.from_dict({"game": game, **family["defaults"]}) == Rules(game=game)


def test_a_key_of_the_other_game_may_be_given_unchanged():
    assert Rules.from_dict({"game": "euchre", "packs": 1, "moon": None}).to_dict() == {}
    assert Rules.from_dict({"game": "bid", "lone_march": 4}).to_dict() == {"game": "bid"}
    assert Rules.from_dict({"players": 6, "deck": 32}) == Rules(players=6)


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"game": "bid", "going_under": True}, "'going_under' cannot be changed when 'game' is 'bid'"),
        ({"packs": 2}, "'packs' cannot be changed when 'game' is 'euchre'"),
        ({"kitty": 0}, "'kitty' cannot be changed"),
        *(({"players": 6, "deck": deck}, "'deck' must be 32") for deck in (24, 28)),
        ({"game": ["bridge"]}, "'game' must be one of 'euchre', 'bid'"),
        ({"game": "bid", "players": 3}, "'players' must be one of 4, 6"),
        ({"game": "bid", "players": 6}, "give 4 tricks"),
        ({"game": "bid", "min_bid": 7}, "'min_bid' must be a whole number from 1 to 6"),
        ({"game": "bid", "moon": 101}, "'moon' must be a whole number from 1 to 100"),
        ({"game": "bid", "pack": 2}, "unknown rule 'pack'; the rules are .* packs"),
    ],
)
def test_a_refusal_of_rules_names_the_key(values, named):
    with pytest.raises(InvalidRules, match=named):
        Rules.from_dict(values)


@pytest.mark.parametrize(
    ("actions", "rules", "words"),
    [
        ("order", {}, "must bid or pass"),
        ("bid 2 h", {}, "at least 3"),
        ("bid 4 h, bid 4 s", {}, "at least 5"),
        ("bid 7 h", {}, "a hand has 6 tricks"),
        ("bid 4", {}, "must name trump"),
        ("bid 4 l", {"no_trump": True}, "low no-trump: it is not a rule"),
        ("bid moon h", {"loners": False}, "cannot bid the moon"),
        ("pass, pass, pass, pass", {}, "stuck dealer"),
        ("bid 4 h", {"bid_suits": False}, "only a number"),
        ("bid moon, call h alone", {"bid_suits": False}, "must call trump"),
    ],
)
def test_a_refused_bid_says_why(actions, rules, words):
    with pytest.raises(IllegalAction, match=words):
        bid_game("", actions, **rules)


@pytest.mark.parametrize(
    ("cards", "bid", "score", "rules", "ending"),
    [
        (SWEEP, "bid moon h", (0, 0), {}, ("moon", (12, 0), None)),
        (SWEEP, "bid moon h", (0, 0), {"moon": 32}, ("moon", (32, 0), 0)),
        (SWEEP, "bid 3 h, pass, pass, pass", (34, 34), {}, ("made", (40, 34), 0)),
        (SWEEP, "bid moon h", (-44, -32), {"target": 45}, ("moon", (-32, -32), None)),
        (f"| {SWEEP}", "bid 4 h, pass, pass, pass", (-28, -9), {}, ("set", (-32, -3), 1)),
    ],
)
def test_scoring_and_the_end(cards, bid, score, rules, ending):
    game = played_out(bid_game(cards, bid, score, **rules))
    assert (game.hand.result.outcome, game.score, game.winner) == ending


def test_two_partners_give_in_turn_and_each_sees_only_its_own_gifts():
    actions = "bid moon h, give Jh, give Jd, give Ah, discard Jd"
    game = bid_game("| | Jh Ah | | Jd", actions, players=6, packs=2, moon_cards=3)
    assert game.hand.actors[1:] == (2, 4, 2, 0)
    assert {seat: view_of(game.hand, (0, 0), seat).history[1:] for seat in (0, 1, 2, 4, NOBODY)} == {
        0: ("give Jh", "give Jd", "give Ah", "discard Jd"),
        2: ("give Jh", "give", "give Ah", "discard"),
        4: ("give", "give Jd", "give", "discard"),
        **dict.fromkeys((1, NOBODY), ("give", "give", "give", "discard")),
    }
    assert [seat_view(game, seat).seen for seat in (0, 4)] == [(), (("Jd", 0),)]


def test_the_tracker_counts_two_of_a_card():
    actions = "bid moon h, play Ah, play Ah, play Kh"
    shown = position(seat_view(bid_game("Ah Jh Jh Qh | Ah | | Kh", actions, packs=2), 0), 1)
    assert [shown["tracker"][card] for card in ("Ah", "Kh", "Jh")] == ["played", "elsewhere", "mine"]
    assert [shown["unseen"].get(card, 0) for card in ("Ah", "Kh", "Jh", "Qh", "Jd")] == [0, 1, 0, 1, 2]
    assert (shown["cards"].count("Jh"), shown["legal"].count("play Jh")) == (2, 1)
    assert (shown["bid"], shown["up_card"], shown["last_trick"]["winner"]) == ("moon", None, 0)


def test_low_no_trump_and_equal_cards():
    trick = ((0, "Jh"), (1, "9d"), (2, "Th"), (3, "Th"), (4, "Ah"), (5, "Ah"))
    assert [winning_play(trick, trump)[0] for trump in "lnd"] == [2, 4, 0]


def test_a_card_may_be_dealt_once_for_each_pack():
    variant = Rules(game="bid", packs=2).variant
    assert (
        Deal(0, "", [["Jh"] * 2 + [None] * 10, *[[None] * 12] * 3], (), variant).unknown_cards.count("Ah")
        == 2
    )
    with pytest.raises(InvalidDeal, match="J♥ is there too often"):
        Deal(0, "", [["Jh"] + [None] * 11] * 4, (), variant)


def test_the_scores_that_a_hand_can_give_are_those_that_it_gives():
    assert Rules().hand_scores == {(1, 0), (2, 0), (4, 0), (0, 1), (0, 2), (0, 4)}
    assert [Rules().can_score(score, 2) for score in [(8, 0), (7, 0), (0, 0), (4, 1), (-1, 9), (2,)]] == [
        *(True, False, False, True, False, False)
    ]
    rng = random.Random(0)
    for rules in (mix(rng) for _ in range(20)):
        *_, game = random_states(rules, rng)
        assert {hand.result.points for hand in game.hands if not hand.redealt} <= rules.hand_scores
        assert rules.can_score(game.score, game.hands_played)


def test_the_longest_game_checks_only_the_bounds_of_a_score():
    rules = Rules(game="bid", packs=2, moon=100)
    assert rules.can_score((4800, 0), 48) and not rules.can_score((4801, 0), 48)
