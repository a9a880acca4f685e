"""The daily deals: the same for everyone, one try, and sealed until the day closes."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from euchre_web.records import read_record
from tests.clients import Person, play

DETROIT = ZoneInfo("America/Detroit")
CARD = re.compile(r'"[9TJQKA][schd]"')


def set_time(server, moment, fold=0):
    server.site.daily.clock = datetime.fromisoformat(moment).replace(tzinfo=DETROIT, fold=fold).timestamp


def begin(person, status=201):
    response = person.http.post("/api/daily", json={"name": person.name})
    assert response.status_code == status, response.text
    person.table_id = response.json()["id"]
    return person


def finish(person):
    with person.sit() as seat:
        person.state = play(seat)
    person.api = f"/api/games/{person.state['table']['game_id']}"
    return person


def status(person, **query):
    return person.http.get("/api/daily", params=query).json()


def test_the_same_play_gives_the_same_result_after_a_restart_and_on_another_server(
    start_server, any_database
):
    servers = [start_server(database=any_database)]
    for life in range(2):
        set_time(servers[-1], "2027-01-10 12:00")
        if not life:
            ann = finish(begin(Person(servers[0].url, "Ann")))
            if any_database.startswith("sqlite"):
                servers[0].stop()
            servers.append(start_server(database=any_database))
    hao = finish(begin(Person(servers[1].url, "Hao")))
    assert hao.state["results"] == ann.state["results"] and len(hao.state["results"]) == 8
    told, margin = status(hao), hao.state["score"][0] - hao.state["score"][1]
    rows = [(row["name"], row["margin"], row["rank"], row["you"]) for row in told["standings"]]
    assert rows == [("Ann", margin, 1, False), ("Hao", margin, 1, True)]
    assert all(hand["others"] == {str(hand["you"]): 1} for hand in told["hands"])
    assert told["club"] == sum(hand["club"] for hand in told["hands"]) and told["streak"] == 1


def test_there_is_one_try_which_resumes_and_has_no_help_or_company(server):
    ann = begin(Person(server.url))
    with ann.sit() as seat:
        seat.until_turn()
        assert seat.refused("hint", version=seat.state["version"]) == "illegal"
        seat.act()
        before = seat.until_turn()
        assert seat.refused("undo", version=before["version"]) == "illegal"
        assert seat.refused("invite", open=True) == seat.refused("options", hints=True) == "not_host"
    table_id = ann.table_id
    ann.http.delete(f"/api/tables/{table_id}/seat")
    with begin(ann, 200).sit() as seat:
        assert (ann.table_id, seat.state["hand"]) == (table_id, before["hand"])
        play(seat)
        assert seat.refused("rematch") == "stale"
    assert begin(ann, 200).table_id == table_id


def test_nothing_sealed_leaks_until_the_day_and_its_last_game_are_over(start_server):
    server = start_server(time_zone="America/Detroit")
    set_time(server, "2027-01-10 23:50")
    ann, late = finish(begin(Person(server.url))), begin(Person(server.url))
    secret = server.site.hub.rooms[ann.table_id].table.secret.hex()
    routes = [f"{ann.api}/{route}" for route in ("record", "record?format=egn", "proof", "replay", "file")]
    routes += [f"/api/tables/{ann.table_id}/record", "/api/me/export", "/api/daily", "/api/me/games"]
    for moment in ("2027-01-10 23:55", "2027-01-11 00:05"):
        set_time(server, moment)
        assert [route for route in routes if secret in ann.http.get(route).raise_for_status().text] == []
        assert [ann.http.post(f"{ann.api}/{what}").json()["code"] for what in ("share", "challenge")] == [
            "sealed"
        ] * 2
        told = status(late, date="2027-01-10")
        assert (told["hands"], told["club"], CARD.search(json.dumps(told))) == (None, None, None)
    assert secret not in json.dumps(ann.state)
    assert status(late)["open"] == {"date": "2027-01-10", "table_id": late.table_id}
    finish(late)
    assert (status(late, date="2027-01-10")["players"], status(late)["players"]) == (2, 0)
    assert read_record(ann.http.get(routes[0]).content).proof.secret == secret
    assert ann.http.post(f"{ann.api}/share").status_code == 200


@pytest.mark.parametrize(("day", "hours"), [("2027-03-14", 23), ("2027-11-07", 25)])
def test_a_day_on_which_the_clocks_change_is_one_day_of_a_streak(start_server, day, hours):
    server = start_server(time_zone="America/Detroit")
    ann, tables = Person(server.url), []
    for number, moment in enumerate((f"{day} 00:00", f"{day} 23:59:59")):
        set_time(server, moment)
        tables.append(begin(ann, 200 if number else 201).table_id)
        assert status(ann)["seconds_left"] == (1 if number else hours * 3600)
    first = finish(ann).state["table"]["commitment"]
    now = server.site.daily.clock()
    server.site.daily.clock = lambda: now + 1
    assert status(ann)["streak"] == 1
    assert finish(begin(ann)).state["table"]["commitment"] != first
    assert (status(ann)["streak"], len({*tables, ann.table_id})) == (2, 2)
    server.site.daily.clock = lambda: now + 49 * 3600
    assert status(ann)["streak"] == 0


def test_a_try_is_exported_and_deleted(server):
    ann = finish(begin(Person(server.url, "Ann")))
    assert ann.http.get("/api/me/export").json()["tables"][0]["games"][0]["contest"].startswith("daily/")
    ann.http.delete("/api/me")
    assert status(Person(server.url))["standings"] == []
