import json
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings

from euchre_web import bots
from euchre_web.bots import check
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.open_cards import solve_actions
from euchre_web.bots.core.cards import count, members
from euchre_web.bots.core.sampler import deal_hands, new_sampler
from euchre_web.bots.core.tricks import tricks_left
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.hidden import hands_now
from euchre_web.bots.euchre.translate import action_code, action_text, current_state
from euchre_web.bots.protocol import write_request
from euchre_web.engine import Game, next_deal, seat_view
from tests.bots.views import open_state, random_turns, view
from tests.games import any_mix, mix, seeds

# Where the network alone errs: the seat, the dealer, its hand, the up-card, the moves, and the good cards.
BLUNDERS = [
    (0, 3, "Ad Ts Jc Kd Jh", "9d", "pass,pass,pass,order alone,discard,Jc,Qc,Ac,Jd,Kd,Th,Ah", "Ad Jh"),
    (3, 0, "Ac Jh 9c 9d Ah", "Jc", "pass,pass,pass,order alone,discard,Qh,Ah,9h,Jh,Kh,9s,Qc,Ts", "Ac"),
    (1, 1, "As Ts Ah Kh 9s", "Js", "pass,pass,pass,order alone,discard Kh,Th,9d,Ah,Js,Jc,9c", "As"),
    (1, 3, "Ac Jd Kd 9d Tc", "Td", "pass,order alone,9h,Kd,Ah,Jd,Jh,9c", "Ac"),
    (2, 0, "9s Kc Jd Kd Js", "9d", "pass,order,discard,Ac,Kc,9c,9d,Td,Tc,Jd,Qd,9s,Jh,Ts,Ks,Ah,9h,Th", "Kd"),
    (3, 3, "Ac Qs Jh Ah Kc", "Js", "pass,pass,pass,order alone,discard Jh,Th,Kh,Ah,Js,Ts,As,Ac,Tc,Td", "Qs"),
    (1, 3, "9s Qh Ad Jd 9h", "9d", "pass,pass,pass,pass,call s alone,Js,9s,Ts,As,9h,Jc,Ac,Qs", "Jd"),
    (2, 3, "Kh Qc Td Ac Qs", "9d", "pass,order,discard,Ts,Ks,Qs,Js,Tc,Ac,Jc,9h,Qc,Kc,Qd,9c,9s,Ad", "Kh"),
]


@pytest.fixture(autouse=True)
def quick_club():
    bots.warm_up_club()


def winning_bids(seen):
    return [
        bid for bid in seen.legal if check.wins_the_game(seen, current_state(seen), action_code(seen, bid))
    ]


@pytest.mark.parametrize("level", ["club", "expert"])
def test_known_blunders_are_not_made(level):
    for seat, dealer, hand, up_card, history, good in BLUNDERS:
        for seed in range(3):
            assert (
                bots.choose(view(seat, hand, up_card, history, dealer), level, seed=seed)[5:] in good.split()
            )


@settings(max_examples=20)
@given(any_mix, seeds)
def test_layouts_fit_the_play_and_give_the_same_answers_plain_and_compiled(rules, seed):
    for game, seen in islice(random_turns(rules, seed), 50):
        if not 2 <= tricks_left(state := current_state(seen)) <= 3 + bool(seen.trick):
            continue
        truth, dealt = open_state(game), replace(state, held=list(state.held))
        sampler = new_sampler(seed, *hands_now(state))
        for _ in range(8):
            if deal_hands(sampler, dealt):
                assert count(sum(dealt.held)) == sum(map(count, dealt.held))
                assert not sum(dealt.held) & (state.gone | state.table)
                for seat in {*range(4)} - {*seen.sitting_out}:
                    assert count(dealt.held[seat]) == count(truth.held[seat])
                    assert not dealt.held[seat] & state.voids[seat]
        card, *rivals = members(sim.legal(state))
        numbers = card, sum(1 << rival for rival in rivals), sim.goals(state), 10, 300
        found = [
            (
                never_worse(copy(state), copy(sampler), *numbers),
                always_take(copy(state), copy(sampler), 3, 5, 99),
            )
            for copy, never_worse, always_take in (check._Solving(), check._solving)
        ]
        assert found[0] == found[1]


def test_club_makes_the_same_moves_in_a_process_without_numba():
    rng, views = random.Random(1), []
    for seed in range(12):
        views += (seen for _, seen in islice(random_turns(mix(rng), seed), 30))
    script = "import sys; sys.modules['numba'] = None; from euchre_web.cli import main; main()"
    requests = "\n".join(json.dumps(write_request(seen)) for seen in views)
    replies = subprocess.check_output([sys.executable, "-c", script, "bot"], input=requests, text=True)
    moves = [json.loads(line)["action"] for line in replies.splitlines()]
    assert moves == [bots.choose(seen, "club") for seen in views]


def test_whatever_card_is_first_picked_none_is_played_that_another_beats_in_many_layouts():
    rng, mended = random.Random(0), 0
    for seed in range(25):
        for _, seen in islice(random_turns(mix(rng), seed), 60):
            if tricks_left(state := current_state(seen)) <= 3 and len(seen.legal) > 1:
                cards = members(features.choices(state))
                played = check.checked(seen, state, first := rng.choice(cards), float)
                got = solve_actions(Worlds(seen, 0, infers=False).draw(1500)[0], cards)
                got = (got - got[cards.index(played)]) * (1 if state.makers >> seen.seat & 1 else -1)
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


def test_a_bid_that_is_taken_for_certain_wins_in_other_layouts_too():
    rng, shares = random.Random(0), []
    while len(shares) < 40:
        rules = mix(rng)
        game = Game.new(rules, [rules.target - 1] * len(rules.variant.no_score) if not rules.hands else None)
        game = game.deal(next_deal(rng.randbytes(8), game))
        seen = seat_view(game, game.turn)
        if "order" in winning_bids(seen):
            endings = solve_actions(Worlds(seen, 0, infers=False).draw(300)[0], [action_code(seen, "order")])
            shares.append((endings_of(rules).points[endings, rules.variant.sides[seen.seat]] > 0).mean())
    assert min(shares) == 1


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
    assert [action_text(seen, other)[5:] for other in check.politer(state, rude)] == polite
    # It is given up for a trifle, and not for more.
    assert (check.checked(seen, state, rude, lambda _: 0.001) != rude) == bool(polite)
    assert check.checked(seen, state, rude, lambda _: 0.5) == rude


def test_a_first_trick_is_won_with_the_lower_card_unless_that_costs_much():
    seen = view(3, "9h Ah 9s Ks Qd", "Td", "pass, pass, pass, pass, pass, call h, 9c, Tc, Ac")
    state, ace = current_state(seen), action_code(seen, "play Ah")
    assert action_text(seen, check.checked(seen, state, ace, lambda _: 0.1)) == "play 9h"
    seen = view(3, "9h Th 9s Ks Qd", "Td", "pass, pass, pass, pass, pass, call h, 9c, Ac, Tc")
    state, ruff = current_state(seen), action_code(seen, "play 9h")
    assert check.checked(seen, state, ruff, lambda _: 0.1) == ruff
