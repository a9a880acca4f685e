"""Nothing that was shown is ever lost."""

import random

import pytest

from euchre_web.store import log
from euchre_web.store.errors import StorageError
from tests.clients import Person, play
from tests.games import deal_with
from tests.servers import eventually, server_process


def test_a_game_survives_its_server_being_killed_mid_move(database_url):
    rng, ann, port, seen = random.Random(3), None, 0, None
    for last_life in (False, False, True):
        with server_process(database_url, port=port) as server:
            if ann is None:
                ann, port = Person(server.url), server.port
                ann.create(rules={"target": 15})
            with ann.sit() as seat:
                if seen:
                    assert seat.state["version"] >= seen["version"]
                    assert seat.state["results"][: len(seen["results"])] == seen["results"]
                if last_life:
                    assert play(seat)["status"] == "finished"
                    assert (
                        ann.record()["hands"][seen["hand"]["number"] - 1]["up_card"]
                        == seen["hand"]["up_card"]
                    )
                    break
                goal = seat.state["version"] + rng.randrange(10, 30)
                seen = play(seat, until=lambda state, goal=goal: state["version"] > goal)
                seat.send("act", version=seen["version"], action=seen["hand"]["legal"][0])
                server.kill()


@pytest.fixture
def ann(server):
    server.deals = [deal_with("Qh")]
    ann = Person(server.url)
    ann.create()
    return ann


def refuse_writes(server, table_id, after_revision):
    condition = f"new.log_id = '{table_id}' AND new.revision > {after_revision}"
    trigger = (
        f"CREATE TRIGGER full BEFORE INSERT ON log WHEN {condition} BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    run_sql(server, trigger)


def run_sql(server, statement):
    server.query(lambda connection: connection.exec_driver_sql(statement).close())


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(server, ann):
    with ann.sit() as seat:
        refuse_writes(server, ann.table_id, after_revision=1)
        assert seat.refused("act", version=1, action="order") == "storage"
        assert seat.state["version"] == 1
        run_sql(server, "DROP TRIGGER full")
        assert seat.act("pass")["hand"]["history"] == ["pass"]


def test_bots_pause_with_a_message_and_play_on_when_writes_work_again(server, ann):
    with ann.sit() as seat:
        refuse_writes(server, ann.table_id, after_revision=2)
        seat.act("order")
        assert seat.read()["code"] == "storage"
        run_sql(server, "DROP TRIGGER full")
        assert seat.until_turn()["hand"]["history"] == ["order", "discard"]


def test_a_commit_that_only_seemed_to_fail_counts_once(server, ann, monkeypatch):
    append = log.LogWriter.append

    async def lose_the_answer(writer, entry):
        await append(writer, entry)
        raise StorageError("the connection was lost")

    monkeypatch.setattr(log.LogWriter, "append", lose_the_answer)
    with ann.sit() as seat:
        seat.act("order")
        assert seat.until_turn()["hand"]["history"] == ["order", "discard"]


def test_an_idle_table_leaves_memory_and_comes_back_whole(start_server):
    server = start_server(unload_seconds=0.5)
    ann = Person(server.url)
    ann.create()
    with ann.sit() as seat:
        before = play(seat, until=lambda state: state["version"] > 8)
    eventually(lambda: not server.site.hub.rooms)
    with ann.sit() as seat:
        assert seat.state == before
