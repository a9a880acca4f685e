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
