"""The daily deals: the same for everyone, one try, and sealed until the day closes."""

from tests.clients import Person, play
from tests.contests.playing import begin, daily, finish, set_time


def test_the_same_play_gives_the_same_result_after_a_restart_and_on_another_server(
    start_server, any_database, monkeypatch
):
    set_time(monkeypatch, "2027-01-10 12:00Z")
    first = start_server(database=any_database)
    ann = finish(begin(Person(first.url, "Ann")))
    if any_database.startswith("sqlite"):
        first.stop()
    set_time(monkeypatch, "2027-01-10 12:00:01Z")
    second = start_server(database=any_database)
    hao = finish(begin(Person(second.url, "Hao")))
    assert hao.state["results"] == ann.state["results"] and len(hao.state["results"]) == 8
    told, margin = daily(hao), hao.state["score"][0] - hao.state["score"][1]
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
    with begin(ann, status=200).sit() as seat:
        assert (ann.table_id, seat.state["hand"]) == (table_id, before["hand"])
        play(seat)
        assert seat.refused("rematch") == "stale"
    assert begin(ann, status=200).table_id == table_id


def test_the_day_is_the_players_own_and_a_date_has_the_same_deals_in_every_zone(server, monkeypatch):
    ohio, shanghai = {"time_zone": "America/New_York"}, {"time_zone": "Asia/Shanghai"}
    set_time(monkeypatch, "2027-01-10 09:00+08:00")
    hao = finish(begin(Person(server.url, "Hao"), **shanghai))
    ann = finish(begin(Person(server.url, "Ann"), **ohio))
    assert [daily(ann, **zone)["today"] for zone in (ohio, shanghai, {})] == [
        "2027-01-09",
        *["2027-01-10"] * 2,
    ]
    assert daily(ann, **ohio)["seconds_left"] == 4 * 3600

    # Her evening is the next day in UTC.
    set_time(monkeypatch, "2027-01-10 21:00-05:00")
    assert finish(begin(ann, **ohio)).state["table"]["commitment"] == hao.state["table"]["commitment"]
    assert (daily(ann, **ohio)["streak"], daily(ann, **ohio)["players"]) == (2, 2)
    assert hao.table_id == begin(hao, status=200, **ohio).table_id, "another zone is no second try"


def test_a_time_zone_must_be_one(server):
    http = Person(server.url).http
    for name in ("Mars/Olympus", "", "../UTC", "America", "a\0b", "x" * 300):
        zone = {"time_zone": name}
        for reply in (http.get("/api/daily", params=zone), http.post("/api/daily", json=zone)):
            assert reply.status_code == 422 and "IANA" in reply.json()["message"]
    assert not http.cookies


def test_an_address_that_is_no_date_is_refused_in_plain_words(server):
    http = Person(server.url).http
    page, reply = http.get("/daily/nope", headers={"Accept": "text/html"}), http.get("/api/daily?date=nope")
    assert (page.status_code, reply.status_code) == (404, 422)
    assert all(
        "That is not a date" in each.text and "Input should" not in each.text for each in (page, reply)
    )


def test_a_day_on_which_the_clocks_change_is_one_day_of_a_streak(start_server, monkeypatch):
    server = start_server(time_zone="America/Detroit")
    for start, end, hours in (
        ("2027-11-07 00:00-04:00", "2027-11-07 23:59:59-05:00", 25),
        ("2027-03-14 00:00-05:00", "2027-03-14 23:59:59-04:00", 23),
    ):
        set_time(monkeypatch, start)
        ann = begin(Person(server.url))
        assert daily(ann)["seconds_left"] == hours * 3600
        set_time(monkeypatch, end)
        assert ann.table_id == begin(ann, status=200).table_id and daily(ann)["seconds_left"] == 1
    first = finish(ann).state["table"]
    set_time(monkeypatch, "2027-03-15 00:00-04:00")
    assert daily(ann)["streak"] == 1
    second = finish(begin(ann)).state["table"]
    assert daily(ann)["streak"] == 2 and all(first[key] != second[key] for key in ("id", "commitment"))
    set_time(monkeypatch, "2027-03-17 00:00-04:00")
    assert daily(ann)["streak"] == 0


def test_a_try_is_exported_and_deleted(server):
    ann = finish(begin(Person(server.url, "Ann")))
    assert ann.http.get("/api/me/export").json()["tables"][0]["games"][0]["contest"].startswith("daily/")
    ann.http.delete("/api/me")
    assert daily(Person(server.url))["standings"] == []
