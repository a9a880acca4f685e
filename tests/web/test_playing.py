"""Whole games over a real socket."""

import json
import re

import pytest

from euchre_web.engine.rules import PRESETS
from euchre_web.records import read_record
from tests.clients import Person, play
from tests.games import deal_with

DEAL = deal_with("Qh", s0="Jh Jd Th Ac 9s", s1="Ah Ks Qs 9d Td", s2="9h As Kc Qc Qd", s3="Kh Ad Kd Tc 9c")


@pytest.fixture
def ann(server):
    server.deals = [DEAL]
    return Person(server.url, "Ann")


def test_a_game_is_sent_move_by_move_and_its_record_agrees(ann):
    ann.create()
    with ann.sit() as seat:
        final = play(seat)
    assert [state["version"] for state in seat.log] == list(range(1, final["version"] + 1))
    endings = [state["hand"]["number"] for state in seat.log if state["hand"]["phase"] == "over"]
    assert endings == list(range(1, final["hand"]["number"] + 1))
    assert max(final["score"]) >= 10 and final["score"][final["winner"]] == max(final["score"])
    record = ann.record()
    assert record["players"][0] == "Ann"
    assert [len(hand["actions"]) + 1 for hand in record["hands"]] == [
        sum(state["hand"]["number"] == number for state in seat.log) for number in endings
    ]


def test_the_view_after_an_order(ann):
    ann.create()
    with ann.sit() as seat:
        assert (seat.state["hand"]["trump"], seat.state["hand"]["rank_order"]) == (None, None)
        seat.act("order")
        hand = seat.until_turn()["hand"]
    expected = {
        "number": 1,
        "dealer": 3,
        "up_card": "Qh",
        "phase": "play",
        "turn": 0,
        "trump": "h",
        "maker": 0,
        "cards": ["Jh", "Jd", "Th", "Ac", "9s"],
        "history": ["order", "discard"],
        "legal": ["play Jh", "play Jd", "play Th", "play Ac", "play 9s"],
        "rank_order": ["Jh", "Jd", "Ah", "Kh", "Qh", "Th", "9h"],
        "tracker": None,
    }
    assert {key: hand[key] for key in expected} == expected


def test_nothing_sent_to_a_seat_names_a_card_that_it_cannot_know(server):
    ann = Person(server.url)
    ann.create(rules={"going_under": True, "target": 5})
    with ann.sit() as seat:
        play(seat)
    hands = ann.record()["hands"]
    for state in seat.log:
        hand = state["hand"]
        dealt = hands[hand["number"] - 1]
        played = [action[5:] for action in hand["history"] if action.startswith("play")]
        rest = {**state, "previous": None, "hand": {**hand, "rank_order": None, "tracker": None}}
        named = set(re.findall(r"\b[9TJQKA][schd]\b", json.dumps(rest)))
        assert named <= {*dealt["cards"][0], dealt["up_card"], *played}


def test_the_secret_and_the_live_hand_are_kept_until_the_game_is_over(server):
    ann = Person(server.url)
    ann.create(rules={"target": 5})
    with ann.sit() as seat:
        commitment = seat.state["table"]["commitment"]
        play(seat, until=lambda state: state["hand"]["number"] == 2)
        midway = [
            ann.http.get(f"/api/tables/{ann.table_id}/record?format={form}") for form in ("json", "egn")
        ]
        final = play(seat)
    secret = final["table"]["secret"]
    assert all(secret not in json.dumps(state) for state in seat.log[:-1])
    for response in midway:
        assert secret not in response.text
        assert len(read_record(response.content).game.hands) == 1
    assert read_record(json.dumps(ann.record()).encode()).proof == (commitment, secret)


def test_reconnecting_after_two_tricks_gives_the_whole_view(ann):
    ann.create()
    with ann.sit() as seat:
        seat.act("order")
        before = play(seat, until=lambda state: len(state["hand"]["cards"]) == 3)
    with ann.sit() as again:
        assert again.state == before
    assert list(before["hand"]["tracker"].values()).count("played") >= 8


def test_returning_after_a_rematch_gives_the_rematch(ann):
    ann.create(rules={"target": 1})
    with ann.sit() as seat:
        final = play(seat)
        seat.send("rematch")
        seat.until(lambda state: state["status"] == "playing")
    with ann.sit() as again:
        state = again.state
    assert (state["status"], state["score"], state["hand"]["number"]) == ("playing", [0, 0], 1)
    assert state["version"] > final["version"] and state["table"]["secret"] is None
    assert ann.record()["hands"] == []
    assert len(ann.http.get(f"/api/games/{final['table']['game_id']}/record").json()["hands"]) == 1


def test_every_house_rule_goes_through_the_protocol(server):
    rules = dict.fromkeys(["canadian_loner", "lead_left_of_loner", "defend_alone", "going_under"], True)
    rules |= {"natural_trump": True, "stick_the_dealer": False, "target": 7}
    ann = Person(server.url)
    ann.create(rules=rules, level="casual")
    with ann.sit() as seat:
        final = play(seat)
    assert final["table"]["options"]["rules"] == ann.record()["rules"] == rules
    refused = ann.http.get(f"/api/tables/{ann.table_id}/record?format=egn")
    assert refused.status_code == 409 and "natural_trump" in refused.json()["message"]


def test_the_partner_is_never_casual(ann):
    ann.create(level="casual")
    with ann.sit() as seat:
        assert [player.get("bot") for player in seat.state["table"]["seats"]] == [
            None,
            "casual",
            "club",
            "casual",
        ]


def test_experts_play_a_game_without_waiting_for_compilation(ann):
    ann.create(level="expert", rules={"target": 3})
    with ann.sit() as seat:
        assert play(seat)["winner"] in (0, 1)


def test_refused_messages_change_nothing_and_leave_the_socket_open(ann):
    ann.create()
    with ann.sit() as seat:
        assert seat.refused("act", version=0, action="pass") == "stale"
        assert seat.refused("act", version=1, action="play Jh") == "illegal"
        assert seat.log[-1]["message"] == "seat 0 must order the up-card or pass, not 'play Jh'"
        assert seat.refused("act", version=1, action="dance") == "bad_message"
        assert seat.refused("act", version="1", action="pass") == "bad_message"
        assert seat.refused("deal", cards=[]) == "bad_message"
        for junk in ("", "{", "[]", "null", "[" * 5000, b"\xff\x00", "x" * 20_000):
            seat.socket.send(junk)
            assert seat.read()["code"] == "bad_message"
        assert seat.act(" Order  ALONE ")["hand"]["history"] == ["order alone"]


def test_a_second_tap_is_stale(ann):
    ann.create()
    with ann.sit() as seat:
        seat.send("act", version=1, action="pass")
        assert seat.refused("act", version=1, action="pass") == "stale"
        assert seat.state["hand"]["actors"].count(0) == 1


def test_several_tabs_of_one_player_all_work(ann):
    ann.create()
    with ann.sit() as first, ann.sit() as second:
        first.act("order")
        second.until(lambda state: state["hand"]["phase"] == "play")
        second.act("play Jh")
        first.until(lambda state: "play Jh" in state["hand"]["history"])


def test_a_hint_names_the_best_action_and_is_noted_in_the_record(ann):
    ann.create(rules={"target": 1})
    with ann.sit() as seat:
        seat.send("hint", version=1)
        seat.socket.recv(120)  # The view that notes it; then search may have to be compiled.
        hint = json.loads(seat.socket.recv(180))
        assert set(hint["values"]) == {"pass", "order", "order alone"} and hint["best"] in hint["values"]
        play(seat)
    assert ann.record()["hands"][0]["hinted"] == [0]


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        {
            "deck": 32,
            "going_under": True,
            "partners_best": True,
            "no_trump": True,
            "farmers_hand": "ace_no_face",
        },
    ],
    ids=[*PRESETS, "a mix"],
)
def test_every_kind_of_euchre_is_played_with_a_friend_stored_and_read_back(server, rules):
    ann, hao = Person(server.url), Person(server.url)
    hao.join(ann.create(rules=rules, level="casual")["invite_code"])
    with ann.sit() as first, hao.sit() as second:
        final = play(first, second)
    game = read_record(ann.http.get(f"/api/games/{final['table']['game_id']}/record").content).game
    assert (list(game.score), game.rules.to_dict(), game.is_over) == (final["score"], rules, True)
    assert len(final["table"]["seats"]) == len(final["table"]["sides"]) == rules.get("players", 4)
    assert ann.http.get(f"/api/games/{final['table']['game_id']}/proof").json()["verified"]
    assert ann.http.get("/api/me/games").json()["games"][0]["statistics"]["score"] == final["score"]


def test_the_seats_follow_the_number_of_players_from_game_to_game(server):
    people = [Person(server.url, name) for name in ("Ann", "Hao", "Bo")]
    code = people[0].create(rules={"target": 1}, start=False)["invite_code"]
    for guest in people[1:]:
        guest.join(code)
    with people[0].sit() as ann, people[1].sit() as hao, people[2].sit() as bo:
        ann.send("options", rules={"target": 1, "players": 3})
        assert ann.refused("swap_seats", seats=[0, 3]) == ann.refused("remove", seat=3) == "bad_message"
        ann.send("start")
        for seat in (ann, hao, bo):
            seat.until(lambda state: state["status"] == "playing")
        assert len(play(ann, hao, bo)["score"]) == 3
        ann.send("options", rules={"players": 2})
        ann.send("rematch", swap_partners=True)
        state = bo.until(lambda state: state["status"] == "playing")
    assert (state["seat"], [seat["name"] for seat in state["table"]["seats"]]) == (None, ["Ann", "Hao"])
