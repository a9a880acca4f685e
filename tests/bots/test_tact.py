import json
import random
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from euchre_web import bots
from euchre_web.bots import endgame, sim, tact
from euchre_web.bots.bits import count, members, suit_mask
from euchre_web.bots.certainty import sure_tricks, winning_bids
from euchre_web.bots.compiled.solver import new_room, solve_actions
from euchre_web.bots.protocol import read_request
from euchre_web.bots.translate import action_code, action_text, current_state
from euchre_web.bots.worlds import Worlds
from euchre_web.engine import Game, next_deal, seat_view
from tests.bots.views import open_state, random_turns, view
from tests.games import any_mix, mix, seeds

BLUNDERS = Path(__file__).parents[3] / "shared" / "blunders.jsonl"
both_levels = pytest.mark.parametrize("level", ["club", "expert"])


def solved(worlds, actions):
    endings = np.empty((len(worlds), len(actions)), np.int64)
    solve_actions(np.array(worlds), np.array(actions), *new_room(), endings)
    return endings.T


@both_levels
@pytest.mark.skipif(not BLUNDERS.exists(), reason="the positions are not here")
def test_known_blunders_are_not_made(level):
    for case in map(json.loads, BLUNDERS.read_text().splitlines()):
        for seed in range(3):
            assert bots.choose(read_request(json.dumps(case["request"])), level, seed=seed) in case["good"], (
                case
            )


@settings(max_examples=25)
@given(any_mix, seeds)
def test_the_endgame_agrees_with_the_solver_on_layouts_that_fit(rules, seed):
    for game, seen in islice(random_turns(rules, seed), 70):
        if not 2 <= endgame.tricks_left(state := current_state(seen)) <= 3 + bool(seen.trick):
            continue
        hands, cards = endgame.layouts(state, 0, 12), members(sim.legal(state))
        truth = open_state(game)
        for held in hands.tolist():
            assert count(sum(held)) == sum(map(count, held)) and not sum(held) & (
                state[sim.GONE] | state[sim.TABLE]
            )
            assert all(
                count(held[seat]) == count(truth[seat]) for seat in range(4) if seat not in seen.sitting_out
            )
            assert not any(held[void // 8] & suit_mask(void % 8) for void in members(state[sim.VOIDS]))
        hands = np.vstack([hands, truth[:4]])
        sign = 1 if state[sim.MAKERS] >> seen.seat & 1 else -1
        due = sign * solved([held + state[4:] for held in hands.tolist()], cards)
        assert endgame.solve(state, hands, cards).tolist() == due.tolist()


def test_whatever_card_is_first_picked_none_is_played_that_another_beats_in_many_layouts():
    rng, mended = random.Random(0), 0
    for seed in range(25):
        for _, seen in islice(random_turns(mix(rng), seed), 60):
            if endgame.tricks_left(state := current_state(seen)) <= 3 and len(seen.legal) > 1:
                cards = members(tact.features.choices(state))
                played = tact.second_look(seen, state, first := rng.choice(cards), float)
                got = solved(Worlds(seen, 0, infers=False).draw(1500)[0], cards)
                got = (got - got[cards.index(played)]) * (1 if state[sim.MAKERS] >> seen.seat & 1 else -1)
                assert not any(row.min() >= 0 and (row > 0).mean() > 0.04 for row in got), seen
                mended += played != first
    assert mended > 20


@pytest.mark.parametrize(
    ("seen", "bids"),
    [
        (view(0, "Jh Jd Ah 9s 9c", "Th", score=(9, 3)), ["order", "order alone"]),
        (view(0, "Jh Jd Ah 9s 9c", "Th", score=(8, 3)), []),
        (view(0, "Jh Jd Ah 9s 9c", "Th", score=(9, 3), joker=True), []),
        (view(0, "Jh Jd Ah 9s 9c", "Th", score=(9, 3), hands=8), []),
        (view(0, "Jh Jd Ah 9s 9c", "Th", score=(9, 3), lone_must_march=True), ["order"]),
        (view(0, "Jh Jd Kh 9s 9c", "Ah", score=(9, 9)), ["order", "order alone"]),
        (view(2, "Jh Jd Kh 9s 9c", "Ah", "pass, pass", score=(9, 9)), []),
        (view(0, "Jh Jd Qh 9s 9c", "Ah", score=(9, 9)), []),
        (view(3, "Jh Jd 9d 9s 9c", "Ah", "pass, pass, pass", score=(9, 9)), ["order", "order alone"]),
        (view(0, "Jh Ah Kh Qh 9c", "9h", score=(9, 9)), ["order", "order alone"]),
        (view(0, "Jd Ad Kd 9s 9c", "Jh", "pass, pass, pass, pass", score=(9, 9)), ["call d", "call d alone"]),
        (view(0, "Jh Jd Ah Kh As", "9h", score=(6, 9)), ["order alone"]),
        (view(2, "Jh Jd Ah Kh As", "9h", "pass, pass", score=(6, 9)), []),
        (
            view(0, "As Ks Ac 9d 9h", "Qs", "pass, pass", dealer=1, score=(9, 9), players=2, no_trump=True),
            ["call n"],
        ),
    ],
)
def test_a_bid_that_is_sure_to_win_the_game_is_made(seen, bids):
    assert winning_bids(seen) == bids
    for level in ("club", "expert") if bids else ():
        assert bots.choose(seen, level, seed=0) in bids


def test_sure_tricks_are_taken_in_every_layout():
    rng, checked = random.Random(0), 0
    while checked < 60:
        game = Game.new(mix(rng))
        game = game.deal(next_deal(rng.randbytes(8), game))
        seen = seat_view(game, game.turn)
        if (
            "order" in seen.legal
            and (tricks := sure_tricks(seen, seen.up_card[1], seen.cards, None, True)) >= 3
        ):
            endings = solved(Worlds(seen, 0, infers=False).draw(300)[0], [action_code(seen, "order")])
            assert (endings & 7).min() >= (sim.MARCH if tricks == 5 else sim.MADE)
            checked += 1


@pytest.mark.parametrize(
    ("hand", "trick", "card", "polite"),
    [
        ("9h Th 9s Ks Qd", "9c, Ac, Tc", "9h", ["9s", "Qd", "Ks"]),
        ("Ac 9c 9s Ks Qd", "Tc, Kc, Qc", "Ac", ["9c"]),
        ("9h Ts 9s Ks Qd", "9c, Ac, Ah", "9h", ["9s", "Qd", "Ks"]),
        ("9h Ah 9s Ks Qd", "9c, Tc, Ac", "Ah", ["9h"]),
        ("9h Ah 9s Ks Qd", "9c, Tc, Ac", "9h", []),
    ],
)
def test_which_cards_are_rude(hand, trick, card, polite):
    seen = view(3, hand, "Td", f"pass, pass, pass, pass, pass, call h, {trick}")
    state, rude = current_state(seen), action_code(seen, f"play {card}")
    assert [action_text(seen, other)[5:] for other in tact.politer(state, rude)] == polite
    # It is given up for a trifle, and not for more.
    assert (tact.second_look(seen, state, rude, lambda _: 0.001) != rude) == bool(polite)
    assert tact.second_look(seen, state, rude, lambda _: 0.5) == rude


def test_a_first_trick_is_won_with_the_lower_card_unless_that_costs_much():
    seen = view(3, "9h Ah 9s Ks Qd", "Td", "pass, pass, pass, pass, pass, call h, 9c, Tc, Ac")
    state, ace = current_state(seen), action_code(seen, "play Ah")
    assert action_text(seen, tact.second_look(seen, state, ace, lambda _: 0.1)) == "play 9h"
    seen = view(3, "9h Th 9s Ks Qd", "Td", "pass, pass, pass, pass, pass, call h, 9c, Ac, Tc")
    state, ruff = current_state(seen), action_code(seen, "play 9h")
    assert tact.second_look(seen, state, ruff, lambda _: 0.1) == ruff
