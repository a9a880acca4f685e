"""A host's mistake names itself, or does no harm."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import patch

import httpx
import pytest
from sqlalchemy import event, text
from websockets.exceptions import InvalidStatus

from euchre_web.store.database import Database
from euchre_web.store.engines import parse_url
from euchre_web.store.errors import StorageError
from euchre_web.web.settings import Settings
from tests.clients import Person
from tests.hosting.programs import pgbouncer
from tests.web.evening import Evening

PAGE = {"Accept": "text/html"}


def test_a_kubernetes_service_link_is_no_port(monkeypatch, caplog):
    for name in ("EUCHRE_PORT", "EUCHRE_METRICS_PORT"):
        monkeypatch.setenv(name, "tcp://127.0.0.7:80")
    assert (Settings().port, Settings().metrics_port) == (8000, None)
    assert "EUCHRE_PORT is ignored" in caplog.text


def test_a_proxy_that_passes_no_socket_is_logged(server, caplog):
    ann = Evening(server).ann
    for failures in (2, 3):
        ann.http.get(f"/api/tables/{ann.table_id}?socket_failures={failures}")
        assert ("WebSocket" in caplog.text) == (failures == 3)


def test_a_visit_over_http_is_sent_to_the_public_address_and_never_loops(start_server):
    visitor = Person(start_server(public_url="https://cards.example/euchre").url).http
    response = visitor.get("/learn?lang=en", headers=PAGE)
    assert response.headers["location"] == "https://cards.example/euchre/learn?lang=en&https=1"
    assert Person(visitor.base_url).http.get("/learn?lang=en&https=1", headers=PAGE).status_code == 200, (
        "a previewer"
    )
    cookie = response.headers["set-cookie"]
    assert "Secure" in cookie
    for proof in ({"Cookie": cookie.partition(";")[0]}, {"X-Forwarded-Proto": "https"}):
        assert visitor.get("/learn", headers=PAGE | proof).status_code == 200
    assert visitor.get("/healthz").status_code == 200


def test_two_sites_on_one_host_keep_each_others_players(start_server, tmp_path):
    sites = [start_server(database=f"sqlite:///{tmp_path / name}").url for name in ("a.db", "b.db")]
    with httpx.Client(trust_env=False) as browser:
        tables = [f"{site}/api/tables/{browser.post(f'{site}/api/tables').json()['id']}" for site in sites]
        assert [browser.get(table).status_code for table in tables] == [200, 200]
        browser.delete(f"{sites[1]}/api/me")
        assert [browser.get(table).status_code for table in tables] == [200, 403]
        assert list(browser.cookies) == ["euchre_player"]


def settings_of(url):
    query = text("SELECT current_setting('idle_in_transaction_session_timeout'), current_setting('jit')")
    with closing(Database(url)) as database:
        return tuple(asyncio.run(database.read(lambda connection: connection.execute(query).one())))


def test_postgresql_keeps_our_timeouts_beside_a_hosts_options_and_through_a_pooler(postgres, postgres_url):
    assert settings_of(f"{postgres_url}&options=-c jit%3Don") == ("10s", "on")
    with pgbouncer(postgres) as (first_down, port):
        url = f"postgresql://euchre:{postgres.PASSWORD}@127.0.0.1:{first_down},127.0.0.1:{port}/test"
        assert settings_of(url) == ("10s", "off")


def test_a_url_may_list_hosts():
    url = parse_url("postgres://ann:a,b@one,[::1]:5433/cards?target_session_attrs=read-write")
    assert (url.password, url.query["host"], url.query["port"]) == ("a,b", "one,::1", "5432,5433")


def test_a_nul_in_a_sockets_path_reaches_no_batch_of_queries(start_server, postgres_url):
    server = start_server(database=postgres_url)
    ann, peers = Evening(server).ann, server.site.hub.services.logs.peers
    with patch.object(peers._updates, "submit", wraps=peers._updates.submit) as batched:
        ann.sit().socket.close()
        ann.table_id = "a%00b"
        with pytest.raises(InvalidStatus):
            ann.sit()
    assert {call.args[0][0].isalnum() for call in batched.call_args_list} == {True}


def test_an_old_sqlite_is_named(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    with pytest.raises(StorageError, match=r"3\.27 or newer"):
        Database(database_url)


def test_while_another_program_locks_sqlite_only_the_first_write_waits(server, tmp_path):
    waits = []
    with Evening(server).ann.sit() as ann, closing(sqlite3.connect(tmp_path / "euchre.db")) as other:
        event.listen(
            server.site.database.engine, "before_cursor_execute", lambda *call: waits.append(call[2])
        )
        other.execute("BEGIN IMMEDIATE")
        assert [ann.refused("act", version=1, action="pass") for _ in range(4)] == ["storage"] * 4
        assert waits.count("BEGIN IMMEDIATE") - waits.count("PRAGMA busy_timeout = 0") == 1
        other.rollback()
        assert ann.act("pass")["version"] > 1


def test_a_backup_is_restored_from_standard_input(server, tmp_path):
    Evening(server)
    command = [sys.executable, "-m", "euchre_web"]
    subprocess.run(
        [*command, "backup", "--database", str(server.site.database.url), tmp_path / "b"], check=True
    )
    restore = [*command, "restore", "--database", f"sqlite:///{tmp_path / 'new' / 'euchre.db'}", "-"]
    subprocess.run(restore, input=(tmp_path / "b").read_bytes(), check=True)
    with closing(sqlite3.connect(tmp_path / "new" / "euchre.db")) as restored:
        assert restored.execute("SELECT name FROM players").fetchall() == [("Ann",)]
