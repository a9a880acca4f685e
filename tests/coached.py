"""A server for the coach's pages, and a short game on it in which the player blunders."""

import json
from unittest.mock import patch

import pytest

from euchre_web.records import Record, to_bytes, to_json
from tests.clients import Person, play
from tests.games import deal_with, game_after
from tests.servers import ThreadServer

# Seat 0 bids first and holds five hearts. Passing is a blunder, and seat 1 is waiting to go alone in spades.
SURE_MARCH = deal_with("9h", s0="Jh Ah Kh Qh Th", s1="Js Jc As Ks Qs", s2="Jd")
# A cold compile of the search takes this long on a busy machine.
REVIEW_PATIENCE = 180
NO_CHOICES = {
    "decisions": [],
    "skipped": [],
    "graph": [],
    "split": {"start": 0, "deal": 0, "play": 0, "others": 0},
    "breakdown": dict.fromkeys(("start", "cards", "hidden", "you", "partner", "opponents"), 0),
}


@pytest.fixture(scope="package")
def coached(tmp_path_factory):
    """Shared, since its review worker takes seconds to start. Other tests would starve a niced one."""
    with patch.multiple("euchre_web.web.app", REVIEW_NICENESS=0, SEARCH_NICENESS=0, READER_IDLE_SECONDS=300):
        server = ThreadServer(
            f"sqlite:///{tmp_path_factory.mktemp('coached') / 'euchre.db'}", rate_limits=False
        )
    yield server
    server.stop()


def blundered_game(server, person=None, **rules):
    """A finished game of one hand. Returns its player, who has `game` (its id) and `api` (its routes)."""
    server.deals = [SURE_MARCH]
    person = person or Person(server.url, "安")
    person.create(level="casual", rules={"target": 4, **rules})
    with person.sit() as seat:
        seat.until_turn()
        seat.act("pass")
        return remember_game(person, play(seat))


def unfinished_game(server, person=None):
    """Stops at the player's first turn of the second hand."""
    server.deals = [SURE_MARCH, deal_with("9h", dealer=0, s0="Jh Jd Ah Kh Qh")]
    person = person or Person(server.url, "安")
    person.create(level="casual")
    with person.sit() as seat:
        return remember_game(person, play(seat, until=lambda state: state["hand"]["number"] > 1))


def remember_game(person, state):
    person.state, person.game = state, state["table"]["game_id"]
    person.api = f"/api/games/{person.game}"
    return person


def events_of(person, api, method="GET", **request):
    response = person.http.request(method, f"{api}/review", timeout=REVIEW_PATIENCE, **request)
    assert response.status_code == 200, response.text
    lines = response.text.split("\n")
    return [json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: ")]


def blundered_file(**fields):
    """A record of the same blunder, after which seat 1 calls spades and takes every trick."""
    game = game_after(SURE_MARCH, "pass, pass, pass, pass, pass, call s")
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    return to_bytes(to_json(Record(game, **fields)))


def file_with_unknown_cards():
    """Only seat 0's cards are known, and the dealer's discard is not."""
    cards = [list(SURE_MARCH.cards[0]), *[[None] * 5] * 3]
    hand = {
        "dealer": 3,
        "up_card": "9h",
        "cards": cards,
        "actions": ["order", "discard", "play Jh", "play 9s"],
    }
    return json.dumps({"format": 1, "hands": [hand]}).encode()
