import json
import socket
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.clients import Person, play
from tests.games import deal_with
from tests.servers import eventually

BROWSER = {"Accept": "text/html"}


def test_the_secret_is_an_httponly_cookie_and_is_stored_hashed(server, tmp_path):
    ann = Person(server.url)
    response = ann.http.post("/api/tables")
    secret = response.cookies["euchre_player"]
    assert "HttpOnly" in response.headers["set-cookie"] and len(secret) >= 43
    with closing(sqlite3.connect(tmp_path / "euchre.db")) as database:
        assert secret not in "".join(database.iterdump()) + response.text


def test_only_a_tables_players_get_its_socket_page_or_record(server):
    ann, stranger = Person(server.url), Person(server.url)
    table_id = ann.create()["id"]
    with ann.sit() as seat:
        game_id = seat.state["table"]["game_id"]
    stranger.create()
    for person in (stranger, Person(server.url)):
        person.table_id = table_id
        with pytest.raises(InvalidStatus):
            person.sit()
        assert person.http.get(f"/tables/{table_id}").status_code == 403
        assert person.http.get(f"/api/tables/{table_id}/record").status_code == 403
        assert person.http.get(f"/api/games/{game_id}/record").status_code in (403, 404)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_other_origins_are_refused(server, origin):
    ann = Person(server.url)
    ann.create()
    assert ann.http.post("/api/tables", headers={"Origin": origin}).json()["code"] == "bad_origin"
    with pytest.raises(InvalidStatus):
        ann.sit(origin=origin)
    with ann.sit(origin=server.url) as seat:
        assert seat.state["seat"] == 0


def test_pages_have_a_strict_policy_and_names_stay_text(server):
    code = Person(server.url, '"><script>{name}</script>').create()["invite_code"]
    page = Person(server.url).http.get(f"/join/{code}")
    assert "<script>{name}" not in page.text and "&lt;script&gt;{name}" in page.text
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"name": ', 422, "Invalid JSON"),
        ('{"level": "grandmaster"}', 422, "level"),
        ('{"rules": {"jokers": true}}', 422, "unknown rule 'jokers'"),
        (json.dumps({"name": "x" * 41}), 422, "at most 40"),
        (json.dumps({"name": "x" * 20_000}), 413, "16,384 bytes"),
    ],
)
def test_a_bad_request_names_its_cause(server, body, status, cause):
    response = Person(server.url).http.post("/api/tables", content=body)
    assert response.status_code == status and cause in response.json()["message"]


@pytest.mark.parametrize("path", ["/join/AAAABBBB", "/tables/0123", "/no/such/page", "/join"])
def test_a_dead_link_gets_a_helpful_page(server, path):
    ann = Person(server.url)
    ann.create()
    page = ann.http.get(path, headers=BROWSER, follow_redirects=True)
    assert page.status_code == 404 and "Start a game of your own" in page.text


def test_a_guesser_is_stopped_even_with_a_right_code(start_server):
    server = start_server(wrong_codes_an_hour=3)
    code, guesser = Person(server.url).create()["invite_code"], Person(server.url)
    assert all(guesser.http.get(f"/join/{code}").status_code == 200 for _ in range(5))
    assert [guesser.try_to_join("AAAABBBB").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert guesser.http.get(f"/join/{code}").status_code == 429


@pytest.mark.parametrize(("limits", "last"), [(True, 429), (False, 201)])
def test_new_tables_are_limited_unless_limits_are_off(start_server, limits, last):
    ann = Person(start_server(tables_an_hour=2, rate_limits=limits).url)
    assert [ann.http.post("/api/tables").status_code for _ in range(3)] == [201, 201, last]


def test_sockets_and_messages_are_limited(start_server):
    ann = Person(start_server(sockets_an_address=1, messages_a_second=1).url)
    ann.create(start=False)
    with ann.sit() as seat:
        with pytest.raises(InvalidStatus):
            ann.sit()
        for _ in range(100):
            seat.send("ping")
        answers = [seat.read() for _ in range(100)]
    assert answers[0] == {"type": "pong"}
    assert any(answer.get("code") == "rate_limited" for answer in answers)


def test_a_stalled_reader_is_dropped_and_its_table_plays_on(start_server):
    server = start_server(rate_limits=False, max_unread_messages=8, max_chat_length=2000)
    server.deals = [deal_with("Qh")]
    ann = Person(server.url)
    table_id = ann.create(rules={"target": 1})["id"]
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    small.connect(("127.0.0.1", server.port))
    listeners = server.site.hub.rooms[table_id].audience.listeners
    with ann.sit(sock=small, max_queue=1), ann.sit() as seat:
        for _ in range(5000):
            seat.socket.send(json.dumps({"type": "chat", "text": "🂡" * 2000}, ensure_ascii=False))
            seat.read()
            if len(listeners) == 1:
                break
        eventually(lambda: len(listeners) == 1)
        assert play(seat)["status"] == "finished"
        small.close()
