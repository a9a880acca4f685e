"""What holds in every game, under every mix of rules."""

import random
from itertools import pairwise

import pytest
from hypothesis import given, settings

from euchre_web.engine import IllegalAction, seat_view
from euchre_web.engine.actions import _ACTIONS
from euchre_web.engine.position import position, rest_are_sure
from euchre_web.engine.view import view_from_history
from tests.games import any_game, any_mix, mix, random_game, random_states, redealt, seeds, wide_mix

few = settings(max_examples=25)


@few
@given(any_mix, seeds)
def test_a_game_ends_with_one_winner_and_a_score_that_adds_up(rules, seed):
    game = random_game(rules, random.Random(seed))
    *_, second, best = sorted(game.score)
    assert game.winner == (None if second == best else game.score.index(best))
    if rules.hands:
        assert sum("redeal" not in hand.actions for hand in game.hands) == rules.hands
    else:
        assert best >= rules.target and best > second
    assert game.score == tuple(map(sum, zip(*(hand.result.points for hand in game.hands), strict=True)))
    for earlier, later in pairwise(game.hands):
        assert later.dealer == (earlier.dealer + ("redeal" not in earlier.actions)) % rules.players
    for hand in game.hands:
        tricks = 0 if hand.maker is None else 5
        assert sum(hand.result.tricks) == tricks
        assert len(set(hand.played)) == tricks * (rules.players - len(hand.sitting_out))


@few
@given(any_mix, seeds)
def test_exactly_the_legal_actions_are_accepted_and_the_game_is_left_as_it_was(rules, seed):
    rng = random.Random(seed)
    states = list(random_states(rules, rng))
    for game in rng.choices(states, k=5):
        before = repr(game.hand)
        for action in _ACTIONS.keys() - {"discard", "give"}:
            if action in game.legal_actions:
                assert game.act(action).hand.actions[-1] == action
            else:
                with pytest.raises(IllegalAction):
                    game.act(action)
        assert repr(game.hand) == before


@few
@given(any_mix, seeds)
def test_the_tracker_tells_the_truth(rules, seed):
    for game in random_states(rules, random.Random(seed)):
        hand = game.hand
        in_hands = {card for held in hand.held for card in held}
        for seat in rules.variant.seats:
            tracker = seat_view(game, seat).tracker
            assert (tracker is None) == (not hand.played)
            if tracker:
                marked = {
                    mark: {card for card in rules.variant.deck if tracker[card] == mark}
                    for mark in tracker.values()
                }
                assert marked.get("mine", set()) == set(hand.held[seat])
                assert marked["played"] == set(hand.played)
                assert not marked.get("out", set()) & in_hands


def test_no_card_that_a_seat_has_seen_is_left_as_merely_elsewhere():
    rng, places = random.Random(3), set()
    for game in (game for _ in range(25) for game in random_states(mix(rng), rng)):
        hand, seat = game.hand, rng.randrange(game.rules.players)
        shown = position(view := seat_view(game, seat), 1)
        named = (word for action in view.history for word in action.split() if word in hand.deal.variant.deck)
        placed = [*shown["cards"], *shown["out"], *shown["seen"], *hand.played]
        assert sorted(placed) == sorted({view.up_card, *view.dealt, *view.kitty, *named})
        for card, holder in shown["seen"].items():
            places.add((card == view.up_card, holder is None))
            if holder is None:
                assert all(card not in held for held in hand.held)
            else:
                assert card in (*hand.held[holder], hand.discard, hand.second_discard)
    assert places == {(True, True), (True, False), (False, False)}


@few
@given(any_game, seeds)
def test_redealing_the_cards_that_a_seat_cannot_see_leaves_its_view_the_same(rules, seed):
    rng = random.Random(seed)
    for game in rng.choices(list(random_states(rules, rng)), k=10):
        seat = rng.randrange(rules.players)
        assert seat_view(redealt(game, seat, rng), seat) == seat_view(game, seat)


@few
@given(any_game, seeds)
def test_a_view_can_be_rebuilt_from_what_the_seat_was_dealt_and_saw(rules, seed):
    rng = random.Random(seed)
    live = [game for game in random_states(rules, rng) if game.turn is not None]
    for game in rng.choices(live, k=10):
        view = seat_view(game, game.turn)
        known = {"score": view.score, "rules": rules, "kitty": view.kitty}
        assert (
            view_from_history(view.seat, view.dealer, view.dealt, view.up_card, view.history, **known) == view
        )


def test_sure_tricks_are_all_taken():
    rng, claims = random.Random(1), 0
    for _ in range(40):
        for game in random_states(rng.choice((mix, wide_mix))(rng), rng):
            if (seat := game.turn) is not None and rest_are_sure(seat_view(game, seat)):
                claims, done = claims + 1, len(game.hand.tricks)
                while game.turn is not None:
                    game = game.act(
                        game.legal_actions[0] if game.turn == seat else rng.choice(game.legal_actions)
                    )
                assert set(game.hand.trick_winners[done:]) == {seat}
    assert claims > 20
