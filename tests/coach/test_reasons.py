import json
import random
from collections import Counter

import pytest

from euchre_web.coach import render
from euchre_web.coach.reasons import explain, reasons_for
from euchre_web.coach.reasons.reason import by_key, by_template
from euchre_web.engine import Rules, seat_view
from euchre_web.engine.rules import SWITCHES
from tests.coach.truths import TRUTHS, Open, holding_is_true
from tests.games import deal_with, game_after, mix, random_states


def random_choices(games):
    rng = random.Random(6)
    for number in range(games):
        rules = mix(rng) if number % 3 else Rules(**{name: rng.random() < 0.4 for name in SWITCHES})
        for game in random_states(rules, rng):
            if len(game.legal_actions) > 1:
                yield from ((game, action) for action in game.legal_actions)


def test_every_kind_of_reason_is_true_wherever_it_is_given():
    given = Counter()
    for game, action in random_choices(135):
        for reason in reasons_for(seat_view(game, game.turn), action):
            params = reason["params"]
            opening, rest = (params["first"], params["second"]) if "first" in params else (reason, reason)
            position = Open(game, action, rest["params"])
            assert TRUTHS[reason["kind"]](position), (render(reason), action, game.hand)
            if "aces" in opening["params"]:
                assert holding_is_true(position, opening), (render(reason), action, game.hand)
            words = render(reason)
            assert "{" not in words
            if game.rules.players < 4 and "partner" in words:
                assert words.startswith("For this hand, the other defender is your partner")
            if position.trump == "n" and game.hand.phase != "blind":
                assert "trump" not in words.replace("At no trump", ""), words
            stored = json.dumps(by_key(reason))
            assert "template" not in stored and by_template(json.loads(stored)) == reason
            given[reason["kind"]] += 1
    assert [kind for kind in TRUTHS if given[kind] < 5] == []


DEAL = deal_with("Qh", s0="Ah 9s Ks Kc 9c", s1="Jh Jd Th Ac Ts", s2="As Qs Js Qc Tc")


@pytest.mark.parametrize(
    ("actions", "action", "rival", "words"),
    [
        (
            "pass",
            "order",
            "pass",
            "With hearts as trump, you hold 3 trumps with both bowers and a side ace. "
            "Q♥ goes to your partner.",
        ),
        (
            "pass, order, discard Jc, play Ks, play Ts",
            "play Js",
            "play As",
            "An opponent needs a trump to beat your partner's K♠: keep A♠ for later.",
        ),
        ("pass, order, discard Jc, play Ks, play Ts", "play Js", "play Qs", None),
    ],
)
def test_a_reason_sets_the_action_apart_from_its_rival_or_is_not_given(actions, action, rival, words):
    game = game_after(DEAL, actions)
    reason = explain(seat_view(game, game.turn), action, [rival])
    assert (reason and render(reason)) == words
