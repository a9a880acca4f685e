"""Servers that share a PostgreSQL database."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import psutil
import psycopg
import pytest

from euchre_web.store import presence
from euchre_web.store.database import Database
from tests.clients import Person, legal_in, play
from tests.games import deal_with
from tests.servers import eventually, server_process
from tests.store.checks import differences_from_schema

# With this lease no poll comes within a test, so only a notice can carry a change.
NO_POLL = 3600


def partners(first, second, **table):
    ann, bo = Person(first.url, "Ann"), Person(second.url, "Bo 波")
    bo.join(ann.create(**table)["invite_code"])
    return ann, bo


def is_away(seat):
    return lambda state: state["table"]["seats"][seat]["away"]


def is_here(seat):
    return lambda state: not state["table"]["seats"][seat]["away"]


def has_said(text):
    return lambda state: text in [news["text"] for news in state["news"]]


@pytest.fixture
def start_two(start_server, postgres_url):
    def start(**settings):
        servers = [start_server(database=postgres_url, **settings) for _ in range(2)]
        for server in servers:
            server.deals = [deal_with("Qh")]
        return servers

    return start


def test_moves_chat_and_presence_cross_between_servers(start_two):
    ann, bo = partners(*start_two(lease_seconds=NO_POLL), rules={"target": 5})
    with ann.sit() as first:
        assert is_away(2)(first.state)
        with bo.sit() as second:
            first.until(is_here(2))
            second.until(is_here(0))
            second.send("chat", text="你好 🂡")
            first.until(has_said("你好 🂡"))
            last = play(first, second)
        first.until(is_away(2))
    for seat in (first, second):
        assert sorted({view["version"] for view in seat.log}) == list(range(1, last["version"] + 1))
    assert ann.record() == bo.record()
    assert len(ann.record()["hands"]) == len(last["results"])


def test_the_poll_carries_everything_when_notices_are_lost(start_two, monkeypatch):
    monkeypatch.setattr(presence, "notify_others", lambda *_: None)
    ann, bo = partners(*start_two(lease_seconds=1))
    with ann.sit() as first, bo.sit() as second:
        first.until(is_here(2))
        first.act("order")
        assert second.until(lambda state: state["version"] > 1)["hand"]["history"] == ["order"]


def test_a_move_sent_to_two_servers_at_once_is_made_once(start_two):
    one, two = start_two()
    ann, _ = partners(one, two)
    with ann.sit() as here, ann.sit(two.url) as there:
        here.send("act", version=1, action="order")
        there.send("act", version=1, action="order alone")
        for seat in (here, there):
            seat.send("ping")
            while seat.read()["type"] != "pong":
                pass
            seat.until(lambda state: state["version"] > 1)
        assert [message["code"] for message in here.log + there.log if "code" in message] == ["stale"]
        assert here.state["hand"]["history"][0] == there.state["hand"]["history"][0]


def test_friends_who_join_through_different_servers_get_different_seats(start_two):
    servers = start_two()
    code = Person(servers[0].url).create(start=False)["invite_code"]
    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(lambda n: Person(servers[n % 2].url).try_to_join(code), range(5)))
    assert sorted(answer.json().get("seat", answer.status_code) for answer in answers) == [1, 2, 3, 409, 409]


def test_when_a_server_is_killed_its_player_moves_to_another_and_the_bots_play_on(start_server, postgres_url):
    survivor = start_server(database=postgres_url, lease_seconds=1)
    with server_process(postgres_url, lease_seconds=1) as doomed:
        ann, bo = partners(survivor, doomed, rules={"target": 5})
        with ann.sit() as first:
            with bo.sit() as second:
                seen = play(
                    first, second, until=lambda state: state["version"] > 4 and legal_in(second.state)
                )
                first.until(is_here(2))
                second.send("act", version=seen["version"], action=legal_in(second.state)[0])
                doomed.kill()
                first.until(is_away(2))
            with bo.sit(survivor.url) as second:
                assert second.state["version"] >= seen["version"]
                assert play(first, second)["status"] == "finished"


def test_play_pauses_while_postgres_is_down_and_resumes_on_the_same_sockets(start_two, postgres):
    ann, bo = partners(*start_two(lease_seconds=2), rules={"target": 3})
    with ann.sit() as first, bo.sit() as second:
        before = play(first, second, until=lambda state: state["version"] > 3 and legal_in(first.state))
        with postgres.crashed():
            assert first.refused("act", version=before["version"], action=legal_in(before)[0]) == "storage"
            assert ann.http.get("/healthz").status_code == 503
        assert ann.http.get("/healthz").status_code == 200
        assert first.act()["hand"]["history"][:-1] == before["hand"]["history"]
        assert play(first, second)["status"] == "finished"
        first.until(is_here(2))


def test_a_server_that_lost_its_lease_brings_its_players_back(start_two, postgres_url):
    ann, bo = partners(*start_two(lease_seconds=1))
    with ann.sit() as first, bo.sit(), psycopg.connect(postgres_url, autocommit=True) as connection:
        first.until(is_here(2))
        connection.execute("DELETE FROM servers; DELETE FROM presence")
        eventually(lambda: connection.execute("SELECT count(*) FROM presence").fetchone() == (2,))


def test_servers_that_start_together_migrate_once(postgres_url):
    with ThreadPoolExecutor(4) as threads, ExitStack() as stack:
        databases = [stack.enter_context(closing(one)) for one in threads.map(Database, [postgres_url] * 4)]
        assert differences_from_schema(databases[0]) == []


def test_workers_share_a_port_and_a_killed_one_is_replaced(postgres_url):
    def workers():
        with psycopg.connect(postgres_url) as connection:
            return connection.execute("SELECT count(*) FROM servers").fetchone()[0]

    with server_process(postgres_url, "--workers", "2", lease_seconds=NO_POLL) as server:
        eventually(lambda: workers() == 2, 60)
        children = psutil.Process(server.pid).children()
        next(child for child in children if "--multiprocessing-fork" in child.cmdline()).kill()
        eventually(lambda: workers() == 3, 60)
        ann, bo = partners(server, server, rules={"target": 2})
        with ann.sit() as first, bo.sit() as second:
            assert play(first, second)["status"] == "finished"
            server.send_signal(signal.SIGTERM)
            assert server.wait(20) == 0
        # Only the killed worker's lease is left to run out.
        assert workers() == 1


def test_history_sharing_moving_and_deletion_work_across_servers(start_two):
    one, two = start_two()
    ann, bo = partners(one, two, rules={"target": 1})
    with ann.sit() as first, bo.sit() as second:
        second.send("chat", text="forget me")
        first.until(has_said("forget me"))
        game = play(first, second)["table"]["game_id"]
        phone = Person(two.url)
        assert phone.http.post(
            f"/api/move/{ann.http.post('/api/me/move').json()['url'].split('/')[-1]}"
        ).is_success
        assert bo.http.get(phone.http.post(f"/api/games/{game}/share").json()["url"]).is_success
        (worked_out,), (kept,) = (person.http.get("/api/me/games").json()["games"] for person in (ann, phone))
        assert worked_out == kept and kept["statistics"] and kept["shared"]
        assert "forget me" in bo.http.get("/api/me/export").text
        assert bo.http.delete("/api/me").is_success
        first.until(lambda state: "bot" in state["table"]["seats"][2])
    with ann.sit() as again:
        assert not has_said("forget me")(again.state)


def test_an_address_that_postgres_cannot_hold_is_not_found(start_server, postgres_url):
    ann = Person(start_server(database=postgres_url).url)
    ann.create()
    assert ann.http.get("/api/games/a%00b/record").status_code == httpx.codes.NOT_FOUND


def test_a_dump_restores_a_game_in_progress(start_server, postgres, postgres_url):
    ann, copy = Person(start_server(database=postgres_url).url), postgres.new_database("copy")
    ann.create()
    with ann.sit() as seat:
        before = play(seat, until=lambda state: state["version"] > 8)
        postgres.run("pg_dump", "--format=custom", "--file=dump", postgres_url)
    postgres.run("pg_restore", "--dbname", copy, "dump")
    with ann.sit(start_server(database=copy).url) as seat:
        assert seat.state == before
