import json
import random
import re
from collections import Counter
from itertools import chain

import pytest

from euchre_web.coach import render
from euchre_web.coach.reasons import contrast, explain, reasons_for
from euchre_web.coach.reasons.reason import by_key, by_template
from euchre_web.coach.reasons.third_person import THIRD_PERSON
from euchre_web.coach.reasons.wording import WORDING
from euchre_web.engine import Game, Rules, next_deal, seat_view
from euchre_web.web.rendering.languages import translator
from tests.coach.truths import TRUTHS, Open, holding_is_true
from tests.games import BIDDING_RULES, bid_game, deal_with, game_after, mix, random_states, wide_mix


def random_choices(games):
    rng = random.Random(6)
    for number in range(games):
        rules = mix(rng) if number % 3 else Rules(**{name: rng.random() < 0.4 for name in BIDDING_RULES})
        for game in random_states(rules, rng):
            if len(game.legal_actions) > 1:
                yield from ((game, action) for action in game.legal_actions)


def wide_choices(games):
    """Some of each turn's actions, in Bid Euchre and among six. Low bids leave room for an auction."""
    for rare in ("pass, pass, pass", "bid 4 n, pass, pass, pass, play 9s, play As, play Ts, play Qh"):
        game = bid_game("9s | As Ks Ac Kc Ah Ad | Ts | Qh", rare, no_trump=True)
        yield from ((game, action) for action in game.legal_actions)
    rng = random.Random(7)
    for _ in range(games):
        game, secret = Game.new(wide_mix(rng)), rng.randbytes(32)
        while not game.is_over:
            if game.needs_deal:
                game = game.deal(next_deal(secret, game))
            if len(legal := game.legal_actions) > 1:
                yield from ((game, action) for action in (legal[0], rng.choice(legal)))
            is_low = game.hand.phase == "bid" and rng.random() < 0.7
            game = game.act(rng.choice(("pass",) * 3 * ("pass" in legal) + legal[:7] if is_low else legal))


def test_every_kind_of_reason_is_true_wherever_it_is_given():
    given = Counter()
    for game, action in chain(random_choices(135), wide_choices(130)):
        for reason in reasons_for(seat_view(game, game.turn), action):
            params = reason["params"]
            opening, rest = (params["first"], params["second"]) if "first" in params else (reason, reason)
            position = Open(game, action, rest["params"])
            assert TRUTHS[reason["kind"]](position), (render(reason), action, game.hand)
            if "aces" in opening["params"]:
                assert holding_is_true(position, opening), (render(reason), action, game.hand)
            if opening["template"] == WORDING["sure_at"]:
                assert position.cashes(opening["params"]["cards"], opening["params"]["suit"])
            given[reason["kind"]] += 1
            if given[reason["kind"]] > 50 and game.rules.players >= 4 and position.trump not in "nl":
                continue
            words = render(reason)
            assert "{" not in words
            if game.rules.players < 4 and "partner" in words:
                assert words.startswith("For this hand, the other defender is your partner")
            if position.trump in "nl" and game.hand.phase != "blind":
                assert "trump" not in re.sub("no.trump|choice of trump", "", words), words
            if game.hand.trump == "l" and re.search("high|low", words):
                assert reason["template"] == WORDING[reason["kind"] + "_at_low"], words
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
    for game, action in chain(random_choices(6), wide_choices(2)):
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


@pytest.mark.parametrize(
    ("actions", "action", "rival", "words"),
    [
        (
            "",
            "bid 4 h",
            "pass",
            "In hearts the bid cannot fail: the maker leads first, and each of J♥ J♦ A♥ K♥ A♠",
        ),
        ("", "bid 3 h", "bid 3 s", "The hand has more trumps in hearts (4) than in spades (1)."),
        ("", "bid 3 h", "bid 5 h", "A bid of 3 is easier to make than 5"),
        ("", "bid 5 h", "bid moon h", "The moon is played alone, and one lost trick costs 12."),
        ("bid 3 h, pass", "pass", "bid 4 s", "Your partner has the high bid of 3"),
        (
            "bid 3 h, pass, pass, pass",
            "play Jh",
            "play 9c",
            "The bid needs 3 more tricks, and J♥ J♦ A♥ K♥ A♠ are",
        ),
        ("bid 3 l, pass, pass, pass", "play 9c", "play As", "No opponent can have a lower card in clubs"),
    ],
)
def test_in_bid_euchre_a_reason_answers_the_rival(actions, action, rival, words):
    game = bid_game("Jh Jd Ah Kh As 9c", actions, low_no_trump=True)
    reason, _ = contrast(seat_view(game, game.turn), action, [rival])
    assert render(reason).startswith(words)
