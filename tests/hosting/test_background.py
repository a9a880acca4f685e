"""No background task dies unseen, and no failure is held against a player."""

import sqlite3
import time
from contextlib import closing
from unittest.mock import patch

import pytest
from sqlalchemy import select, update

from euchre_web.store.schema import jobs
from euchre_web.tables.room import Room
from tests.clients import Person, play
from tests.coached import NO_CHOICES, blundered_game
from tests.contests.club import Club
from tests.servers import eventually, server_process
from tests.web.evening import Evening


def health_of(server):
    return Person(server.url).http.get("/healthz").json()


def tracebacks_in(caplog):
    return [str(record.exc_info[1]) for record in caplog.records if record.exc_info]


def test_one_tables_fault_stops_no_other_clock(start_server, monkeypatch, caplog):
    server = start_server(host_away_seconds=0)
    broken, sound, tick = Evening(server).ann, Evening(server), Room.tick

    async def tick_or_fail(room):
        assert room.table.id != broken.table_id, "a broken table"
        await tick(room)

    monkeypatch.setattr(Room, "tick", tick_or_fail)
    with broken.sit():
        assert eventually(lambda: health_of(server).get("tasks")) == ["table clocks"]
        with sound.guest("Hao").sit() as hao:
            hao.until(lambda state: state["table"]["host"] == 2)
    assert "a broken table" in tracebacks_in(caplog)[0]


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("table clocks", "tables.hub.Hub.keep_time"),
        ("events", "contests.events.registry.EventRegistry.run"),
        ("stored jobs", "jobs.queue.StoredQueue.run"),
        ("news from other servers", "store.peers.Peers.watch"),
        ("retention", "tables.sweeping.abandoned_logs"),
    ],
)
def test_a_task_that_dies_is_logged_named_and_started_again(start_server, monkeypatch, caplog, name, target):
    monkeypatch.setattr("euchre_web.supervisor.RESTART_SECONDS", 0.01)
    with patch(f"euchre_web.{target}", side_effect=KeyError(name)) as task:
        server = start_server(retention_days=1)
        eventually(lambda: task.call_count > 1)
    assert health_of(server) == {"status": "degraded", "tasks": [name]}
    assert tracebacks_in(caplog)[0] == repr(name)
    monkeypatch.setattr("euchre_web.supervisor.REMEMBERED_SECONDS", 0)
    assert health_of(server) == {"status": "ok"}


def test_bots_that_fail_once_play_on(server, caplog):
    with Evening(server, rules={"target": 1}).ann.sit() as ann:
        with patch("euchre_web.bots.choose", side_effect=KeyError("bot")):
            ann.act("pass")
            assert eventually(lambda: health_of(server).get("tasks")) == ["bots"]
        assert play(ann)["status"] == "finished"


def test_a_hint_that_fails_leaves_its_traceback(server, caplog):
    with (
        Evening(server).ann.sit() as ann,
        patch.object(server.site.search, "run", side_effect=KeyError("hint")),
    ):
        assert ann.refused("hint", version=1) == "unavailable"
    assert tracebacks_in(caplog) == ["'hint'"]


def test_a_review_that_keeps_failing_waits_and_is_never_dropped(start_server, monkeypatch):
    monkeypatch.setattr("euchre_web.jobs.queue.BUSY_PERCENT", float("inf"))
    server = start_server(background_reviews=True, lease_seconds=0.05)

    def due_at():
        return server.query(lambda connection: connection.scalar(select(jobs.c.queued_at)))

    with patch.object(server.site.reviewers, "run_in_spare_time", side_effect=KeyError("review")) as work:
        ann = blundered_game(server)
        eventually(lambda: due_at() > time.time() + 30)
        assert health_of(server)["tasks"] == ["stored jobs"]
        work.configure_mock(return_value=NO_CHOICES, side_effect=None)
        server.query(lambda connection: connection.execute(update(jobs).values(queued_at=0)).close())
        eventually(lambda: ann.http.get("/api/me/games").json()["games"][0]["reviewed"])


def test_a_locked_database_is_nobodys_idleness_in_an_event(start_server, tmp_path, monkeypatch):
    monkeypatch.setattr("euchre_web.store.engines.LOCK_WAIT", 0.1)
    server = start_server(cover_idle_seconds=1000)
    club = Club([server.url], 1)
    club.start()
    ((ann,),) = club.tables(1)
    with ann.sit() as seat, closing(sqlite3.connect(tmp_path / "euchre.db")) as other:
        state, database = seat.until_turn(), server.site.database
        other.execute("BEGIN IMMEDIATE")
        assert seat.refused("act", version=state["version"], action=state["hand"]["legal"][0]) == "storage"
        # The lock lasts for longer than a player may be idle.
        clock = server.site.hub.rooms[ann.table_id].attendance.turn
        clock._moved_at = clock._shown_at = database.failed_at = time.monotonic() - 2000
        eventually(lambda: database.failed_at > clock._shown_at - 1 > time.monotonic() - 1000)
        other.rollback()
        assert ann.http.get("/healthz").status_code == 200
        assert not seat.act()["table"]["seats"][state["seat"]]["covered"]


def test_with_every_default_a_game_is_played_hinted_reviewed_and_rated(database_url, capfd):
    with server_process(database_url, rough_answers="on", warm_up="on", background_reviews="on") as server:
        ann = Person(server.url)
        ann.create(rules={"target": 1})
        with ann.sit() as seat:
            seat.send("hint", version=seat.until_turn()["version"])
            assert seat.next_of("hint")["best"] in seat.state["hand"]["legal"]
            play(seat)
        eventually(lambda: ann.http.get("/api/me/games").json()["games"][0]["reviewed"], 280)
        assert health_of(server) == {"status": "ok"}
    assert "ERROR" not in capfd.readouterr().err
