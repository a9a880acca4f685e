import random

import pytest
from hypothesis import given, settings

from euchre_web.bots.compiled.jit import entry
from euchre_web.bots.core.cards import members
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.translate import card_code, current_state
from tests.bots.views import legal_codes, open_deal, open_state, plain, random_turns, records
from tests.games import any_mix, random_states, seeds


def step(state, action):
    sim.act(state, action)
    return sim.legal(state)


compiled_step = entry(step)


def plain_step(state, action):
    return state, step(state, action)


def step_as_record(state, action):
    (record,) = records(state)
    legal = compiled_step(record, action)
    return plain(record), legal


@pytest.mark.parametrize("advance", [plain_step, step_as_record], ids=["plain", "compiled"])
@settings(max_examples=80)
@given(any_mix, seeds)
def test_the_simulator_follows_the_engine_move_for_move(advance, rules, seed):
    codes = {}
    for game in random_states(rules, random.Random(seed)):
        hand = game.hand
        if not hand.actions:
            state, settled = open_deal(game), set()
            legal = sim.legal(state)
        else:
            state, legal = advance(state, codes[hand.actions[-1]])
        for seat, held in enumerate(hand.held):
            assert members(state.held[seat]) == sorted(
                card_code(card, None if hand.phase == "order" else hand.trump) for card in held
            )
        settled |= {sim.ending(state, look) for look in (False, True)} - {sim.UNDECIDED}
        if hand.result:
            (ending,), endings = settled, endings_of(rules)
            assert (endings.outcomes[ending], *endings.points[ending]) == (
                hand.result.outcome,
                *hand.result.points,
            )
        else:
            codes = legal_codes(game)
            assert (state.turn, members(legal)) == (
                game.turn,
                sorted({code & 63 for code in codes.values()}),
            )


def shown(state):
    words = [0] * features.WORDS
    features.encode(state, features.suit_places(state), words)
    return words, features.choices(state)


@settings(max_examples=25)
@given(any_mix, seeds)
def test_the_networks_are_shown_no_more_with_every_card_in_the_state(rules, seed):
    for game, view in random_turns(rules, seed):
        if view.phase != "blind":  # where no network is asked
            assert shown(open_state(game)) == shown(current_state(view))
