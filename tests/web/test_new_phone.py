"""Someone whose place was handed to a new phone is one person: in their export, and when they are deleted."""

import pytest
from sqlalchemy import select

from euchre_web.store import schema
from tests.clients import Person, play
from tests.contests.club import Club, play_table
from tests.web.evening import Evening


def all_stored(server):
    def dump(connection):
        return str([connection.execute(select(table)).all() for table in schema.metadata.tables.values()])

    return server.query(dump)


def games_in_export(person):
    return [game for table in person.http.get("/api/me/export").json()["tables"] for game in table["games"]]


@pytest.mark.parametrize("deleting", ["new", "both"])
def test_in_an_event(start_server, any_database, deleting):
    server = start_server(database=any_database)
    club = Club([server.url], 1, hands=1, break_seconds=3600)
    old = club.arrive("Zebediah")
    club.change("rename", by=old, name="Zebedee")
    club.start()
    club.play_round(1)
    new = Person(server.url, "Zeb afresh")
    new.try_to_join(club.code)
    new.name = None
    assert new.try_to_join(club.change("hand_back", number=2).json()["code"]).is_success
    while club.told()["next_round_in"] is None:
        pass
    club.change("skip_break", round=1)
    for table in club.tables(2, [club.people[0], new]):
        play_table(table)
    club.finished()

    played = [each["game_id"] for each in club.told(new)["games"]]
    assert [new.http.get(f"/games/{game}").status_code for game in played] == [200, 200]
    assert sorted(game["id"] for game in games_in_export(new)) == sorted(played)
    assert not any("covered" in hand for game in games_in_export(new) for hand in game["record"]["hands"])
    assert new.http.get("/api/me/export").json()["events"][0]["names"] == [
        "Zebediah",
        "Zebedee",
        "Zeb afresh",
    ]

    for phone in (new, old) if deleting == "both" else (new,):
        assert phone.http.delete("/api/me").status_code == 204
    others = [club.api, f"{club.api}?format=emn", "/api/me/export", "/history"]
    assert not any("Zeb" in club.people[0].http.get(path).text for path in others)
    assert all_stored(server).count("Zeb") == (deleting == "new"), "only the old phone's own name is left"


def test_at_a_table(server):
    evening = Evening(server, rules={"target": 1})
    old, new = evening.guest("Zebediah"), Person(server.url)
    with evening.ann.sit() as ann:
        with old.sit() as seat:
            seat.send("chat", text="Zebra")
            game = play(ann, seat)["table"]["game_id"]
        ann.until(lambda state: state["table"]["seats"][2]["away"])
        ann.send("offer_seat", seat=2)
        new.join(ann.next_of("seat_offer")["code"])
    assert new.http.get(f"/api/games/{game}/replay").json()["seat"] == 2
    assert new.http.get("/api/me/export").json()["tables"][0]["chat"] == ["Zebra"]
    new.http.delete("/api/me")
    assert all_stored(server).count("Zeb") == 1, "only the old phone's own name is left"
    assert evening.ann.record()["players"][2] == "Player 2", "by number, as on the page"
