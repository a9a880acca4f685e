"""The simulator of Bid Euchre and of Euchre for six, against the engine."""

import random

import pytest

from euchre_web import bots
from euchre_web.bots import protocol
from euchre_web.bots.bid import odds, sim
from euchre_web.bots.bid.translate import action_code, card_code, card_masks, current_state, new_hand
from euchre_web.bots.core.cards import members
from euchre_web.bots.core.tricks import playable
from euchre_web.engine import Game, next_deal, seat_view
from euchre_web.records.document import json_line
from tests.games import random_action, wide_mix


def random_hand(seed):
    """Each position of one hand, played at random under random rules."""
    rng = random.Random(seed)
    game = Game.new(wide_mix(rng))
    yield (game := game.deal(next_deal(rng.randbytes(32), game)))
    while game.turn is not None:
        yield (game := game.act(random_action(game, rng)))


def legal_codes(state):
    if state.phase >= sim.GIVING:
        return members(playable(state))
    if state.phase != sim.BIDDING:
        return [
            sim.bid_code(0, trump) for trump in members(state.trumps if state.phase == sim.CALLING else 15)
        ]
    amounts = [*range(sim.least_bid(state), sim.most_bid(state) + 1), *[sim.MOON] * state.loners]
    trumps = members(sim.legal_trumps(state)) if state.bid_suits else [sim.UNNAMED]
    return [sim.PASS] * sim.may_pass(state) + [sim.bid_code(n, trump) for n in amounts for trump in trumps]


def test_the_simulator_follows_the_engine():
    for seed in range(300):
        first, *later = random_hand(seed)
        deal, rules = first.hand.deal, first.rules
        state = new_hand(rules, deal.dealer, deal.up_card)
        for seat, cards in enumerate(deal.cards):
            state.held[seat], state.doubles[seat] = card_masks(cards)
        state.kitty, state.kitty_doubles = card_masks([deal.up_card] if deal.up_card else deal.kitty)
        for game, after in zip([first, *later], later, strict=False):
            view = seat_view(game, game.turn)
            legal = sorted(action_code(view, text) for text in view.legal if text != "redeal")
            assert (state.turn, legal_codes(state)) == (game.turn, legal)
            cards = members(state.held[view.seat]) + members(state.doubles[view.seat])
            trump = view.trump if state.phase >= sim.GIVING else None
            assert sorted(cards) == sorted(card_code(card, trump) for card in game.hand.held[view.seat])
            sim.act(state, action_code(view, after.hand.actions[-1]))
        result, endings = later[-1].hand.result, odds.endings_of(rules)
        code = odds.REDEALT if later[-1].hand.redealt else odds.ending(state.maker, state.bid, state.taken)
        assert state.phase == sim.OVER
        assert (endings.outcomes[code], tuple(endings.points[code])) == (result.outcome, result.points)


@pytest.mark.parametrize("seed", range(40))
def test_a_view_is_enough_for_a_state_a_request_and_a_deal(seed):
    for number, game in enumerate(random_hand(seed)):
        if game.turn is None or (game.hand.phase == "play" and (number + seed) % 7):
            continue
        view = seat_view(game, game.turn)
        assert legal_codes(current_state(view)) == sorted(
            action_code(view, text) for text in view.legal if text != "redeal"
        )
        assert bots.choose(view, "casual") in view.legal
        request = protocol.write_request(view)
        assert ("up_card" in request) == (view.rules.game == "euchre")
        assert protocol.read_request(json_line(request)) == view
        assert seat_view(bots.sample_deal(view, seed, 1), view.seat) == view
