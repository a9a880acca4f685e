"""An evening of rounds, tidy or not."""

import csv
import io
import json
import time
from pathlib import Path

import pytest
from sqlalchemy import func, select

from euchre_web.records import read_records
from euchre_web.store import schema
from euchre_web.store.events import erase_abandoned_events
from tests.clients import Person, play
from tests.contests.club import Club, play_table
from tests.servers import eventually, server_process

MATCH_SCHEMA = Path(__file__).parents[3] / "shared" / "egn" / "match-schema.json"


def points_in(told):
    return {row["name"]: row["points"] for row in told["standings"]}


def test_an_event_is_played_to_its_end_through_a_killed_server_a_late_arrival_and_an_early_leaver(
    database_url,
):
    with server_process(database_url) as server:
        club = Club([server.url], 7, rounds=3)
        club.start()
        first, second = club.tables(1)
        late = club.arrive()
        assert club.told(late)["table"] is None
        play_table(first)
    with server_process(database_url, port=server.port):
        play_table(second)
        leaver = club.people[2]
        tables = club.tables(2)
        assert late.table_id
        club.change("attend", by=leaver, attending=False).raise_for_status()
        staying = [person for person in club.people if person is not leaver]
        for table in tables:
            play_table([person for person in table if person is not leaver])
        club.play_round(3, staying)
        told = club.finished()
        assert club.told(leaver)["table"] is None and len(club.told(late)["games"]) == 2
    assert {**points_in(told), "P3": None} == {
        "P3": None,
        **{person.name: person.points for person in staying},
    }
    assert [row["points"] for row in told["standings"]] == sorted(points_in(told).values(), reverse=True)


def test_two_servers_start_no_round_twice(start_server, postgres_url):
    servers = [start_server(database=postgres_url) for _ in range(2)]
    club = Club([server.url for server in servers], 8, rounds=3, hands=1)
    club.start()
    for number in (1, 2, 3):
        assert len(club.play_round(number)) == 2
    assert points_in(club.finished()) == {person.name: person.points for person in club.people}
    assert servers[0].query(lambda connection: connection.scalar(select(func.count(schema.games.c.id)))) == 6


def test_a_duplicate_round_is_sealed_until_every_table_has_played_it(server):
    club = Club([server.url], 8, duplicate=True, rounds=1)
    club.start()
    first, second = club.tables(1)
    game = f"/api/games/{play_table(first)['table']['game_id']}"
    secret = server.site.hub.rooms[first[0].table_id].table.secret.hex()
    eventually(lambda: any(table["finished"] for table in club.told()["tables"]))
    assert first[0].http.post(f"{game}/share").json()["code"] == "sealed"
    assert second[0].http.get(f"{game}/record").status_code == 404
    assert second[0].http.get(f"/api/tables/{first[0].table_id}").status_code == 403
    assert second[0].http.get(f"{club.api}?format=emn").json()["games"] == []
    assert [table["hands"] for table in club.told(second[0])["tables"]] == [None, None]
    for path in (f"{game}/record", f"{game}/replay", club.api, "/api/me/export"):
        assert secret not in first[0].http.get(path).text
    play_table(second)
    assert second[0].record()["hands"] == first[0].record()["hands"]
    assert {(row["matchpoints"], type(row["rank"])) for row in club.finished()["standings"]} == {(1, int)}
    assert first[0].http.post(f"{game}/share").status_code == 200
    club.change("correct", round=1, table=1, hands=[[9, 0], [9, 0]]).raise_for_status()
    assert [row["matchpoints"] for row in club.told()["standings"]] == [2] * 4 + [0] * 4


def test_pairs_choose_each_other_and_a_lone_duplicate_table_is_compared_with_the_bots(server):
    club = Club([server.url], 4, movement="pairs", duplicate=True, rounds=1)
    for person, number in ((0, 4), (3, 1), (1, 1)):
        club.change("partner", by=club.people[person], number=number).raise_for_status()
    seats = club.start()["tables"][0]["seats"]
    assert {frozenset(seats[0::2]), frozenset(seats[1::2])} == {frozenset((1, 4)), frozenset((2, 3))}
    club.play_round(1)
    assert sum(row["matchpoints"] for row in club.finished()["standings"]) == 4


def test_absent_people_hold_nobody_up_but_an_event_with_nobody_playing_waits(start_server):
    server = start_server(cover_away_seconds=0.2)
    club = Club([server.url], 8, rounds=2)
    club.start()
    present = club.people[0]
    club.tables(1)
    with present.sit() as seat:
        eventually(lambda: seat.send("take_back", id=str(len(seat.log))) or seat.next_of("ack"))
        seat.until(lambda state: sum(each.get("covered", 0) for each in state["table"]["seats"]) == 3)
        play(seat)
    rooms = [server.site.hub.rooms[table[0].table_id] for table in club.tables(2)]
    eventually(lambda: all(person.covered for room in rooms for person in room.table.seats))
    time.sleep(1)
    assert not any(table["finished"] for table in club.told()["tables"])
    club.change("end_table", round=2, table=1).raise_for_status()
    club.finished()


def test_the_organiser_pauses_adds_rounds_removes_corrects_and_hands_over(server):
    club = Club([server.url], 5, rounds=1)
    organiser, second, third = club.people[:3]
    assert second.http.post(f"{club.api}/start").status_code == 403
    assert club.change("pause", by=second, paused=True).status_code == 403
    club.start()
    assert club.change("correct", round=1, table=1, score=[9, 0]).json()["code"] == "too_soon"
    club.change("pause", paused=True), club.change("rounds", rounds=3), club.change("remove", number=3)
    assert third.try_to_join(club.code).status_code == 403
    club.play_round(1)
    assert eventually(lambda: (told := club.told())["next_round_in"] == 0 and told)["round"] == 1
    told = club.change("correct", round=1, table=1, score=[90, 0]).json()
    assert told["tables"][0]["corrected"] and "P3" not in points_in(told)
    assert (told["standings"][0]["points"], told["standings"][0]["corrected"]) == (90, True)
    club.change("organiser", number=2)
    assert club.change("pause", by=organiser, paused=False).status_code == 403
    assert club.change("pause", by=second, paused=False).json()["round"] == 2
    assert club.change("rounds", by=second, rounds=1).status_code == 409
    club.change("rounds", by=second, rounds=2)
    club.play_round(2)
    club.finished()


def test_a_new_phone_gets_its_place_and_its_seat_back_by_a_link(server):
    club = Club([server.url], 4, rounds=1)
    club.start()
    club.tables(1)
    old, phone = club.people[1], club.arrive("Again")
    code = club.change("hand_back", number=2).json()["code"]
    phone.try_to_join(code).raise_for_status()
    assert Person(server.url).try_to_join(code).status_code == 404
    assert (club.told(phone)["me"], club.told(old)["me"]) == (2, None)
    eventually(lambda: phone.http.get(f"/api/tables/{old.table_id}").status_code == 200)
    club.people.remove(old)
    club.play_round(1)
    told = club.finished()
    assert points_in(told)["P2"] == phone.points and "Again" not in points_in(told)


def test_leaving_a_table_leaves_the_event_and_a_lone_players_deletion_stalls_nothing(server):
    club = Club([server.url], 2, rounds=1)
    club.start()
    club.tables(1)
    club.people[1].http.delete(f"/api/tables/{club.people[1].table_id}/seat")
    eventually(lambda: club.told()["people"][1]["status"] == "left")
    club.people.pop(0).http.delete("/api/me").raise_for_status()
    assert club.finished()["organiser"] is None


def test_afterwards_there_are_files_a_season_and_a_way_to_be_forgotten(server, tmp_path):
    club = Club([server.url], 1, rounds=1, hands=1)
    names = ["王小明", '=HYPERLINK("x")', '＠b, "c"']
    guests = [club.arrive(name) for name in names]
    club.start()
    club.play_round(1)
    first = club.finished()
    sheet = Person(server.url).http.get(f"{club.api}?format=csv").content
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert {row["name"] for row in rows} == {"P1", names[0], f"'{names[1]}", f"'{names[2]}"}
    match = guests[0].http.get(f"{club.api}?format=emn")
    (record,) = read_records(match.content)
    assert (set(record.players), list(record.game.score)) == ({"P1", *names}, first["tables"][0]["score"])

    again = [club.people[0].http.post(f"{club.api}/again").json() for _ in range(2)]
    assert again[0] == again[1]
    club.api = f"/api/events/{again[0]['id']}"
    for guest in guests[:2]:
        assert guest.try_to_join(club.code).json() == {"event": again[0]["id"]}
    assert [each["status"] for each in club.start()["people"]] == ["in", "in", "in", "expected"]
    club.play_round(1)
    season = {row["name"]: (row["points"], row["weeks"]) for row in club.finished()["season"]}
    assert season == {person.name: (person.points, 1 if person is guests[2] else 2) for person in club.people}

    assert [each["title"] for each in guests[0].http.get("/api/me/export").json()["events"]] == ["Friday"] * 2
    guests[0].http.delete("/api/me").raise_for_status()
    assert names[0] not in json.dumps(club.told(), ensure_ascii=False)
    logs = [select(table.c.changes) for table in (schema.event_log, schema.log)]
    assert names[0] not in str([server.query(lambda c, log=log: c.scalars(log).all()) for log in logs])


@pytest.mark.skipif(not MATCH_SCHEMA.exists(), reason="the format's schema is not here")
def test_the_match_file_passes_its_schema(server):
    from jsonschema import Draft7Validator
    from referencing import Registry
    from referencing.jsonschema import DRAFT7

    club = Club([server.url], 5, rounds=1, hands=1)
    club.start()
    club.play_round(1)
    club.finished()
    game_schema = json.loads(MATCH_SCHEMA.with_name("schema.json").read_text())
    registry = Registry(retrieve=lambda _: DRAFT7.create_resource(game_schema))
    match = club.people[0].http.get(f"{club.api}?format=emn").json()
    Draft7Validator(json.loads(MATCH_SCHEMA.read_text()), registry=registry).validate(match)
    assert [Draft7Validator(game_schema).is_valid(game["gameData"]) for game in match["games"]] == [True] * 2


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"rounds": 0}, "rounds"),
        ({"title": "\u3164"}, "title"),
        ({"hands": 49}, "'hands'"),
        ({"rules": {"target": 5}}, "'target'"),
        ({"clock": 3}, "10 to 120"),
        ({"movement": "ladder"}, "movement"),
    ],
)
def test_a_setting_that_cannot_work_says_why(server, plan, cause):
    response = Person(server.url).http.post("/api/events", json={"title": "Friday", "rounds": 2, **plan})
    assert response.status_code == 422 and cause in response.json()["message"]


def test_retention_erases_only_events_that_never_finished_a_game(server):
    unplayed, played = Club([server.url], 2), Club([server.url], 1, rounds=1, hands=1)
    played.start()
    played.play_round(1)
    played.finished()
    server.query(erase_abandoned_events, float("inf"))
    assert Person(server.url).try_to_join(unplayed.code).status_code == 404
    assert unplayed.change("pause", paused=True).status_code == 404
    assert server.query(lambda connection: connection.scalar(select(func.count(schema.events.c.id)))) == 1
