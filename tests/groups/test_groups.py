"""A group's link, its table, its records and its keeper."""

import csv
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.clients import Person
from tests.contests.playing import finish, set_time
from tests.groups.family import Family
from tests.people.test_signing_in import assert_ends
from tests.servers import eventually


def records(told):
    return {row["number"]: (row["won"], row["played"]) for row in told["standings"]}


def test_one_button_opens_the_table_or_joins_it_or_watches(server):
    family = Family(server.url, 5, rules={"defend_alone": True}, call_url="https://call.example/a?b=c")
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(family.to_table, family.people))
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 200, 201]
    assert len({reply.json()["id"] for reply in replies}) == 1
    assert {reply.json()["seat"] for reply in replies} == {0, 1, 2, 3, None}
    host = next(
        person for person, reply in zip(family.people, replies, strict=True) if reply.status_code == 201
    )
    again = family.to_table(host)
    assert (again.status_code, again.json()["seat"]) == (200, 0)
    with host.sit() as seat:
        assert (seat.state["status"], seat.state["table"]["options"]["rules"]) == (
            "lobby",
            {"defend_alone": True},
        )
        told = family.told()
    assert [each["name"] for each in told["table"]["present"]] == [host.name]
    assert told["call_url"] == "https://call.example/a?b=c"


def test_the_records_agree_with_sums_made_apart_and_outlast_a_restart(start_server, any_database):
    server, rng = start_server(database=any_database), random.Random(7)
    family = Family(server.url, 5)
    counts, numbers = Counter(), {person: n for n, person in enumerate(family.people, 1)}
    for size in (1, 2, 3, 4, 4, 3, 2):
        people = rng.sample(family.people, size)
        final, seats = family.play(*people)
        sides = sorted((numbers[person], seat % 2) for person, seat in zip(people, seats, strict=True))
        for number, side in sides * (size > 1):
            counts.update({(number, "played"): 1, (number, "won"): side == final["winner"]})
        for (a, side_a), (b, side_b) in combinations(sides, 2):
            counts[a, b, "met"] += 1
            if side_a == side_b:
                counts.update({(a, b, "played"): 1, (a, b, "won"): side_a == final["winner"]})
            else:
                counts.update({(a, b, a): side_a == final["winner"], (a, b, b): side_b == final["winner"]})
    family.people[0].create(rules={"hands": 1})
    finish(family.people[0])

    server.stop()
    start_server(database=any_database, port=server.port)
    told = family.told()
    assert records(told) == {n: (counts[n, "won"], counts[n, "played"]) for n in range(1, 6)}
    assert told["pairs"] == [
        {
            "numbers": [a, b],
            "together": [counts[a, b, "won"], counts[a, b, "played"]],
            "against": [counts[a, b, a], counts[a, b, b]],
        }
        for a, b in combinations(range(1, 6), 2)
        if counts[a, b, "met"]
    ]
    assert len(told["games"]) == 6
    for game in told["games"]:
        assert family.people[0].http.get(f"/games/{game['game_id']}").is_success == game["yours"]


def test_a_year_turns_in_the_groups_own_zone(server, monkeypatch):
    set_time(monkeypatch, "2030-12-01T00:00Z")
    family = Family(server.url, 2, time_zone="America/Detroit", title="=Sunday")
    for moment in ("2031-01-01T03:00Z", "2031-01-01T06:00Z", "2031-06-01T00:00Z"):
        set_time(monkeypatch, moment)
        family.play(*family.people)
    assert [records(family.told(**query))[1][1] for query in ({"year": 2030}, {"year": 2031}, {})] == [
        1,
        2,
        3,
    ]
    family.change("rename", name="=1+1")
    text = family.people[0].http.get(family.api, params={"format": "csv", "year": 2031}).content
    rows = csv.DictReader(text.decode("utf-8-sig").splitlines())
    assert [(row["name"], row["played"]) for row in rows] == [("'=1+1", "2"), ("M2", "2")]


@pytest.mark.parametrize(
    "bad",
    [
        {"title": " "},
        {"call_url": "http://call.example"},
        {"call_url": "javascript:alert(1)"},
        {"rules": {"x": 1}},
    ],
)
def test_a_bad_group_is_refused(server, bad):
    assert Person(server.url).http.post("/api/groups", json={"title": "Sunday", **bad}).status_code == 422


def test_a_stranger_and_a_removed_member_get_nothing(server):
    family, stranger = Family(server.url, 3), Person(server.url)
    keeper, _, gone = family.people
    family.to_table(keeper), family.to_table(gone)
    with gone.sit() as seat, gone.listen(family.api) as news:
        assert family.change("remove", number=3).status_code == 204
        assert_ends(seat.socket), assert_ends(news)
    for person in (gone, stranger):
        replies = [
            person.http.get(family.api),
            person.http.get(f"{family.api}?format=csv"),
            person.http.get(f"/groups/{family.id}"),
            person.http.get(f"/api/tables/{keeper.table_id}"),
            person.http.post(f"{family.api}/table"),
            person.http.post("/api/events", json={"title": "Friday", "rounds": 1, "group": family.id}),
            family.change("rename", by=person, name="x"),
        ]
        assert [reply.status_code for reply in replies] == [403] * len(replies)
    assert gone.try_to_join(family.code).status_code == 403 and family.id not in gone.http.get("/").text
    assert [each["number"] for each in family.told()["members"]] == [1, 2]


def test_only_the_keeper_keeps_and_the_role_can_be_handed_on(server):
    family = Family(server.url, 3)
    first, second, _ = family.people
    wishes = [
        {"type": "describe", "title": "Monday"},
        {"type": "renew_link"},
        {"type": "same_person", "number": 3, "kept": 1},
        {"type": "remove", "number": 1},
    ]
    assert {family.change(by=second, **wish).status_code for wish in wishes} == {403}
    assert family.change("keeper", number=2).status_code == 204
    assert {family.change(by=first, **wish).status_code for wish in wishes} == {403}
    assert {family.change(by=second, **wish).status_code for wish in wishes} == {204}
    told = family.told(second)
    assert (told["title"], told["rules"], told["members"]) == (
        "Monday",
        {"hands": 1},
        [{"number": 2, "name": "M2"}],
    )
    assert Person(server.url).try_to_join(family.code).status_code == 404
    assert Person(server.url).try_to_join(told["invite_code"]).status_code == 200


def test_two_members_who_are_one_person_have_one_record(start_server, any_database):
    family = Family(start_server(database=any_database).url, 3)
    ann, old, new = family.people
    for people in ((ann, old), (ann, new), (old, new), (ann, old, new)):
        family.play(*people)
    assert family.change("same_person", number=3, kept=2).status_code == 204
    family.play(ann, new)
    told = family.told(old)
    assert {number: played for number, (_, played) in records(told).items()} == {1: 4, 2: 4}
    assert [pair["numbers"] for pair in told["pairs"]] == [[1, 2]] and family.told(new)["me"] == 2


def test_a_groups_events_are_its_season(server):
    family = Family(server.url, 2, rules={"defend_alone": True, "target": 5})
    ann, bo = family.people
    points = Counter()
    for _ in range(2):
        plan = {"title": "Friday", "rounds": 1, "hands": 1, "group": family.id}
        made = ann.http.post("/api/events", json=plan).raise_for_status().json()
        api = f"/api/events/{made['id']}"
        assert family.told(bo)["events"][0]["id"] == made["id"]
        bo.try_to_join(made["invite_code"]).raise_for_status()
        ann.http.post(f"{api}/start").raise_for_status()
        ann.http.post(f"{api}/changes", json={"type": "end_table", "round": 1, "table": 1}).raise_for_status()
        told = eventually(lambda api=api: (told := ann.get(api))["status"] == "finished" and told)
        assert told["rules"]["defend_alone"]
        points.update({row["name"]: row["points"] for row in told["standings"]})
    assert {row["name"]: (row["points"], row["weeks"]) for row in family.told()["season"]} == {
        name: (points[name], 2) for name in ("M1", "M2")
    }


def test_export_and_deletion_cover_groups(start_server, any_database):
    family = Family(start_server(database=any_database).url, 2)
    ann, bo = family.people
    family.play(ann, bo)
    assert [each["title"] for each in ann.get("/api/me/export")["groups"]] == ["Sunday"]
    ann.http.delete("/api/me").raise_for_status()
    told = family.told(bo)
    assert "M1" not in str(told) and (told["keeper"], records(told)[2][1]) == (2, 1)
    bo.http.delete("/api/me").raise_for_status()
    assert Person(family.url).try_to_join(family.code).status_code == 404
