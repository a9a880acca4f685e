"""Replays and files of games that were played here, sharing them, and trying a decision again."""

import json

import pytest

from euchre_web.records import read_record
from tests.clients import Person, play
from tests.coached import SURE_MARCH, blundered_game, unfinished_game


@pytest.fixture(scope="module")
def ann(coached):
    return blundered_game(coached)


def test_a_replay_has_a_frame_for_the_deal_and_for_each_move(ann):
    replay, record = ann.http.get(f"{ann.api}/replay").json(), ann.record()
    (hand,) = replay["hands"]
    assert (replay["seat"], replay["names"]) == (0, ["安", "Otto", "Rita", "Gus"])
    assert [move["action"] for move in hand["moves"]] == record["hands"][0]["actions"]
    assert len(hand["frames"]) == len(hand["moves"]) + 1
    first, last = hand["frames"][0], hand["frames"][-1]
    assert list(map(set, first["held"])) == list(map(set, SURE_MARCH.cards))
    assert (last["score"], sum(last["tricks_won"])) == (ann.state["score"], 5)
    assert len(last["trick"]) + len(last["sitting_out"]) == 4


def test_bots_are_named_in_the_readers_language(ann):
    assert ann.http.get(f"{ann.api}/replay?lang=zh-CN").json()["names"][2] == "小雨"


@pytest.mark.parametrize(("planted", "verified"), [(False, True), (True, False)])
def test_the_proof_holds_only_for_deals_from_the_secret(coached, planted, verified):
    coached.deals = [SURE_MARCH] * planted
    person = Person(coached.url)
    person.create(level="casual", rules={"target": 1})
    with person.sit() as seat:
        table = play(seat)["table"]
    proof = person.http.get(f"/api/games/{table['game_id']}/replay").json()["proof"]
    assert proof == {"commitment": table["commitment"], "secret": table["secret"], "verified": verified}


def test_a_game_is_closed_to_everyone_else(coached, ann):
    other = Person(coached.url)
    other.create(start=False)
    for stranger in (other, Person(coached.url)):
        assert stranger.http.get(f"/games/{ann.game}").status_code == 404
        for method, route in [("GET", r) for r in ("replay", "review", "file")] + [
            ("POST", "share"),
            ("DELETE", "share"),
            ("POST", "practice"),
        ]:
            assert stranger.http.request(method, f"{ann.api}/{route}").status_code == 404, route


def test_an_unfinished_game_gives_only_its_finished_hands(coached):
    person = unfinished_game(coached)
    secret = coached.site.hub.rooms[person.table_id].table.secret.hex()
    replay, ours, egn = (
        person.http.get(f"{person.api}/{route}") for route in ("replay", "file", "file?format=egn")
    )
    (exported,) = (export := person.http.get("/api/me/export")).json()["tables"][0]["games"]
    for hands in (
        replay.json()["hands"],
        ours.json()["hands"],
        egn.json()["deals"],
        exported["record"]["hands"],
    ):
        assert len(hands) == 1
    for response in (replay, ours, egn, export, person.http.get(f"/games/{person.game}")):
        assert response.status_code == 200
        assert secret not in response.text
    refused = [
        person.http.get(f"{person.api}/review"),
        person.http.get(f"{person.api}/file?format=egn&review=true"),
        person.http.post(f"{person.api}/share"),
        person.http.post(f"{person.api}/practice", json={"hand": 1, "index": 0}),
    ]
    assert {(each.status_code, each.json()["code"]) for each in refused} == {(409, "unfinished")}


def test_both_formats_hold_the_same_game(coached):
    person = unfinished_game(coached)
    ours, egn = (person.http.get(f"{person.api}/file?format={name}") for name in ("json", "egn"))
    assert egn.headers["content-disposition"] == f'attachment; filename="euchre-{person.game}.egn"'
    assert read_record(ours.content).game.hand.actions == read_record(egn.content).game.hand.actions


def test_a_shared_link_works_until_it_is_withdrawn(coached, ann):
    reader = Person(coached.url)
    url = ann.http.post(f"{ann.api}/share").json()["url"]
    api = url.replace("/shared/", "/api/shared/")
    assert ann.http.post(f"{ann.api}/share").json()["url"] == url
    assert reader.http.get(f"{api}/replay").json() == ann.http.get(f"{ann.api}/replay").json()
    assert ann.table_id not in reader.http.get(url).text
    assert not reader.cookie
    assert ann.http.delete(f"{ann.api}/share").status_code == 204
    for address in (url, f"{api}/replay", f"{api}/review", f"{api}/file"):
        assert reader.http.get(address).status_code == 404
    assert ann.http.post(f"{ann.api}/share").json()["url"] != url


def test_practice_starts_at_the_decision_and_stays_out_of_the_history(coached):
    person = blundered_game(coached)
    before = person.http.get("/api/me/games").json()
    person.table_id = person.http.post(f"{person.api}/practice", json={"hand": 1, "index": 0}).json()["id"]
    with person.sit() as seat:
        hand, table = seat.state["hand"], seat.state["table"]
        assert (set(hand["cards"]), hand["history"]) == (set(SURE_MARCH.cards[0]), [])
        assert (table["practice"], table["options"]["level"]) == (True, "casual")
        seat.act("order alone")
        assert play(seat)["results"][-1]["outcome"] == "lone_march"
    assert person.http.get("/api/me/games").json() == before
    assert person.http.post(f"/api/games/{table['game_id']}/share").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        {"hand": 1, "index": 1},
        {"hand": 1, "index": 99},
        {"hand": 2, "index": 0},
        {"hand": 0, "index": -1},
        {},
    ],
)
def test_practice_is_only_for_the_players_own_turns(ann, body):
    response = ann.http.post(f"{ann.api}/practice", content=json.dumps(body))
    assert (response.status_code, response.json()["code"]) == (422, "bad_message")
