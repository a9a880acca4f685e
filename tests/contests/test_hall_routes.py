"""An evening with real cards, through its routes."""

import json
import re

import pytest
from sqlalchemy import select

from euchre_web.store import schema
from euchre_web.store.retention import abandoned_logs
from tests.clients import Person
from tests.contests.club import Club
from tests.contests.evenings import rows_of
from tests.groups.family import Family


def hall(server, names, **plan):
    club = Club([server.url], 1, **{"cards": "real", "playing": False, **plan})
    club.change("add_people", text=names).raise_for_status()
    return club


def finish(club, score=(4, 1)):
    """The first side wins at every table."""
    told = club.start()
    while told["status"] == "playing":
        for table in told["tables"]:
            club.change("score", round=told["round"], table=table["number"], score=score).raise_for_status()
        told = club.change("next_round", round=told["round"]).raise_for_status().json()
    return told


def again(club, **body):
    made = club.people[0].http.post(f"{club.api}/again", json=body).raise_for_status().json()
    club.api, club.code = f"/api/events/{made['id']}", made["invite_code"]


def test_only_the_organiser_moves_the_evening_on_and_can_take_a_step_back(start_server, database_url):
    server = start_server(database=database_url)
    club = hall(server, "Ann, Bob, Cy")
    assert club.people[0].http.post(f"{club.api}/start").json()["code"] == "too_soon"
    club.change("add_people", text="Di\nEd")
    told = club.start()
    assert (told["table"], len(told["byes"]), told["tables"][0]["score"]) == (None, 1, None)
    assert club.change("next_round", round=1).json()["code"] == "unfinished"
    assert club.change("end_table", round=1, table=1).status_code == 409
    refused = club.change("score", round=1, table=1, score=[7, 0])
    assert refused.status_code == 422 and "7–0" in refused.json()["message"]
    told = club.change("score", round=1, table=1, score=[4, 1], loners=[1, 0, 0, 0]).json()
    assert (told["round"], told["next_round_in"], told["standings"][0]["points"]) == (1, None, 4)
    assert server.query(abandoned_logs, float("inf")) == {}
    assert [club.change("next_round", round=1).json()["round"] for _ in range(2)] == [2, 2]
    assert [club.change("undo_round", round=2).json()["round"] for _ in range(2)] == [1, 1]
    club.change("next_round", round=1), club.change("score", round=2, table=1, score=[0, 2])
    assert club.change("undo_round", round=2).status_code == 409
    assert not club.change("clear_score", round=2, table=1).json()["tables"][0]["finished"]
    assert club.change("score", round=2, table=1, score=[2, 0]).json()["status"] == "playing"
    assert club.change("next_round", round=2).json()["status"] == "finished"
    assert club.change("undo_round", round=3).json()["status"] == "playing"
    told = club.change("next_round", round=2).json()
    after_restart = Person(start_server(database=database_url).url) if "postgres" in database_url else None
    server.site.events.loaded.clear()
    assert club.told(after_restart)["standings"] == told["standings"]
    assert len(rows_of(club.people[0].http.get(f"{club.api}?format=csv&rounds=true").content)) == 10
    assert club.change("rounds", rounds=3).json()["status"] == "playing"
    assert len(club.change("next_round", round=2).json()["earlier"]) == 2


def test_a_table_enters_its_own_score_and_a_different_entry_is_a_conflict(server):
    club = hall(server, "Ann, Bob, Cy, Di, Ed, Flo, Gil, Hal")
    ann, stranger = club.arrive("ann"), Person(server.url)
    tables = club.start()["tables"]
    assert club.told(ann)["me"] == 2 and len(club.told()["people"]) == 9
    own, other = sorted(tables, key=lambda table: 2 not in table["seats"])
    printed = f"{club.api.removeprefix('/api')}/print"
    cards = dict(re.findall(r"/tables/(\d+)\?key=(\w+)", club.people[0].http.get(printed).text))
    key = cards[str(own["number"])]
    assert key not in ann.http.get(printed).text + json.dumps(club.told(ann))

    def enter(person, score, table=own, **more):
        body = {"type": "score", "round": 1, "table": table["number"], "score": score, **more}
        reply = person.http.post(f"{club.api}/changes", json=body)
        told = reply.is_success and reply.json()["tables"][table["number"] - 1]
        return (told["score"], told["conflict"], len(told["entries"])) if told else reply.status_code

    by = next(number for number in own["seats"] if number != 2)
    assert [enter(ann, [4, 1], other), enter(stranger, [4, 1])] == [403, 403]
    assert enter(stranger, [4, 1], other, key=key, by=other["seats"][0]) == 403
    assert enter(stranger, [4, 1], key=key, by=by, seats=other["seats"]) == 409
    assert enter(ann, [4, 1]) == enter(ann, [4, 1]) == ([4, 1], False, 1)
    assert enter(stranger, [4, 1], key=key, by=by) == ([4, 1], False, 2)
    assert enter(stranger, [1, 4], key=key, by=by) == ([4, 1], True, 3)
    # The organiser's phone was offline, and had seen none of these.
    assert enter(club.people[0], [2, 2], seen=0) == enter(club.people[0], [2, 2], seen=0) == ([4, 1], True, 4)
    assert (
        enter(club.people[0], [1, 4], seen=4) == enter(club.people[0], [1, 4], seen=4) == ([1, 4], False, 5)
    )
    assert enter(ann, [4, 1]) == ([1, 4], False, 5), "sent again, after its reply was lost"
    told = club.told()["tables"][own["number"] - 1]
    assert [entry["by"] for entry in told["entries"]] == [2, by, by, 1, 1] and told["corrected"]


def test_a_list_is_shown_before_it_counts_and_pasting_it_again_adds_nobody(server):
    club = hall(server, "Ann & O'Neil", movement="pairs")
    text = "Sign-ups:\n1. ANN & O’Neil\n2. Cy & Mary\n3. Mary"
    preview = club.people[0].http.post(f"{club.api}/names", json={"text": text}).json()
    assert [(each["was"], each["is_double"]) for each in preview["people"]] == [
        *[("here", False)] * 2,
        ("new", False),
        *[("new", True)] * 2,
    ]
    assert preview["skipped"] == ["Sign-ups:"] and len(club.told()["people"]) == 3
    for _ in range(2):
        told = club.change("add_people", text=text).json()
        assert [each["partner"] for each in told["people"]] == [None, 3, 2, 5, 4, None]
    assert Person(server.url, "Mary").try_to_join(club.code).status_code == 409
    assert club.change("rename", number=6, name="Mary B").json()["people"][5]["name"] == "Mary B"
    crowd = "\n".join(f"{n}\tGuest {n}\tguest.number.{n}@{'a' * 60}.example.org" for n in range(196))
    assert [club.change("add_people", text=each).status_code for each in (crowd, "x" * 41, "1.")] == [
        409,
        422,
        422,
    ]
    club.change("presence", number=2, attending=False)
    club.change("add_people", text=crowd).raise_for_status()
    assert len(club.start()["tables"]) == 50


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"duplicate": True}, "'duplicate'"),
        ({"clock": 30}, "'clock'"),
        ({"rules": {"players": 6}}, "four at a table"),
        ({"rules": {"game": "bid", "players": 6, "packs": 2}}, "four at a table"),
        ({"bye": "median"}, "bye"),
        ({"split": [60, 50]}, "110%"),
    ],
)
def test_a_setting_that_cannot_work_says_why(server, plan, cause):
    body = {"title": "Friday", "rounds": 2, "cards": "real", **plan}
    response = Person(server.url).http.post("/api/events", json=body)
    assert response.status_code == 422 and cause in response.json()["message"]


@pytest.mark.parametrize(
    ("plan", "score", "loners", "status"),
    [
        ({"rules": {"game": "bid"}, "hands": 1}, [-4, 3], None, 200),
        ({"rules": {"game": "bid"}, "hands": 1}, [4, 2], None, 200),
        ({"rules": {"game": "bid"}, "hands": 1}, [4, 0], None, 422),
        ({}, [-1, 4], None, 422),
        ({}, [1, 0], None, 422),
        ({"minutes": 20}, [1, 0], None, 200),
        ({}, [8, 0], [2, 0, 1, 0], 422),
        ({"rules": {"loners": False}}, [4, 0], [1, 0, 0, 0], 422),
    ],
)
def test_the_rules_say_what_a_table_can_score(server, plan, score, loners, status):
    club = hall(server, "Ann, Bob, Cy, Di", **plan)
    club.start()
    assert club.change("score", round=1, table=1, score=score, loners=loners).status_code == status


def test_a_season_goes_from_cards_to_screens_and_a_guest_keeps_their_place_until_they_delete_it(server):
    club = hall(server, "Ann, Bob, Cy, Zelda", rounds=1)
    first = {row["name"]: row["points"] for row in finish(club)["standings"]}
    again(club, cards="screen")
    assert [each["status"] for each in club.told()["people"]] == ["organising", *["expected"] * 4]
    assert club.change("presence", number=2, attending=True).status_code == 409
    zelda = club.arrive("Zelda")
    club.start(), club.end_round(1)
    seats = club.told()["tables"][0]["seats"]
    told = club.change("correct", round=1, table=1, score=[0, 8] if seats.index(5) % 2 else [8, 0]).json()
    assert {row["name"]: row["points"] for row in told["season"]} == first | {"Zelda": first["Zelda"] + 8}
    assert club.change("settings", best=1).json()["season"][0]["points"] == 8

    again(club, cards="real")
    old, kept = zelda, Person(server.url, "Z")
    kept.create()
    old.sign_in(kept.new_key(), merge=True).raise_for_status()
    assert club.told(kept)["me"] == 5
    club.change("add_people", text="Ann, Bob, Cy, Zelda")
    assert [row["weeks"] for row in finish(club)["season"] if row["number"] == 5] == [3]
    assert all(each["standing"]["number"] == 5 for each in kept.get("/api/me/export")["events"])
    kept.http.delete("/api/me").raise_for_status()
    assert "Zelda" not in json.dumps(club.told())
    assert "Zelda" not in str(server.query(lambda connection: connection.execute(select(schema.log)).all()))


def test_the_role_never_passes_to_someone_with_no_browser(server):
    club = hall(server, "Ann, Bob, Cy, Di")
    assert club.change("organiser", number=2).status_code == 409
    eve = club.arrive("Eve")
    club.people[0].http.delete("/api/me").raise_for_status()
    assert club.told(eve)["is_organiser"]
    club.people[0] = eve
    club.start()
    eve.http.delete("/api/me").raise_for_status()
    assert "?key=" not in Person(server.url).http.get(f"{club.api.removeprefix('/api')}/print").text


def test_a_groups_season_knows_people_by_name_and_counts_their_best_evenings(server):
    family = Family(server.url, 2)
    keeper, member = family.people
    club = Club([server.url], 1)
    club.people, points = [keeper], []
    for settings, score in (({"best": 2}, (4, 1)), ({}, (2, 0)), ({}, (8, 0))):
        plan = {"title": "Friday", "rounds": 1, "hands": 2, "cards": "real", "group": family.id, **settings}
        club.api = f"/api/events/{keeper.http.post('/api/events', json=plan).json()['id']}"
        club.change("presence", number=2, attending=True).raise_for_status()
        club.change("add_people", text="Mary, Mary, Joe").raise_for_status()
        points.append({row["number"]: row["points"] for row in finish(club, score)["standings"]})
    told = member.get(f"/api/groups/{family.id}")
    assert told["best"] == 2 and {row["weeks"] for row in told["season"]} == {3}
    assert sorted(row["points"] for row in told["season"]) == sorted(
        sum(sorted(week[number] for week in points)[1:]) for number in points[0]
    )
    assert sum(row["byes"] for row in told["season"]) == 2


def test_a_progressive_on_screens_fills_its_seats_with_bots(server):
    club = Club([server.url], 7, movement="progressive", hands=1, break_seconds=3600)
    first, second = club.start()["tables"]
    club.end_round(1)
    for table in (1, 2):
        club.change("correct", round=1, table=table, score=[2, 0]).raise_for_status()
    told = club.change("skip_break", round=1).json()
    assert (
        set(told["tables"][0]["seats"]) == {*first["seats"][::2], *second["seats"][::2]} and not told["byes"]
    )
    assert club.change("add_people", text="Ann").status_code == 409
