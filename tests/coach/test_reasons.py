import json
import random
import re
from collections import Counter

import pytest

from euchre_web.coach import render
from euchre_web.coach.reasons import contrast, explain, reasons_for
from euchre_web.coach.reasons.reason import by_key, by_template
from euchre_web.coach.reasons.third_person import THIRD_PERSON
from euchre_web.coach.reasons.wording import WORDING
from euchre_web.engine import Rules, seat_view
from euchre_web.web.rendering.languages import translator
from tests.coach.truths import TRUTHS, Open, holding_is_true
from tests.games import BIDDING_RULES, deal_with, game_after, mix, random_states


def random_choices(games):
    rng = random.Random(6)
    for number in range(games):
        rules = mix(rng) if number % 3 else Rules(**{name: rng.random() < 0.4 for name in BIDDING_RULES})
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
            given[reason["kind"]] += 1
            if given[reason["kind"]] > 50 and game.rules.players == 4 and position.trump != "n":
                continue
            words = render(reason)
            assert "{" not in words
            if game.rules.players < 4 and "partner" in words:
                assert words.startswith("For this hand, the other defender is your partner")
            if position.trump == "n" and game.hand.phase != "blind":
                assert "trump" not in words.replace("At no trump", ""), words
            stored = json.dumps(by_key(reason))
            assert "template" not in stored and by_template(json.loads(stored)) == reason
    assert [kind for kind in TRUTHS if given[kind] < 5] == []


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_no_reason_for_anothers_move_speaks_of_you_or_us(language):
    for key, template in (WORDING | THIRD_PERSON).items():
        assert not re.search(r"(?i)\b(you|yours?|we|our|us)\b|你|我", translator(language)(template)), key
        assert set(re.findall("{.*?}", template)) == set(re.findall("{.*?}", WORDING[key]))


def test_what_is_said_of_two_cards_of_a_suit_is_true():
    given = Counter()
    for game, action in random_choices(6):
        view = seat_view(game, game.turn)
        for rival in view.legal:
            reason, _ = contrast(view, action, [rival]) if rival != action else (None, None)
            if reason and reason["kind"] in ("keeps_higher", "harder_to_beat"):
                o = Open(game, action, reason["params"])
                assert (o.card, o.other, o.of(o.card)) == (o.played, rival[-2:], o.of(o.other))
                assert o.beats(o.card, o.other, o.of(o.card)) == (reason["kind"] == "harder_to_beat")
                given[reason["kind"]] += 1
    assert len(given) == 2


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
