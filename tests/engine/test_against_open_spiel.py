"""Plays the same random hands here and in OpenSpiel's Euchre, comparing turns, choices and points.

OpenSpiel differs in three ways: the up-card cannot be discarded, "alone?" is asked after the discard, and a
resting dealer still discards.
"""

import random

import pyspiel

from euchre_web.engine import Deal, Game
from euchre_web.engine.cards import DECK

HANDS = 1500
THEIR_SUITS = "cdhs"
THEIR_CARDS = [rank + suit for rank in "9TJQKA" for suit in THEIR_SUITS]
PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30


def their_deal(deal, game):
    state = game.new_initial_state()
    state.apply_action(deal.dealer)
    for index in range(5):
        for step in range(4):
            state.apply_action(THEIR_CARDS.index(deal.cards[(deal.dealer + step) % 4][index]))
    state.apply_action(THEIR_CARDS.index(deal.up_card))
    return state


def their_number(action, up_card):
    verb, *words = action.split()
    if verb in ("order", "call"):
        return FIRST_SUIT + THEIR_SUITS.index(up_card[1] if verb == "order" else words[0])
    return PASS if verb == "pass" else THEIR_CARDS.index(words[0])


def test_turns_choices_and_points_agree():
    rng, their_game, outcomes = random.Random(7), pyspiel.load_game("euchre"), set()
    for _ in range(HANDS):
        deal = Deal.from_deck(rng.sample(DECK, len(DECK)), rng.randrange(4))
        ours, theirs = Game.new().deal(deal), their_deal(deal, their_game)
        while ours.turn is not None:
            legal = [action for action in ours.legal_actions if action != f"discard {deal.up_card}"]
            assert theirs.current_player() == ours.turn
            assert set(theirs.legal_actions()) == {their_number(action, deal.up_card) for action in legal}
            action = "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)
            theirs.apply_action(their_number(action, deal.up_card))
            ours = ours.act(action)
            if ours.hand.phase == "play" and not ours.hand.played:
                if ours.hand.up_card_fate == "left":
                    theirs.apply_action(theirs.legal_actions()[0])
                theirs.apply_action(ALONE if ours.hand.alone else WITH_PARTNER)
        assert theirs.is_terminal()
        assert theirs.returns()[0] == ours.score[0] - ours.score[1]
        outcomes.add(ours.hand.result.outcome)
    assert outcomes == {"made", "march", "lone_march", "euchre"}
