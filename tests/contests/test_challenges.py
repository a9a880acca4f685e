"""A friend plays the same deals from the same seat."""

import pytest

from tests.clients import Person, legal_in, play
from tests.coached import remember_game
from tests.web.evening import Evening


def challenge_from(server, **table):
    ann = Evening(server, **{"rules": {"target": 3}, **table}).ann
    with ann.sit() as seat:
        remember_game(ann, play(seat))
    url = ann.http.post(f"{ann.api}/challenge").json()["url"]
    assert ann.http.post(f"{ann.api}/challenge").json()["url"] == url
    return ann, url.replace("/challenge/", "/api/challenges/")


def accept(server, api):
    friend = Person(server.url)
    responses = [friend.http.post(api, json={"name": "Hao"}) for _ in range(2)]
    assert [each.status_code for each in responses] == [201, 200] and responses[0].json() == responses[
        1
    ].json()
    friend.table_id = responses[0].json()["id"]
    return friend


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_the_same_play_gives_the_same_game(server, level):
    ann, api = challenge_from(server, level=level)
    hao = accept(server, api)
    assert hao.http.get(api).json()["comparison"] is None
    with hao.sit() as seat:
        play(seat)
    assert hao.record()["hands"] == ann.record()["hands"]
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
    ann.http.delete("/api/me")
    assert hao.http.get(api).status_code == 404


def test_a_game_with_friends_is_no_challenge(server):
    evening = Evening(server, rules={"target": 1})
    with evening.ann.sit() as ann, evening.guest("Hao").sit() as hao:
        game_id = play(ann, hao)["table"]["game_id"]
    assert evening.ann.http.post(f"/api/games/{game_id}/challenge").status_code == 409
