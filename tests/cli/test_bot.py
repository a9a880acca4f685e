import json
import subprocess
import sys

import pytest
from hypothesis import given, settings

from euchre_web.bots.protocol import MAX_LINE, answer, read_request, write_request
from tests.bots.views import random_turns
from tests.games import any_rules, seeds

BOT = [sys.executable, "-m", "euchre_web", "bot"]
LONER = {"seat": 0, "dealer": 3, "hand": ["Jh", "Jd", "Ah", "Kh", "Ac"], "up_card": "Qh", "history": []}


def line(**changes):
    return json.dumps(LONER | changes, ensure_ascii=False)


def test_each_line_is_answered_before_the_next_is_sent():
    with subprocess.Popen(BOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        replies = []
        for request in (line(), "nonsense", " " * 3 * MAX_LINE + line(), line(score=[9, 0])):
            print(request, file=bot.stdin, flush=True)
            replies.append(json.loads(bot.stdout.readline()))
    assert bot.returncode == 0
    assert replies == [
        {"action": "order alone"},
        {"error": "the request must hold one JSON object"},
        {"error": "the request is over the limit of 65,536 characters"},
        {"action": "order"},
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_requests_are_read_as_people_save_them(encoding):
    typed = line(hand=["JH", "j♦", " ♥A", "Ｋｈ", "ac"], history=["Order Alone", "Discard"], seat="0")
    saved = f"{typed}\r\n\r\n{line()}".encode(encoding)
    done = subprocess.run([*BOT, "--level", "Casual"], input=saved, capture_output=True, check=True)
    assert done.stdout.splitlines() == [b'{"action": "play Jh"}', b'{"action": "order alone"}']


def test_an_unknown_level_gets_one_line():
    done = subprocess.run([*BOT, "--level", "master"], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "euchre-web: unknown level 'master'; the levels are casual, club, expert\n"


@pytest.mark.parametrize(
    ("request_line", "error"),
    [
        ("[]", "the request must hold one JSON object"),
        ('{"seat": 0}', "'dealer' is missing"),
        (line(seat=4), "they run from seat 0 to seat 3"),
        (line(seat=1), "it is the turn of seat 0, not of seat 1"),
        (line(hand=["Jh"]), "seat 0 is dealt 1 cards, not 5"),
        (line(up_card="Jh"), "J♥ is there twice"),
        (line(up_card="2h"), "'2h' is not a card"),
        (line(history=["fold"]), "'history': 'fold' is not an action"),
        (line(history=["play Jh"]), "action 1: seat 0 must order the up-card or pass"),
        (line(score=[10, 0]), "the score must be 2 whole numbers from 0 to 9"),
        (line(rules={"jokers": True}), "unknown rule 'jokers'"),
        (line(history=["pass"] * 8, rules={"stick_the_dealer": False}), "the hand is over"),
    ],
)
def test_a_bad_request_is_told_why(request_line, error):
    assert error in answer(request_line, "club", None, with_values=False)["error"]


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_values_cover_every_legal_action(level):
    reply = answer(line(score=[6, 9]), level, 1, with_values=True)
    assert reply["action"] == "order alone"
    assert list(reply["values"]) == ["pass", "order", "order alone"]
    assert reply["values"]["order"] < 0.9 < reply["values"]["order alone"] <= 1


@settings(max_examples=8)
@given(any_rules, seeds)
def test_a_request_carries_the_whole_view(rules, seed):
    for _, view in random_turns(rules, seed):
        assert read_request(json.dumps(write_request(view))) == view


def test_a_blank_kitty_is_one_that_the_seat_does_not_know():
    assert read_request(line(kitty=["", None, " "])) == read_request(line())
