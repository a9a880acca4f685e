"""Positions for the bots' tests."""

import random

import numpy as np

from euchre_web.bots.core.structs import to_record
from euchre_web.bots.euchre import sim
from euchre_web.bots.euchre.translate import action_code, card_mask, opening_state
from euchre_web.engine import Rules, seat_view
from euchre_web.engine.view import view_from_history
from tests.games import random_states


def view(seat, hand, up_card, history="", dealer=3, score=None, **rules):
    """`history` is separated by commas, and a bare card is played."""
    actions = [word.strip() for word in history.split(",") if word]
    actions = [f"play {action}" if len(action) == 2 else action for action in actions]
    return view_from_history(seat, dealer, hand.split(), up_card, actions, score=score, rules=Rules(**rules))


def random_turns(rules, seed):
    """Each position of a randomly played game, with the view of the seat on turn."""
    for game in random_states(rules, random.Random(seed)):
        if game.turn is not None:
            yield game, seat_view(game, game.turn)


def open_deal(game):
    """The simulator's state before the first bid, with every card."""
    state, deal = opening_state(seat_view(game, 0)), game.hand.deal
    state.held[: len(deal.cards)] = map(card_mask, deal.cards)
    state.kitty = card_mask(deal.kitty[:3])
    return state


def plain(record):
    return sim.Hand(*(record[name].tolist() for name in record.dtype.names))


def records(*states):
    return np.array([to_record(state) for state in states])


def legal_codes(game):
    seen = seat_view(game, game.turn)
    return {text: action_code(seen, text) for text in seen.legal}


def open_state(game):
    """The simulator's state now, with every card."""
    state, hand = open_deal(game), game.hand
    views = [seat_view(game, seat) for seat in game.rules.variant.seats]
    for seat, text in zip(hand.actors, hand.actions, strict=True):
        sim.act(state, action_code(views[seat], text))
    return state
