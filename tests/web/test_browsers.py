"""What browsers and previewers really do."""

import sqlite3
from unittest.mock import patch

import pytest
from websockets.sync.client import connect

from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from tests.clients import Person, Seat
from tests.servers import server_process


@pytest.mark.parametrize("host", ["cards.example", "192.168.1.5:8000", "[::1]:8000"])
def test_the_policy_names_the_sockets_address_as_safari_15_needs(server, host):
    policy = Person(server.url).http.get("/", headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"connect-src 'self' ws://{host} wss://{host}")


def test_a_host_header_cannot_add_to_the_policy(server):
    page = Person(server.url).http.get("/healthz", headers={"Host": "a; script-src *"})
    assert page.headers["content-security-policy"].endswith("connect-src 'self'")


def test_every_page_renews_the_cookies(server):
    ann = Person(server.url)
    ann.create()
    ann.http.get("/?lang=zh-CN")
    before = ann.cookie
    for path in ("/", "/learn", "/history", f"/tables/{ann.table_id}"):
        renewed = ann.http.get(path).headers.get_list("set-cookie")
        assert len(renewed) == 2 and all("Max-Age=34560000" in cookie for cookie in renewed), path
    assert ann.cookie == before


def test_other_apps_cookies_do_not_keep_a_socket_out(database_url):
    with server_process(database_url) as server:
        ann = Person(server.url)
        address = f"ws://127.0.0.1:{server.port}/api/tables/{ann.create()['id']}/ws"
        cookies = {"Cookie": "; ".join([*(f"app{n}={'x' * 4000}" for n in range(8)), ann.cookie])}
        with connect(address, additional_headers=cookies, proxy=None) as socket:
            assert Seat(socket).state["seat"] == 0


def test_a_link_to_move_can_be_pasted_as_an_invite_code(server):
    ann = Person(server.url)
    ann.create()
    link = ann.http.post("/api/me/move").json()["url"]
    page = Person(server.url).http.get("/join", params={"code": f"Here: {link}."}, follow_redirects=True)
    assert (str(page.url), page.status_code) == (link, 200)


def test_a_sqlite_without_json_is_named(database_url):
    def without_json(*_, connect=sqlite3.connect):
        connection = connect(":memory:")
        connection.set_authorizer(lambda action, *_: action == sqlite3.SQLITE_FUNCTION)
        return connection

    with (
        patch("sqlite3.connect", without_json),
        pytest.raises(StorageError, match="lacks the JSON functions"),
    ):
        Database(database_url)
