"""A friend plays the same deals from the same seat."""

import pytest
from sqlalchemy import select

from euchre_web.store import schema
from tests.clients import Person, legal_in, play
from tests.contests.playing import accept, begin, challenge_from, finish
from tests.web.evening import Evening


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_the_same_play_gives_the_same_game(server, level):
    ann, api = challenge_from(server, level=level)
    hao = accept(server, api)
    assert hao.table_id == begin(hao, api, 200).table_id
    assert hao.http.get(api).json()["comparison"] is None
    # Only a table of experts notes the moves that `club` made for them.
    hers, his = ([hand | {"stood_in": []} for hand in each.record()["hands"]] for each in (ann, finish(hao)))
    assert hers == his
    assert not any(hand["parted"] for hand in hao.http.get(api).json()["comparison"]["hands"])


def test_both_are_shown_where_they_parted_and_nobody_else_is(server):
    ann, api = challenge_from(server)
    hao = accept(server, api)
    with hao.sit() as seat:
        other = legal_in(seat.state)[1]
        seat.act(other)
        play(seat)
    for person in (ann, hao):
        comparison = person.http.get(api).json()["comparison"]
        parted = comparison["hands"][0]["parted"]
        assert (comparison["names"], parted["index"], parted["actions"]) == (
            ["Ann", "Hao"],
            0,
            ["pass", other],
        )
    assert Person(server.url).http.get(api).json()["comparison"] is None
    assert ann.http.post(api).status_code == 409


def test_the_challenger_is_told_of_a_friends_game_until_they_have_looked(server):
    ann, api = challenge_from(server)
    hao = accept(server, api, "浩")

    def is_told():
        return "浩" in ann.http.get("/").text

    assert not is_told()
    finish(hao).http.get(api)
    assert is_told()
    ann.http.get(api)
    assert not is_told()


def test_friends_go_on_without_the_name_of_a_challenger_who_is_deleted(server):
    (ann, api), (untried, other_api) = challenge_from(server), challenge_from(server)
    hao, mei = finish(accept(server, api)), accept(server, api, "Mei")
    for person in (ann, untried):
        person.http.delete("/api/me").raise_for_status()
    assert hao.http.get(other_api).status_code == 404
    assert mei.table_id == begin(mei, api, 200).table_id
    for person in (hao, finish(mei)):
        told = person.http.get(api).json()
        assert (told["name"], told["comparison"]["names"]) == (None, [None, person.name])
        assert [each["name"] for each in told["tries"]] == ["Hao", "Mei"]
    stranger = Person(server.url).http.get(api).json()
    assert (stranger["own"], stranger["comparison"]) == (False, None)
    assert "Ann" not in hao.http.get(api.replace("/api/challenges", "/challenge")).raise_for_status().text
    assert "Ann" not in str(server.query(lambda connection: connection.execute(select(schema.log)).all()))


def test_a_game_with_friends_is_no_challenge(server):
    evening = Evening(server, rules={"target": 1})
    with evening.ann.sit() as ann, evening.guest("Hao").sit() as hao:
        game_id = play(ann, hao)["table"]["game_id"]
    assert evening.ann.http.post(f"/api/games/{game_id}/challenge").status_code == 409
