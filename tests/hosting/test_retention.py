"""Abandoned tables are erased, if the host asks for that, and nothing else is."""

import pytest
from sqlalchemy import func, select, update
from websockets.exceptions import ConnectionClosed

from euchre_web.store import schema
from euchre_web.store.retention import abandoned_logs, drop_markers, erase
from euchre_web.store.shares import Share, open_share
from tests.clients import Person, legal_in, play
from tests.servers import eventually

DAY = 24 * 3600
EVER = float("inf")


def let_days_pass(connection, days):
    connection.execute(update(schema.log).values(at=schema.log.c.at - days * DAY))
    connection.execute(update(schema.tables).values(active_at=schema.tables.c.active_at - days * DAY))


def count_rows(connection, *names):
    return [connection.scalar(select(func.count()).select_from(getattr(schema, name))) for name in names]


def host(server, **table):
    person = Person(server.url)
    person.code = person.create(**table)["invite_code"]
    return person


def has_table(person, server):
    return person.http.get(f"{server.url}/api/tables/{person.table_id}").status_code == 200


def test_only_tables_that_are_idle_and_hold_no_history_are_erased(start_server, any_database):
    server = start_server(database=any_database)
    lobby, left, resumed = host(server, start=False), host(server), host(server)
    finished, rematched = host(server, rules={"target": 1}), host(server, rules={"target": 1})
    with finished.sit() as first, rematched.sit() as second:
        play(first)
        play(second)
        second.send("rematch")
        second.until(lambda state: state["status"] == "playing")
    shared = host(server)
    with shared.sit() as seat:
        server.query(open_share, Share("someone", seat.state["table"]["game_id"]))
    server.query(let_days_pass, 31)
    with resumed.sit() as seat:
        seat.until_turn()
        seat.act()
    server.stop()

    server = start_server(database=any_database, retention_days=30)
    eventually(lambda: not has_table(lobby, server) and not has_table(left, server))
    assert all(has_table(person, server) for person in (resumed, finished, rematched, shared))
    assert Person(server.url).try_to_join(left.code).status_code == 404
    assert server.query(count_rows, "invites", "members", "games", "game_players") == [4, 4, 5, 5]


def test_a_move_made_during_the_sweep_saves_its_table(start_server, any_database):
    server = start_server(database=any_database)
    ann = host(server)
    doomed = server.query(abandoned_logs, EVER)
    assert list(doomed) == [ann.table_id]
    with ann.sit() as seat:
        seat.until_turn()
        seat.act()
        assert server.query(erase, doomed) == set()
    assert has_table(ann, server)


def test_a_table_erased_while_in_memory_takes_no_more_moves_and_leaves_no_rows(server):
    ann = host(server)
    with ann.sit() as seat:
        state = seat.until_turn()
        assert server.query(erase, server.query(abandoned_logs, EVER)) == {ann.table_id}
        seat.send("act", version=state["version"], action=legal_in(state)[0])
        with pytest.raises(ConnectionClosed):
            seat.read()
    assert not has_table(ann, server)
    server.query(let_days_pass, 2)
    server.query(drop_markers)
    assert server.query(count_rows, "log", "tables") == [0, 0]
