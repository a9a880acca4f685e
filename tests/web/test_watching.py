"""Watchers, their line for a seat, the clock, and open tables."""

import re
import time

import pytest
from websockets.exceptions import ConnectionClosed

from euchre_web.tables import watching
from tests.clients import Person, play
from tests.servers import eventually
from tests.web.evening import Evening, names, news_of


def watcher(evening, name):
    person = Person(evening.server.url, name)
    response = person.http.post(f"/api/invites/{evening.code}", json={"name": name, "watch": True})
    person.table_id, person.answer = evening.ann.table_id, response
    return person


def done(seat, type, /, **fields):
    seat.send(type, id=(message_id := str(len(seat.log))), **fields)
    assert seat.next_of("ack")["id"] == message_id
    return seat.state


def line_in(state):
    return [(each["name"], each["waiting"]) for each in state["table"]["watchers"]]


def test_a_watcher_sees_only_what_every_seat_knows_and_can_chat(server):
    evening = Evening(server, rules={"target": 4, "going_under": True})
    zed = watcher(evening, "Zed")
    assert zed.answer.json() == {"id": evening.ann.table_id, "seat": None}
    with evening.ann.sit() as ann, zed.sit() as seat:
        for kind, fields in (("act", {"action": "pass"}), ("hint", {}), ("undo", {}), ("rematch", {})):
            assert seat.refused(kind, version=1, **fields) == "not_seated"
        done(seat, "chat", text="hello")
        play(ann)
        seat.until(lambda state: state["status"] == "finished")
    assert ("chat", "Zed", "hello") in news_of(ann)
    for state in (each for each in seat.log if each["type"] == "state"):
        hand = state["hand"]
        shown = {hand["up_card"], *(action[5:] for action in hand["history"] if action.startswith("play"))}
        rest = {**state, "previous": None, "hand": {**hand, "rank_order": None, "tracker": None}}
        assert set(re.findall(r"\b[9TJQKA][schd]\b", str(rest))) <= shown
        assert (state["seat"], hand["cards"], hand["legal"]) == (None, [], [])
        assert "mine" not in (hand["tracker"] or {}).values()
    assert zed.record()["code"] == "not_seated"


def test_a_watcher_takes_over_from_a_bot(server):
    evening = Evening(server)
    with watcher(evening, "Zed").sit() as zed:
        assert zed.refused("sit", seat=0) == "full"
        state = done(zed, "sit", seat=3)
    assert (state["seat"], len(state["hand"]["cards"]), line_in(state)) == (3, 5, [])


@pytest.mark.parametrize("rotation", ["losers", "everyone", "off"])
def test_at_a_rematch_room_is_made_for_those_who_wait(server, rotation):
    evening = Evening(server, rules={"target": 1}, rotation=rotation)
    people = [evening.ann, *map(evening.guest, ("Hao", "Bo", "Mei")), *(watcher(evening, n) for n in "XYZ")]
    assert Person(server.url).try_to_join(evening.code).status_code == 409
    seats = [person.sit() for person in people]
    for waiting in (seats[5], seats[4]):
        state = done(waiting, "wait", waiting=True)
    assert line_in(state) == [("Y", True), ("X", True), ("Z", False)]
    final = play(*seats[:4])
    yielding = {"losers": [["Bo", "Mei"], ["Ann", "Hao"]][final["winner"]], "everyone": ["Ann", "Hao"]}
    state = done(seats[2], "rematch")
    waiting = yielding.get(rotation, ["Y", "X"])
    assert line_in(state) == [*((name, True) for name in waiting), ("Z", False)]
    assert set(names(state)) == {"Ann", "Hao", "Bo", "Mei", "X", "Y"} - set(waiting)
    assert state["table"]["host"] is not None
    for person, seat in zip(people, seats, strict=True):
        with seat:
            hand = seat.until(lambda seen: seen["version"] >= state["version"])["hand"]
        assert bool(hand["cards"]) == (person.name in names(state))


def test_the_host_removes_watchers_or_closes_the_table_and_their_number_is_limited(server, monkeypatch):
    monkeypatch.setattr(watching, "MOST_WATCHERS", 2)
    evening = Evening(server)
    first, second = watcher(evening, "X"), watcher(evening, "Y")
    with evening.ann.sit() as ann, first.sit() as x, second.sit() as y:
        assert watcher(evening, "Z").answer.status_code == 409
        done(ann, "remove_watcher", who=2)
        assert (
            first.http.post(f"/api/invites/{evening.code}", json={"watch": True}).json()["code"] == "removed"
        )
        done(ann, "options", watchers=False)
        for seat in (x, y):
            with pytest.raises(ConnectionClosed):
                seat.until(lambda _: False)
    assert watcher(evening, "Z").answer.status_code == 403


class Time:
    """Moves a server's tables' clock on."""

    def __init__(self, server):
        self.server, self.ahead = server, 0
        object.__setattr__(server.site.hub.services.timing, "clock", self)

    def __call__(self):
        return time.monotonic() + self.ahead


def test_when_the_clock_runs_out_a_bot_makes_one_move_marked_as_covered(server):
    clock = Time(server)
    evening = Evening(server, clock=120, rules={"target": 1})
    clock.ahead += 1000
    with evening.ann.sit() as ann:
        assert ann.refused("options", clock=5) == "bad_message"
        assert ann.state["version"] == 1 and 110 < ann.state["clock"] <= 130, "with nobody there it waited"
        clock.ahead += 135
        ann.until(lambda state: state["version"] > 1)
        assert ("timed_out", "Ann", None) in news_of(ann)
        assert ann.until_turn()["clock"] > 120, "the bots' moves are still to be shown"
        play(ann)
    assert evening.ann.record()["hands"][0]["covered"] == [0]


def test_time_in_which_the_database_was_down_is_not_counted(server):
    clock = Time(server)
    with Evening(server, clock=120).ann.sit() as ann:
        server.site.database.failed_at = clock() + 500
        clock.ahead += 500
        state = ann.next_of("state")
    assert state["version"] == 1 and state["clock"] > 100


def test_open_tables_are_off_unless_the_server_turns_them_on(server):
    evening = Evening(server)
    with evening.ann.sit() as ann:
        assert ann.refused("options", listed=True) == "illegal"
    assert Person(server.url).http.post(f"/api/open-tables/{evening.ann.table_id}").status_code == 404


def test_an_open_table_has_a_clock_and_strangers_have_only_phrases(start_server):
    server = start_server(open_tables=True)
    evening, private, stranger = (
        Evening(server, listed=True, start=False),
        Evening(server),
        Person(server.url),
    )

    def listed():
        return [
            (each["people"], each["free"]) for each in stranger.http.get("/api/open-tables").json()["tables"]
        ]

    assert listed() == [], "nobody is at it"
    assert stranger.http.post(f"/api/open-tables/{private.ann.table_id}").status_code == 404
    with evening.ann.sit() as ann:
        assert (listed(), ann.state["table"]["options"]["clock"]) == ([(["Ann"], 3)], 30)
        assert ann.refused("options", clock=0) == "illegal"
        stranger.table_id = stranger.http.post(f"/api/open-tables/{evening.ann.table_id}").json()["id"]
        done(ann, "options", listed=False)
        eventually(lambda: not listed())
        with stranger.sit() as seat:
            assert seat.refused("chat", text="hi") == "illegal"
            done(seat, "phrase", phrase="hello")


def test_a_watcher_can_take_a_seat_by_its_link_or_by_saying_who_they_are(server):
    evening = Evening(server)
    evening.guest("Hao")
    zed = watcher(evening, "Zed")
    assert 'data-claim="2"' in zed.http.get(f"/join/{evening.code}").text
    with evening.ann.sit() as ann:
        ann.send("offer_seat", seat=2)
        code = ann.next_of("seat_offer")["code"]
        assert "gives you your seat back" in zed.http.get(f"/join/{code}").text
        assert zed.join(code) == 2
        assert line_in(ann.until(lambda state: names(state)[2] == "Zed")) == []


def test_the_line_holds_against_a_newcomer_and_a_later_watcher_and_is_seated_at_the_start(server):
    evening = Evening(server, rules={"players": 2}, start=False)
    server.deals = []
    with evening.ann.sit() as ann, watcher(evening, "X").sit() as x, watcher(evening, "Y").sit() as y:
        done(x, "wait", waiting=True)
        newcomer = Person(server.url).try_to_join(evening.code)
        assert (newcomer.status_code, y.refused("sit", seat=1)) == (409, "full")
        assert (x.state["open_seats"], y.state["open_seats"]) == ([1], [])
        assert names(done(ann, "start")) == ["Ann", "X"]


def test_a_player_who_left_and_watches_is_offered_only_their_own_seat(server):
    evening = Evening(server)
    hao = evening.guest("Hao")
    hao.http.delete(f"/api/tables/{hao.table_id}/seat")
    hao.http.post(f"/api/invites/{evening.code}", json={"watch": True})
    with hao.sit() as back, watcher(evening, "Zed").sit() as zed:
        assert (back.state["open_seats"], zed.state["open_seats"]) == ([2], [1, 2, 3])
        assert done(back, "sit", seat=2)["seat"] == 2


def test_a_watched_table_is_on_the_home_page_until_it_is_left(server):
    zed = watcher(Evening(server), "Zed")
    assert zed.table_id in zed.http.get("/").text
    zed.http.delete(f"/api/tables/{zed.table_id}/seat")
    assert zed.table_id not in zed.http.get("/").text


def test_someone_who_had_to_stand_stays_at_a_closed_table_and_every_change_is_announced(server):
    evening = Evening(server, watchers=False, start=False)
    with evening.ann.sit() as ann, evening.guest("Hao").sit(), evening.guest("Bo").sit():
        done(ann, "options", rules={"players": 2})
        assert line_in(done(ann, "options", clock=20, level="casual")) == [("Bo", True)]
    told = [(kind, text) for kind, _, text in news_of(ann) if kind not in ("joined", "stood")]
    assert told == [("rules", None), ("clock", "20"), ("level", "casual")]


@pytest.mark.parametrize("rotation", ["losers", "everyone"])
def test_at_a_rotation_an_absent_player_makes_room_before_a_present_one(start_server, rotation):
    server = start_server(cover_away_seconds=0)
    evening = Evening(server, rules={"target": 1}, rotation=rotation)
    hao, bo, _ = map(evening.guest, ("Hao", "Bo", "Mei"))
    with evening.ann.sit() as ann, hao.sit() as second, bo.sit() as third, watcher(evening, "X").sit() as x:
        done(x, "wait", waiting=True)
        done(ann, "cover", seat=3)
        play(ann, second, third)
        assert names(done(ann, "rematch")) == ["Ann", "Bo", "Hao", "X"]
