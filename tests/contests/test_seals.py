"""Nobody is ranked on cards that we showed them first: every route to a game, in every contest."""

import json
import re
from contextlib import ExitStack
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from euchre_web.records import read_record
from euchre_web.web.app import create_app
from euchre_web.web.settings import Settings
from tests.clients import Person, play
from tests.contests.club import Club, play_table
from tests.contests.evenings import rows_of
from tests.contests.playing import accept, begin, challenge_from, daily, finish, set_time
from tests.servers import eventually

# FastAPI's listing of routes complains of those that take both GET and HEAD.
pytestmark = pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
CARD = re.compile(r"\b[9TJQKA][schd]\b")
ONES_OWN = ["/api/me/export", "/api/me/games", "/api/daily", "/history"]


@cache
def paths():
    """From the app itself, so that a new route is walked too."""
    with TemporaryDirectory() as folder:
        return create_app(Settings(database=f"sqlite:///{folder}/euchre.db")).openapi()["paths"]


def walk(person, prefix, *, hand=1, coach=True, **ids):
    """The reply of every route that reads from under this prefix, in each format."""
    found = [path for path, methods in paths().items() if prefix in path and "get" in methods]
    found = [path for path in found if coach or not path.endswith(("/review", "/why"))]
    assert found
    return {
        f"{path} as {format}": person.http.get(
            path.format(number=hand, **ids), params={"hand": hand, "index": 0, "format": format}
        )
        for path in found
        for format in ("json", "egn")
    }


def own_routes(person, game_id, **options):
    return {
        **walk(person, "/games/{game_id}", game_id=game_id, **options),
        **walk(person, "/api/tables/{table_id}", table_id=person.table_id),
        **{path: person.http.get(path).raise_for_status() for path in ONES_OWN},
    }


def telling(replies, pattern):
    return [route for route, reply in replies.items() if re.search(pattern, reply.text)]


def all_refused(replies):
    return all(reply.is_client_error for reply in replies.values()) and not telling(replies, CARD)


def secret_of(server, person):
    return server.site.hub.rooms[person.table_id].table.secret.hex()


def share(person):
    return person.http.post(f"{person.api}/share").raise_for_status().json()["url"].rpartition("/")[2]


def names_ranked(person, api):
    return [each["name"] for each in person.http.get(api).json()["tries"]]


def test_a_day_is_sealed_until_it_has_ended_in_every_zone_and_no_later_finish_is_ranked(server, monkeypatch):
    set_time(monkeypatch, "2027-01-10 23:50Z")
    ann, late, too_late = (begin(Person(server.url, name)) for name in ("Ann", "Late", "Too late"))
    secret = secret_of(server, finish(ann))
    assert secret not in json.dumps(ann.state)
    assert all_refused(walk(late, "/games/{game_id}", game_id=ann.game))

    set_time(monkeypatch, "2027-01-10 23:59:59-12:00")
    told = daily(late, date="2027-01-10")
    assert (told["hands"], told["club"], CARD.search(json.dumps(told))) == (None, None, None)
    assert daily(late)["open"] == {"date": "2027-01-10", "table_id": late.table_id}
    finish(late)
    assert telling(own_routes(ann, ann.game, coach=False), secret) == []
    assert [ann.http.post(f"{ann.api}/{what}").json()["code"] for what in ("share", "challenge")] == [
        "sealed"
    ] * 2

    set_time(monkeypatch, "2027-01-11 00:00-12:00")
    assert read_record(ann.http.get(f"{ann.api}/record").content).proof.secret == secret
    assert secret in ann.http.get("/api/me/export").text
    assert secret in too_late.http.get(f"/api/shared/{share(ann)}/replay").text
    told = daily(finish(too_late), date="2027-01-10")
    assert sorted(row["name"] for row in told["standings"]) == ["Ann", "Late"] and daily(late)["players"] == 0
    assert (told["players"], told["you"]["finished"], told["you"]["rank"]) == (2, True, None)
    assert [sum(hand["others"].values()) for hand in told["hands"]] == [2] * 8


def test_a_challenges_games_are_kept_from_someone_in_the_middle_of_a_try(server):
    ann, api = challenge_from(server)
    hao, slow = finish(accept(server, api)), accept(server, api, "Slow")
    with slow.sit() as seat:
        game_id = seat.state["table"]["game_id"]
    codes = [share(ann), share(hao)]
    for code, other in zip(codes, (ann, hao), strict=True):
        assert all_refused(walk(slow, "/shared/{code}", code=code))
        assert all_refused(walk(slow, "/games/{game_id}", game_id=other.game))
    assert not CARD.search(slow.http.get(api).text)
    own = own_routes(slow, game_id)
    assert telling(own, secret_of(server, ann)) == telling(own, CARD) == []
    assert slow.http.post(f"/api/games/{game_id}/practice", json={"hand": 1, "index": 0}).is_client_error

    finish(slow)
    assert all(slow.http.get(f"/api/shared/{code}/replay").is_success for code in codes)
    assert names_ranked(slow, api) == ["Hao", "Slow"]


def test_someone_who_saw_a_challenges_deals_first_may_play_them_and_is_not_ranked(server):
    ann, api = challenge_from(server)
    hao = finish(accept(server, api))
    known, stranger, watcher = (Person(server.url, name) for name in ("Known", "Stranger", "Watcher"))
    known.create()
    known.http.get(f"/api/shared/{share(ann)}/replay").raise_for_status()
    stranger.http.get(f"/shared/{share(hao)}").raise_for_status()
    stranger.http.get(f"/api/shared/{share(hao)}/replay").raise_for_status()
    for person in (known, stranger):
        told = finish(begin(person, api)).http.get(api).json()
        assert told["seen"] and told["comparison"]
    assert names_ranked(ann, api) == ["Hao"]

    ann.create(rules={"hands": 1})
    with ann.sit() as seat:
        watcher.http.post(f"/api/invites/{seat.state['table']['invite_code']}", json={"watch": True})
    finish(ann)
    known.http.get(f"/api/shared/{share(ann)}/replay").raise_for_status()
    api = ann.http.post(f"{ann.api}/challenge").json()["url"].replace("/challenge/", "/api/challenges/")
    for person in (watcher, known, hao):
        finish(begin(person, api))
    assert names_ranked(ann, api) == ["Hao"]


@pytest.fixture
def duplicate(server):
    """A duplicate round of two tables. The organiser's is first."""
    club = Club([server.url], 8, duplicate=True, rounds=1)
    club.start()
    return club, *sorted(club.tables(1), key=lambda table: club.people[0] not in table)


def test_a_duplicate_round_tells_no_card_and_no_score_of_a_faster_table(server, duplicate):
    club, slow, fast = duplicate

    def assert_no_scores():
        for person in (slow[0], Person(server.url)):
            told = club.told(person)
            assert [(table["score"], table["hands"]) for table in told["tables"]] == [(None, None)] * 2
            assert {(row["points"], row["against"], row["rank"]) for row in told["standings"]} == {(0, 0, 1)}
            assert {row["points"] for row in rows_of(person.http.get(f"{club.api}?format=csv").content)} == {
                "0"
            }
        match = slow[0].http.get(f"{club.api}?format=emn").json()
        assert match["games"] == [] and set(match["metadata"]["result"]["scores"].values()) == {0}
        assert slow[0].http.get("/api/me/export").json()["events"][0]["standing"]["points"] == 0

    with ExitStack() as stack:
        play(
            *(stack.enter_context(each.sit()) for each in fast),
            until=lambda state: state["hand"]["number"] == 2,
        )
    eventually(lambda: any(table["hand"] == 2 for table in club.told()["tables"]))
    assert_no_scores()
    final = play_table(fast)
    eventually(lambda: any(table["finished"] for table in club.told()["tables"]))
    assert_no_scores()

    game_id, secret = final["table"]["game_id"], secret_of(server, fast[0])
    assert all_refused(walk(slow[0], "/games/{game_id}", game_id=game_id))
    assert all_refused(walk(slow[0], "/api/tables/{table_id}", table_id=fast[0].table_id))
    assert telling(own_routes(fast[0], game_id, coach=False), secret) == []
    assert secret not in json.dumps([final, club.told(fast[0])])
    assert fast[0].http.post(f"/api/games/{game_id}/share").json()["code"] == "sealed"
    code = club.change("hand_back", number=club.told(fast[0])["me"]).json()["code"]
    assert Person(server.url).try_to_join(code).json()["code"] == "sealed"
    play_table(slow)
    assert final["score"] in [table["score"] for table in club.finished()["tables"]]
    assert fast[0].http.post(f"/api/games/{game_id}/share").is_success
    assert secret in fast[0].http.get("/api/me/export").text


@pytest.mark.parametrize("how", ["ended", "left"])
def test_a_duplicate_table_that_is_given_up_is_shown_no_hand_before_the_others_have_played(duplicate, how):
    club, playing, given_up = duplicate
    number = next(t["number"] for t in club.told()["tables"] if club.told(given_up[0])["me"] in t["seats"])
    with given_up[0].sit() as seat:
        game_id = seat.state["table"]["game_id"]
    if how == "ended":
        club.change("end_table", round=1, table=number).raise_for_status()
        with given_up[0].sit() as seat:
            assert (seat.state["hand"]["number"], seat.state["results"]) == (1, [])
    for person in given_up if how == "left" else ():
        club.change("attend", by=person, attending=False).raise_for_status()
    assert club.told()["tables"][number - 1]["finished"]
    for hand in (1, 2):
        assert telling(own_routes(given_up[0], game_id, hand=hand), CARD) == []
    practice = given_up[0].http.post(f"/api/games/{game_id}/practice", json={"hand": 2, "index": 0})
    assert practice.is_client_error

    play_table(playing)
    assert [len(table["hands"]) for table in club.finished()["tables"]] == [2, 2]
    assert len(given_up[0].http.get(f"/api/games/{game_id}/record").json()["hands"]) == 2


def test_a_link_to_a_place_is_no_way_to_another_seats_cards(server, duplicate):
    club, own, other = duplicate
    organiser, second_browser = club.people[0], Person(server.url)

    def link_to(person):
        return club.change("hand_back", number=club.told(person)["me"]).json()["code"]

    code = link_to(other[0])
    with other[0].sit():
        assert second_browser.try_to_join(code).status_code == 409, "its player is there"
    for each in (code, link_to(own[1])):
        assert organiser.try_to_join(each).json()["code"] in ("sealed", "illegal")
    # Nor by giving up one's own place first.
    Person(server.url).try_to_join(link_to(own[2])).raise_for_status()
    eventually(lambda: own[2].try_to_join(code).json()["code"] == "sealed")
    assert organiser.try_to_join(code).json()["code"] == "sealed"
    assert second_browser.try_to_join(code).is_success
