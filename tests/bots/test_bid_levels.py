"""The bots of Bid Euchre and of Euchre for six."""

import subprocess
import sys

import numpy as np
import pytest

from euchre_web import bots
from euchre_web.bots.arena.match import Match, play
from euchre_web.bots.bid import club, compiled, pimc, sim
from euchre_web.bots.bid import policy as policies
from euchre_web.bots.bid.beliefs import draw_worlds
from euchre_web.bots.bid.network import Policy, load_weights
from euchre_web.bots.bid.translate import card_code, current_state
from euchre_web.bots.core.cards import members
from euchre_web.bots.core.structs import to_record
from euchre_web.engine import Game, Rules, next_deal, seat_view
from euchre_web.engine.rules import all_presets
from euchre_web.engine.view import view_from_history
from tests.bots.test_bid_sim import random_hand

PRESETS = {name: Rules.from_dict(rules) for name, rules in all_presets().items()}
PRESETS = {name: rules for name, rules in PRESETS.items() if bots.is_bid_family(rules)}


def view(hand, history="", seat=0, score=None, **rules):
    """The last seat deals. `history` is separated by commas, and a bare card is played."""
    actions = [word.strip() for word in history.split(",") if word]
    actions = [f"play {action}" if len(action) == 2 else action for action in actions]
    rules = Rules(game="bid", **rules)
    return view_from_history(seat, rules.players - 1, hand.split(), "", actions, score=score, rules=rules)


def some_turns(seed, every):
    """Every choice before the play, and some of the cards."""
    for number, game in enumerate(random_hand(seed)):
        if game.turn is not None and (game.hand.phase != "play" or (number + seed) % every == 0):
            yield game, seat_view(game, game.turn)


@pytest.mark.parametrize("seed", range(24))
def test_every_level_and_the_coach_answer_under_any_rules(seed):
    for _, seen in list(some_turns(seed, 13))[seed % 3 :: 3]:
        usual, behind = bots.choose(seen, "club"), bots.weigh(seen)
        assert (tuple(behind), behind[usual], min(behind.values())) == (seen.legal, 0, 0)
        among = seen.legal[:: len(seen.legal) // 4 + 1]
        found = bots.evaluate(seen, seed=seed, effort=0.1, among=among)
        assert found.best == bots.choose(seen, "expert", seed=seed, effort=0.1)
        assert found.values.keys() == found.points.keys() == found.errors.keys() == {*among, found.best}
        assert 0 <= min(found.values.values()) <= max(found.values.values()) == found.values[found.best] <= 1
        assert [sum(ends.values()) for ends in found.endings.values()] == pytest.approx(
            [1] * len(found.values)
        )


def test_the_compiled_policy_weighs_as_the_plain_one_does():
    plain, record = Policy(load_weights()), compiled.new_policy(load_weights())
    for seed in range(30):
        for _, seen in some_turns(seed, 5):
            state = club.staked(seen, current_state(seen))
            options = policies.weigh(plain, state)
            (actions,), (worths,) = compiled.weigh_all(record, np.array([to_record(state)]))
            assert actions[np.isfinite(worths)].tolist() == plain.actions[:options]
            assert worths[:options] == pytest.approx(plain.worths[:options], abs=2e-3)


def test_drawn_worlds_fit_the_view_and_the_policy_reads_only_its_own_cards():
    record = compiled.new_policy(load_weights())
    for seed in range(30):
        for game, seen in some_turns(seed, 9):
            worlds, _ = draw_worlds(seen, seed, 4, 8, record)
            trump = seen.trump if worlds["phase"][0] >= sim.GIVING else None
            deck = [card_code(card, trump) for card in seen.rules.variant.deck]
            for world in worlds:
                hands = [
                    members(int(a)) + members(int(b))
                    for a, b in zip(world["held"], world["doubles"], strict=True)
                ]
                assert tuple(map(len, hands[: len(seen.card_counts)])) == game.hand.card_counts
                placed = sum(hands, [card_code(card, trump) for card in seen.played + seen.out])
                assert all(placed.count(card) <= deck.count(card) for card in placed)
                assert not (world["held"] & world["voids"]).any()
            worths = compiled.weigh_all(record, worlds)[1]
            assert (worths == worths[0]).all()


def test_a_bid_places_the_bowers():
    seen = view("9s Ts 9c Tc 9d Qd", "bid 5 h", seat=1)
    shares = []
    for policy in (None, compiled.new_policy(load_weights())):
        worlds, weights = draw_worlds(seen, 0, 400, 1600, policy)
        shares.append(np.average(worlds["held"][:, 0] >> card_code("Jh") & 1, weights=weights))
    assert shares[0] == pytest.approx(1 / 3, abs=0.08)
    assert shares[1] > shares[0] + 0.12


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("Jh Jd Ah Kh As Ks", {}),
        ("As Ks Qs Ah Ad Kd", {"no_trump": True, "bid_suits": False}),
        ("9s 9s Ts 9h 9h 9d 9c 9c", {"players": 6, "packs": 2, "low_no_trump": True}),
        ("Js Js Jc Jc As As Ks Ks Ah Ah Ad Ac", {"packs": 2, "auction": "open"}),
    ],
)
def test_a_hand_that_cannot_lose_bids_the_moon_and_makes_it(level, hand, rules):
    game = bots.sample_deal(view(hand, **rules), candidates=1)
    while game.turn is not None:
        game = game.act(bots.choose(seat_view(game, game.turn), "casual" if game.turn else level, effort=0.1))
    assert (game.hand.maker, game.hand.result.outcome) == (0, "moon")


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("hand", "bid", "winners"),
    [("As Ks Ah 9d Td 9c", "bid 3 n", "As Ah"), ("9s Ts 9h 9c Ad Kd", "bid 4 l", "9s 9h 9c")],
)
def test_sure_winners_that_make_the_bid_are_cashed_at_no_trump(level, hand, bid, winners):
    seen = view(hand, f"{bid}, pass, pass, pass", no_trump=True, low_no_trump=True)
    assert bots.choose(seen, level, seed=0).removeprefix("play ") in winners.split()


def test_a_side_that_must_not_let_the_others_play_bids():
    hand, history = "Jh Ah Qh 9s Tc 9d", "pass, pass, bid 4 s"
    bids = [bots.weigh(view(hand, history, 3, score))["pass"] for score in ((0, 0), (31, 29))]
    assert bids[0] == 0
    assert bots.evaluate(view(hand, history, 3, (31, 29))).values["pass"] < 0.3


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_chances_of_the_game_rise_with_the_score_and_end_with_it(rules):
    chances = [bots.win_chance((ours, 3), 0, rules) for ours in range(rules.target + 1)]
    assert chances == sorted(set(chances))
    assert chances[-1] == 1
    assert bots.win_chance((3, 5), 0, rules) == pytest.approx(bots.win_chance((5, 3), 1, rules, side=1))
    if rules.game == "bid":
        assert bots.win_chance((-rules.target, -3), 0, rules) == 0


def test_expected_points_follow_the_cards_on_any_seats_turn():
    strong, weak = (
        bots.expected_points(view(hand, seat=2)) for hand in ("Jh Jd Ah Kh As Ks", "9h Ts 9s Qc 9d Td")
    )
    assert strong > 6
    assert weak < 0


@pytest.mark.parametrize("rules", [PRESETS["bid"], PRESETS["six_players"], PRESETS["double_deck"]])
def test_the_baseline_plays_a_hand(rules):
    game = Game.new(rules)
    game = game.deal(next_deal(bytes(32), game))
    while game.turn is not None:
        game = game.act(pimc.choose(seat_view(game, game.turn), 0))
    assert game.hand.result.outcome != "passed"


def test_club_beats_casual():
    results = [pair.result for pair in play(Match("club", "casual", rules=PRESETS["bid"]), 150, 1)]
    assert np.mean(results) > 2 * np.std(results) / len(results) ** 0.5


def test_club_needs_no_numba_and_the_standard_game_none_of_this():
    script = """
import sys
from euchre_web import bots
from euchre_web.engine import *
def first_view(rules):
    game = Game.new(rules)
    game = game.deal(next_deal(bytes(32), game))
    return seat_view(game, game.turn)
bots.choose(first_view(Rules()), "club")
assert "euchre_web.bots.bid" not in sys.modules
bots.choose(first_view(BidRules()), "club")
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
