from hypothesis import given, settings

from euchre_web.bots import pimc
from euchre_web.bots.compiled.open_cards import solve_actions
from euchre_web.bots.euchre.endings import endings_of
from tests.bots.views import legal_codes, open_state, random_turns, records, view
from tests.games import any_mix, deal_with, game_after, seeds


def solved(game, side=0):
    """The side's gain after each action."""
    codes = legal_codes(game)
    endings = solve_actions(records(open_state(game)), [*codes.values()])
    return dict(zip(codes, endings_of(game.rules).gains[endings[:, 0], side].tolist(), strict=True))


def makers(hand):
    return hand.rules.variant.sides[hand.maker]


def best_for(hand):
    return max if hand.rules.variant.sides[hand.turn] == makers(hand) else min


def minimax(hand):
    if result := hand.result:
        return result.points[makers(hand)] or -max(result.points)
    return best_for(hand)(minimax(hand.act(a)) for a in hand.legal_actions)


@settings(max_examples=8)
@given(any_mix, seeds)
def test_endings_match_a_full_search_of_the_engine(rules, seed):
    for game, seen in random_turns(rules, seed):
        if (len(seen.tricks) == 2 and seen.trick) or len(seen.tricks) == 3:
            assert solved(game, makers(game.hand)) == {a: minimax(game.hand.act(a)) for a in seen.legal}


@settings(max_examples=20)
@given(any_mix, seeds)
def test_earlier_values_are_the_best_of_the_next_seats_values(rules, seed):
    for game, seen in random_turns(rules, seed):
        if seen.phase in ("discard", "play") and len(seen.tricks) < 3:
            for action, points in solved(game, makers(game.hand)).items():
                after = game.act(action)
                if after.hand.phase != "give":
                    assert points == best_for(after.hand)(solved(after, makers(after.hand)).values())


def test_a_pass_is_worth_the_first_later_call_that_would_score():
    deal = deal_with("9h", s0="9s Ts 9c Tc 9d", s1="Jh Jd Ah Kh Qh")
    assert solved(game_after(deal)) == {"pass": -4, "order": -2, "order alone": -2}


def test_pimc_bids_and_plays_for_points():
    assert pimc.choose(view(0, "Jh Jd Ah Kh Ac", "Qh", score=(9, 0)), seed=1) == "order alone"
    assert pimc.choose(view(0, "9s Ts 9c Tc 9d", "Qh"), seed=1) == "pass"


@settings(max_examples=6)
@given(any_mix, seeds)
def test_pimc_keeps_every_house_rule(rules, seed):
    for _, seen in random_turns(rules, seed):
        assert pimc.choose(seen, seed) in seen.legal
