"""Recovery keys, devices, and settings that follow a player."""

import logging
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import PATIENCE, Person
from tests.contests.playing import finish

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1"


def player(server, name="Ann", games=1):
    person = Person(server.url, name)
    for _ in range(games):
        person.create(level="casual", rules={"hands": 1})
        finish(person)
    return person


def games_of(person):
    return [game["id"] for game in person.get("/api/me/games")["games"]]


def assert_ends(socket):
    with pytest.raises(ConnectionClosed):
        while True:
            socket.recv(PATIENCE)


def test_a_key_signs_in_however_it_is_typed_and_only_the_latest_does(start_server, any_database):
    server = start_server(database=any_database)
    ann = player(server)
    old, key = ann.new_key(), ann.new_key()
    for typed in (key, f" {key.lower()}\n", key.replace("-", ""), key.replace("-", " – ")):
        phone = Person(server.url)
        assert phone.sign_in(typed).status_code == 204
        assert games_of(phone) == [ann.game]
    for wrong in (old, "", key[:-1], "\0"):
        refused = (stranger := Person(server.url)).sign_in(wrong)
        assert (refused.status_code, refused.json()["code"], stranger.cookie) == (403, "bad_key", "")


def test_no_key_is_stored_logged_or_exported(server, database_url, caplog):
    caplog.set_level(logging.INFO)
    ann = player(server)
    key = ann.new_key()
    Person(server.url).sign_in(key).raise_for_status()
    refusal = Person(server.url).sign_in(key, merge="perhaps").text
    files = Path(database_url.removeprefix("sqlite:///")).parent.glob("euchre.db*")
    everything = str([caplog.text, refusal, ann.get("/api/me/export"), [path.read_bytes() for path in files]])
    assert ann.game in everything and key not in everything and key.replace("-", "") not in everything


def test_wrong_keys_are_limited_and_right_ones_are_not_counted(start_server):
    server = start_server(wrong_keys_an_hour=2)
    key = player(server, games=1).new_key()
    tries = [key, key, key, "A", "B", "C", key]
    assert [Person(server.url).sign_in(each).status_code for each in tries] == [
        204,
        204,
        204,
        403,
        403,
        429,
        429,
    ]


@pytest.mark.parametrize("by_link", [False, True])
def test_a_browser_with_games_is_asked_and_nothing_changes_until_it_says(server, by_link):
    ann, bo = player(server), player(server, "Bo", games=2)
    hers, his, his_key = games_of(ann), games_of(bo), bo.new_key()

    def way_in():
        if by_link:
            path = ann.http.post("/api/me/move").json()["url"].replace("/move/", "/api/move/")
            return lambda **body: bo.http.post(path, json=body)
        key = ann.new_key()
        return lambda **body: bo.sign_in(key, **body)

    go = way_in()
    asked = go()
    assert (asked.status_code, asked.json()["code"], asked.json()["games"]) == (409, "has_games", 2)
    assert games_of(bo) == his
    assert go(merge=False).status_code == 204 and games_of(bo) == hers

    assert bo.sign_in(his_key, merge=False).status_code == 204 and games_of(bo) == his
    assert way_in()(merge=True).status_code == 204
    assert games_of(bo) == games_of(ann) == hers + his
    assert Person(server.url).sign_in(his_key).status_code == 403


@pytest.mark.parametrize("servers", [1, 2])
def test_an_ended_device_gets_nothing_and_its_sockets_close(start_server, request, servers):
    database = request.getfixturevalue("postgres_url" if servers > 1 else "database_url")
    urls = [start_server(database=database, lease_seconds=2).url for _ in range(servers)]
    ann, phone = Person(urls[0]), Person(urls[-1])
    phone.table_id = ann.create()["id"]
    group = f"/api/groups/{ann.http.post('/api/groups', json={'title': 'Sunday'}).json()['id']}"
    event = f"/api/events/{ann.http.post('/api/events', json={'title': 'Friday', 'rounds': 1}).json()['id']}"
    phone.http.headers["user-agent"] = IPHONE
    phone.sign_in(ann.new_key()).raise_for_status()
    devices = {each["this"]: each for each in ann.get("/api/me/devices")["devices"]}
    assert devices[False]["label"] == "Safari · iPhone" and devices[False]["last_seen"]
    path = f"/api/me/devices/{devices[False]['id']}"
    (stranger := Person(urls[0])).create()
    assert stranger.http.delete(path).status_code == 404

    with ann.sit() as hers, phone.sit() as lost, phone.listen(group) as news, phone.listen(event) as rounds:
        news.recv(PATIENCE), rounds.recv(PATIENCE)
        assert ann.http.delete(path).status_code == 204
        for socket in (lost.socket, news, rounds):
            assert_ends(socket)
        hers.until_turn()
        hers.act()
    for closed in (f"/api/tables/{ann.table_id}", group, "/api/me/export", "/api/me/devices"):
        assert phone.http.get(closed).status_code in (403, 404)
    assert [each["this"] for each in ann.get("/api/me/devices")["devices"]] == [True]


def test_settings_follow_the_player_and_go_with_them(start_server, any_database):
    server = start_server(database=any_database)
    ann, phone = player(server), Person(server.url)
    key, settings = ann.new_key(), {"lessons": {"trump": True}, "note": "<b>就它\0</b>"}
    assert ann.get("/api/me/settings") == {}
    assert ann.http.put("/api/me/settings", json=settings).is_success
    for bad in ([], "x", {"big": "x" * 10**6}):
        assert ann.http.put("/api/me/settings", json=bad).status_code in (413, 422)
    phone.sign_in(key)
    assert phone.get("/api/me/settings") == phone.get("/api/me/export")["settings"] == settings
    phone.http.delete("/api/me").raise_for_status()
    assert (ann.http.get("/api/me/settings").status_code, ann.sign_in(key).status_code) == (404, 403)


def test_a_key_is_offered_to_someone_with_something_to_lose_until_they_answer(server):
    def is_offered(person):
        return 'id="key-offer"' in person.http.get("/").text

    ann, bo = player(server, games=2), Person(server.url)
    assert not is_offered(ann) and not is_offered(bo)
    ann.create(level="casual", rules={"hands": 1})
    bo.http.post("/api/groups", json={"title": "Sunday"})
    assert is_offered(finish(ann)) and is_offered(bo)
    ann.new_key()
    bo.http.put("/api/me/settings", json={"key_offer": {"declined": True}})
    assert not is_offered(ann) and not is_offered(bo)
