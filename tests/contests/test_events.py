"""An evening of rounds, tidy or not."""

import json
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from sqlalchemy import func, select
from websockets.sync.client import connect

from euchre_web.records import read_records
from euchre_web.store import schema
from euchre_web.store.retention import abandoned_logs, erase
from tests.clients import PATIENCE, Person, play
from tests.contests.club import Club, play_table
from tests.contests.evenings import rows_of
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


def test_every_table_of_a_duplicate_round_has_the_same_cards(server):
    club = Club([server.url], 8, duplicate=True, rounds=1)
    club.start()
    first, second = club.tables(1)
    play_table(first), play_table(second)
    assert second[0].record()["hands"] == first[0].record()["hands"]
    assert {(row["matchpoints"], type(row["rank"])) for row in club.finished()["standings"]} == {(1, int)}
    for table, hands in ((1, [[4, 0]] * 2), (2, [[1, 0]] * 2)):
        club.change("correct", round=1, table=table, hands=hands).raise_for_status()
    assert [row["matchpoints"] for row in club.told()["standings"]] == [2] * 4 + [0] * 4


def test_pairs_are_ranked_as_pairs_and_a_latecomer_is_not_ranked(server):
    club = Club([server.url], 8, movement="pairs", rounds=1)
    club.start()
    club.arrive()
    club.end_round(1)
    club.change("correct", round=1, table=1, score=[8, 0])
    told = club.change("correct", round=1, table=2, score=[2, 1]).json()
    assert [row["rank"] for row in told["standings"]] == [1, 1, 2, 2, 3, 3, 4, 4]
    assert [step["numbers"] for step in told["podium"]] == [
        row["pair"]["numbers"] for row in told["standings"][:6:2]
    ]


def test_someone_who_goes_home_keeps_the_hands_that_they_played_and_no_more(server):
    club = Club([server.url], 4, hands=3, break_seconds=3600)
    club.start()
    with ExitStack() as stack:
        seats = [stack.enter_context(person.sit()) for person in club.tables(1)[0]]
        score = play(*seats, until=lambda state: state["hand"]["number"] == 2)["score"]
    eventually(lambda: club.told()["tables"][0]["score"] == score)
    sheet = rows_of(club.people[0].http.get(f"{club.api}?format=csv").content)
    assert {row["name"]: int(row["points"]) for row in sheet} == points_in(club.told())

    assert club.change("presence", by=club.people[2], number=2, attending=False).status_code == 403
    assert club.change("presence", number=2, attending=False).json()["people"][1]["status"] == "left"
    side = seats[1].state["seat"] % 2
    (row,) = (row for row in club.end_round(1)["standings"] if row["number"] == 2)
    assert [row[name] for name in ("points", "against", "played")] == [score[side], score[1 - side], 0]
    club.change("presence", number=2, attending=True).raise_for_status()
    assert 2 in club.change("skip_break", round=1).json()["tables"][0]["seats"]


def test_a_season_outlasts_the_organisers_changes_and_a_correction_reaches_it_on_another_server(
    start_server, postgres_url
):
    servers = [start_server(database=postgres_url) for _ in range(2)]
    club, elsewhere = Club([servers[0].url], 4, hands=1), Person(servers[1].url).http
    first_week, organiser = club.api, club.people[0]
    club.start()
    club.change("rounds", rounds=1)
    club.end_round(1)
    seats = club.change("correct", round=1, table=1, score=[1, 0]).json()["tables"][0]["seats"]
    club.api = f"/api/events/{organiser.http.post(f'{club.api}/again').json()['id']}"
    club.change("remove", number=2).raise_for_status()
    told = elsewhere.get(club.api).json()
    assert (told["rounds"], [f"/api/events/{each}" for each in told["earlier_weeks"]]) == (2, [first_week])

    def points(rows):
        return [int(row["points"]) for seat in seats for row in rows if int(row["number"]) == seat]

    assert points(told["season"]) == [1, 0, 1, 0]
    correction = {"type": "correct", "round": 1, "table": 1, "score": [0, 4]}
    organiser.http.post(f"{first_week}/changes", json=correction).raise_for_status()
    after = elsewhere.get(club.api).json()
    assert points(after["season"]) == [0, 4, 0, 4] and after["version"] != told["version"]
    assert points(rows_of(elsewhere.get(f"{club.api}?format=csv&season=true").content)) == [0, 4, 0, 4]


def test_an_organiser_who_hands_the_role_on_can_join_as_a_player(server):
    club = Club([server.url], 2, playing=False)
    former = club.people[0]
    assert former.try_to_join(club.code).is_success and club.told()["people"][0]["status"] == "organising"
    club.change("organiser", number=2).raise_for_status()
    assert former.http.get(f"/join/{club.code}").status_code == 200
    assert former.try_to_join(club.code).is_success and club.told()["people"][0]["status"] == "in"


def test_a_socket_takes_a_player_from_round_to_round(server):
    club = Club([server.url], 5, hands=1)
    address, cookie = f"ws://127.0.0.1:{server.port}{club.api}", {"Cookie": club.people[0].cookie}
    with connect(f"{address}/round/ws", additional_headers=cookie, proxy=None) as socket:
        assert json.loads(socket.recv(PATIENCE))["status"] == "lobby"
        club.start()
        club.end_round(1)
        while (brief := json.loads(socket.recv(PATIENCE)))["round"] < 2:
            pass
    with connect(f"{address}/ws", additional_headers=cookie, proxy=None) as socket:
        whole = json.loads(socket.recv(PATIENCE))
    assert (brief["tables_playing"], brief["table_to_play"]) == (2, whole["table"]) and "people" not in brief
    assert whole.keys() == club.told().keys() > club.people[0].http.get(f"{club.api}/round").json().keys()


def test_a_name_cannot_be_blanked(server):
    club = Club([server.url], 1)
    assert [club.change("rename", name=name).status_code for name in ("", " \u3164")] == [422, 422]
    assert club.told()["people"][0]["name"] == "P1"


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
    assert list(points_in(club.finished())) == [present.name], "nobody else ever played a card"


def test_the_organiser_pauses_adds_rounds_removes_corrects_and_hands_over(server):
    club = Club([server.url], 5, rounds=1)
    organiser, second, third = club.people[:3]
    assert second.http.post(f"{club.api}/start").status_code == 403
    assert club.change("pause", by=second, paused=True).status_code == 403
    club.start()
    assert club.change("correct", round=1, table=1, score=[8, 0]).json()["code"] == "too_soon"
    club.change("pause", paused=True), club.change("rounds", rounds=3), club.change("remove", number=3)
    assert third.try_to_join(club.code).status_code == 403
    club.play_round(1)
    assert eventually(lambda: (told := club.told())["next_round_in"] == 0 and told)["round"] == 1
    told = club.change("correct", round=1, table=1, score=[8, 0]).json()
    assert told["tables"][0]["corrected"] and "P3" not in points_in(told)
    assert (told["standings"][0]["points"], told["standings"][0]["corrected"]) == (8, True)
    assert club.change("correct", round=1, table=1, score=[7, 0]).status_code == 422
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
    rows = rows_of(sheet)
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
    assert names[0] not in str(server.query(lambda connection: connection.execute(select(schema.log)).all()))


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
    server.query(erase, server.query(abandoned_logs, float("inf")))
    assert Person(server.url).try_to_join(unplayed.code).status_code == 404
    assert unplayed.change("pause", paused=True).status_code == 404
    statuses = server.query(lambda connection: connection.scalars(select(schema.events.c.status)).all())
    assert sorted(statuses) == ["erased", "finished"]
