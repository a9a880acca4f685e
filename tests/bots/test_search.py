from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings

from euchre_web import bots
from euchre_web.bots import club, expert
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.playout import play_out
from euchre_web.bots.core.cards import count, members
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.translate import card_code
from euchre_web.engine import Rules, seat_view
from tests.bots.views import open_state, plain, random_turns, records, view
from tests.games import any_mix, seeds


def share_holding(seen, seat, card, infers):
    worlds, weights = Worlds(seen, 1, infers=infers).draw(3000)
    return np.average(worlds["held"][:, seat] >> card_code(card, seen.trump) & 1, weights=weights)


@settings(max_examples=20)
@given(any_mix, seeds)
def test_drawn_deals_fit_all_that_the_seat_has_seen(rules, seed):
    for game, seen in random_turns(rules, seed):
        truth = open_state(game)
        for world in map(plain, Worlds(seen, seed, infers=False).draw(5)[0]):
            assert replace(world, held=truth.held, buried=truth.buried, kitty=truth.kitty) == truth
            assert world.held[seen.seat] == truth.held[seen.seat] or seen.phase == "blind"
            # A gift that the seat did not see is left with its giver.
            sized = [seat for seat in range(4) if seat != game.hand.giver or "give" not in seen.history]
            assert all(count(world.held[seat]) == count(truth.held[seat]) for seat in sized)
            assert len(sized) < 4 or [*map(count, world.buried)] == [*map(count, truth.buried)]
            piles = world.held + world.buried + world.played
            assert count(sum(piles)) == sum(map(count, piles))
            assert not any(held & voids for held, voids in zip(world.held, world.voids, strict=True))


@settings(max_examples=15)
@given(any_mix, seeds)
def test_a_sampled_game_gives_the_seat_the_same_view(rules, seed):
    for _, seen in islice(random_turns(rules, seed), seed % 3, 40, 3):
        assert seat_view(bots.sample_deal(seen, seed), seen.seat) == seen


def test_without_inference_an_unseen_card_is_anywhere_alike():
    assert share_holding(view(1, "9s Ts 9c Tc 9d", "Qh", "pass"), 0, "Jh", False) == pytest.approx(
        5 / 18, abs=0.03
    )


def test_an_order_points_to_the_bower():
    seen = view(3, "9s Ts 9c Tc 9d", "Qh", "pass, order")
    passer, orderer = (share_holding(seen, seat, "Jh", True) for seat in (0, 1))
    assert passer < share_holding(seen, 1, "Jh", False) < orderer - 0.1


def test_a_partners_call_promises_more_than_an_opponents():
    partner = view(0, "9s Ts 9c Tc 9d", "Qh", "pass, pass, order, discard")
    opponent = view(3, "9s Ts 9c Tc 9d", "Qh", "pass, pass, order")
    assert share_holding(partner, 2, "Jh", True) > share_holding(opponent, 2, "Jh", True) + 0.05


@pytest.mark.parametrize("more", [{}, {"deck": 32, "no_trump": True, "partners_best": True}])
def test_compiled_play_is_the_numpy_policy(more):
    rules = Rules(target=25, going_under=True, defend_alone=True, **more)

    def played_out(state):
        while not sim.is_settled(state):
            worth = club.weigh_choices(rules, state, features.choices(state))
            sim.act(state, max(worth, key=worth.get))
        return sim.ending(state, False)

    same = []
    for game, seen in islice(random_turns(rules, 3), 200):
        state = open_state(game)
        action, policy = members(sim.legal(state))[0], Worlds(seen, 0, infers=False).policy
        ending = play_out(policy, records(state), [action])
        sim.act(state, action)
        same.append(ending.item() == played_out(state))
    # Rounding may break a near tie the other way.
    assert np.mean(same) > 0.99


@settings(max_examples=12)
@given(any_mix, seeds)
def test_any_history_under_any_rules_is_evaluated_in_full(rules, seed):
    for _, seen in islice(random_turns(rules, seed), seed % 2, 45, 2):
        found = bots.evaluate(seen, seed=seed, effort=0.05)
        assert tuple(found.values) == tuple(found.errors) == seen.legal
        assert 0 <= min(found.values.values()) <= max(found.values.values()) == found.values[found.best] <= 1
        assert found.errors[found.best] == 0
        assert tuple(bots.weigh(seen)) == tuple(found.points) == seen.legal
        assert [sum(ends.values()) for ends in found.outcomes.values()] == pytest.approx(
            [1] * len(seen.legal)
        )
        assert found.best == expert.choose(seen, seed, 0.05)


def test_the_seed_fixes_the_answer():
    seen = view(0, "Jh Ah Th Kc 9s", "Qh")
    assert bots.evaluate(seen, seed=5) == bots.evaluate(seen, seed=5) != bots.evaluate(seen, seed=6)


def test_what_was_searched_before_does_not_change_the_answer():
    views = [seen for _, seen in islice(random_turns(Rules(going_under=True), 2), 25)]

    def answers(order):
        # A new thread has an empty memory of positions.
        with ThreadPoolExecutor(1) as thread:
            return dict(zip(order, thread.map(partial(bots.evaluate, effort=0.1), order), strict=True))

    assert answers(views) == answers(views[::-1])


def test_a_sure_result_has_its_exact_chance():
    found = bots.evaluate(view(0, "Jh Jd Ah Kh Qh", "9h", score=(2, 5)))
    assert found.best == "order alone"
    assert found.values["order alone"] == pytest.approx(bots.win_chance((6, 5), 0))
    assert found.values["order"] == pytest.approx(bots.win_chance((4, 5), 0))


def test_a_sure_result_has_its_points_and_its_one_ending():
    found = bots.evaluate(view(0, "Jh Jd Ah Kh Qh", "9h", dealer=2, players=3), among=["order"])
    best, values, errors = found
    assert (best, list(values), errors) == ("order", ["order"], {"order": 0})
    assert (found.points, found.outcomes, found.endings) == (
        {"order": 3},
        {"order": {3: 1}},
        {"order": {("march", 3): 1}},
    )


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_game_of_set_length_is_played_for_points_at_any_score(level):
    for _, seen in islice(random_turns(Rules(hands=8), 1), 30):
        chosen = {
            bots.choose(seen._replace(score=score), level, seed=0, effort=0.1)
            for score in ((0, 0), (9, 9), (2, 30))
        }
        assert len(chosen) == 1


def test_a_history_that_no_deal_fits_is_still_answered():
    seen = view(0, "Jh 9s Ts 9c Tc", "9d", "pass, pass, pass, pass, call h, Jh, As, Ks, Qs")
    assert bots.evaluate(seen).best in seen.legal


@pytest.mark.parametrize("level", ["club", "expert"])
class TestManners:
    def test_no_loner_when_two_points_win(self, level):
        assert bots.choose(view(0, "Jh Jd Ah Kh Qh", "9h", score=(8, 3)), level, seed=0) == "order"

    def test_partners_ace_is_not_trumped(self, level):
        seen = view(3, "9h Th 9s Ks Qd", "Qc", "pass, pass, pass, pass, pass, call h, 9c, Ac, Tc")
        assert bots.choose(seen, level, seed=0) not in ("play 9h", "play Th")

    def test_the_lowest_card_that_does_the_job_is_played(self, level):
        seen = view(3, "Ac Kc 9s Ks Qd", "Qs", "pass, pass, pass, pass, call h, Qc, 9c, Tc")
        assert bots.choose(seen, level, seed=0) == "play Kc"


def test_a_broken_search_is_not_hidden(monkeypatch):
    monkeypatch.setattr(expert, "Worlds", None)
    # After the first trick, every choice is searched.
    seen = view(0, "Jh Ah Th Kc 9s", "Qh", "order, discard, Jh, 9h, Kh, Qh")
    with pytest.raises(TypeError, match="not callable"):
        bots.choose(seen, "expert")


def test_a_loner_that_the_search_leaves_out_is_still_valued_on_its_own():
    values = bots.evaluate(view(0, "9s Ts 9c Qd Tc", "Jh", score=(9, 7))).values
    assert values["order alone"] == pytest.approx(bots.win_chance((9, 9), 0), abs=0.01)
    assert values["order alone"] < values["order"]
