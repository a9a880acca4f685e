"""Bid Euchre and Euchre for six, move by move beside a referee that shares no code with the engine."""

import random
from collections import Counter

import pytest

from euchre_web.engine import Game, IllegalAction, InvalidRules, Rules, next_deal
from euchre_web.engine.actions import _ACTIONS, HIDDEN_VERBS
from euchre_web.engine.shuffle import shuffled_deck
from tests.engine import referee
from tests.games import random_action, wide_mix

NAMED_ACTIONS = sorted(_ACTIONS.keys() - {*HIDDEN_VERBS})


def refereed_hand(game, judge, rng):
    """The game at the hand's end, and the referee's result."""
    action = None
    while True:
        try:
            seat, legal = judge.send(action)
        except StopIteration as end:
            assert game.turn is None
            return game, end.value
        assert (game.turn, sorted(game.legal_actions)) == (seat, sorted(legal))
        for wrong in {
            *rng.sample(NAMED_ACTIONS, 200 if game.hand.phase != "play" and rng.random() < 0.05 else 1)
        } - legal:
            with pytest.raises(IllegalAction):
                game.act(wrong)
        game = game.act(action := random_action(game, rng))


def test_games_under_random_rules_go_as_the_referee_says():
    rng, met = random.Random(0), Counter()
    for _ in range(150):
        game, secret, score, played = Game.new(wide_mix(rng)), rng.randbytes(32), [0, 0], 0
        is_bid = game.rules.game == "bid"
        rules = (referee.BID if is_bid else referee.SIX) | game.rules.to_dict()
        assert list(game.rules.variant.deck) == referee.pack_of(rules)
        while not game.is_over:
            game = game.deal(deal := next_deal(secret, game))
            hands, kitty = [*map(list, deal.cards)], list(deal.kitty)
            if is_bid:
                shuffled = shuffled_deck(secret, len(game.hands), game.rules)
                assert (hands, kitty) == referee.bid_deal(rules, shuffled, deal.dealer)
                judge = referee.bid_hand(rules, deal.dealer, hands, kitty)
            else:
                judge = referee.six_hand(rules, deal.dealer, hands, deal.up_card)
            game, ending = refereed_hand(game, judge, rng)
            tricks, points = ending or ([0, 0], [0, 0])
            score, played = [score[0] + points[0], score[1] + points[1]], played + bool(ending)
            assert (list(game.hand.result.tricks), list(game.score)) == (tricks, score)
            assert (game.is_over, game.winner) == referee.end_of(rules, score, played)
            assert game.next_dealer == (deal.dealer + bool(ending)) % rules["players"]
            assert not ending or tuple(points) in game.rules.hand_scores
            met.update({game.hand.result.outcome, game.hand.trump, *(a[:4] for a in game.hand.actions)})
        assert game.rules.can_score(score, played)
    assert met.keys() >= {
        "made",
        "set",
        "passed",
        "march",
        "euchre",
        "redeal",
        "n",
        "l",
        "give",
        "disc",
        "call",
    }


def test_exactly_the_referees_rules_are_allowed():
    rng, verdicts = random.Random(1), Counter()
    values = {
        "players": (4, 6),
        "deck": (16, 20, 24, 28, 32),
        "packs": (1, 2),
        "min_bid": (None, 1, 5, 6, 9, 12),
        "hands": (None, None, 3),
        "target": (32, 32, 200),
        **dict.fromkeys(("kitty", "joker", "no_trump", "low_no_trump"), (False, False, True)),
    }
    for _ in range(2000):
        chosen = {name: rng.choice(each) for name, each in values.items()}
        try:
            tricks = Rules.from_dict({"game": "bid", **chosen}).variant.hand_size
        except InvalidRules:
            tricks = None
        assert tricks == (referee.tricks_of(chosen) if referee.bid_rules_are_allowed(chosen) else None)
        verdicts[tricks] += 1
    assert verdicts.keys() == {None, *range(5, 13)}
