"""Tables for six, and Bid Euchre in each kind of table."""

from contextlib import ExitStack

from euchre_web.engine.rules import all_presets
from euchre_web.records import read_record, to_bytes
from tests.clients import Person, legal_in, play
from tests.contests.club import Club
from tests.groups.family import Family
from tests.servers import server_process
from tests.web.evening import names
from tests.web.test_watching import Time

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def lobby(url, count, **rules):
    host, *guests = people = [Person(url, name) for name in NAMES[:count]]
    code = host.create(rules=rules, start=False)["invite_code"]
    return people, code, [guest.join(code) for guest in guests]


def started(stack, people):
    seats = [stack.enter_context(person.sit()) for person in people]
    seats[0].send("start")
    for seat in seats:
        seat.until(lambda state: state["hand"])
    return seats


def test_six_people_finish_a_game_across_a_restart(database_url):
    with server_process(database_url, rate_limits="off") as server, ExitStack() as stack:
        people, _, _ = lobby(server.url, 6, **all_presets()["six_handed_bid"], hands=2, kitty=True)
        seats = started(stack, people)
        next(seat for seat in seats if seat.state["hand"]["legal"]).act("bid moon l")
        play(*seats, until=lambda state: state["hand"]["history"][-1].startswith("give"))
        before = [seat.state["hand"] for seat in seats]
        server.kill()
    with server_process(database_url, port=server.port, rate_limits="off"), ExitStack() as stack:
        seats = [stack.enter_context(person.sit()) for person in people]
        assert [seat.state["hand"] for seat in seats] == before and before[0]["phase"] == "give"
        final = play(*seats)
        record = read_record(to_bytes(people[5].record()))
        figures = [person.get("/api/me/games")["games"][0]["statistics"] for person in people]
    assert (list(record.game.score), record.game.is_over) == (final["score"], True) and record.proof.secret
    assert sorted(record.players) == sorted(NAMES) and min(final["score"]) < 0
    assert [sum(each[key] for each in figures) for key in ("won", "calls", "loners")] == [3, 2, 1]


def test_guests_keep_the_sides_level_and_a_seventh_takes_a_losers_seat(server):
    people, code, seats_given = lobby(server.url, 6, players=6, target=1)
    assert seats_given == [2, 1, 3, 4, 5]
    seventh = Person(server.url, "Gil")
    assert seventh.try_to_join(code).json()["code"] == "full"
    seventh.table_id = seventh.http.post(f"/api/invites/{code}", json={"name": "Gil", "watch": True}).json()[
        "id"
    ]
    with ExitStack() as stack:
        watcher = stack.enter_context(seventh.sit())
        watcher.send("wait", waiting=True)
        watcher.until(lambda state: state["table"]["watchers"][0]["waiting"])
        seats = started(stack, people)
        final = play(*seats)
        seats[0].send("rematch")
        state = watcher.until(lambda state: state["seat"] is not None)
    assert state["seat"] % 2 != final["winner"] and len(state["table"]["watchers"]) == 1


def test_partners_stay_partners_between_four_seats_and_six(server):
    people, _, _ = lobby(server.url, 2)
    with people[0].sit() as ann:
        ann.send("options", rules={"players": 6})
        assert names(ann.until(lambda state: len(names(state)) == 6))[:3] == ["Ann", None, "Bo"]
        ann.send("swap_seats", seats=[2, 4])
        ann.send("options", rules={})
        assert names(ann.until(lambda state: len(names(state)) == 4)) == ["Ann", None, "Bo", None]


def test_a_table_without_the_tracker_counts_no_cards(server):
    people, _, _ = lobby(server.url, 4, game="bid", packs=2)
    with ExitStack() as stack:
        seats = started(stack, people)
        assert play(*seats, until=lambda state: state["hand"]["trick"])["hand"]["unseen"]
        seats[0].send("options", tracker=False)
        assert "unseen" not in seats[0].until(lambda state: not state["hand"]["tracker"])["hand"]


def test_a_group_of_six_keeps_its_standings(server):
    family = Family(server.url, 6, rules=all_presets()["six_handed_bid"] | {"target": 1})
    final, seats = family.play(*family.people)
    won = {each["number"]: each["won"] for each in family.told()["standings"]}
    assert won == {number: int(seat % 2 == final["winner"]) for number, seat in enumerate(seats, 1)}


def test_an_event_adds_up_negative_scores(server):
    club = Club([server.url], 4, rounds=1, hands=1, rules={"game": "bid", "packs": 2, "min_bid": 12})
    club.start()
    (final,) = club.play_round(1)
    points = {each["name"]: each["points"] for each in club.finished()["standings"]}
    assert points == {person.name: person.points for person in club.people} and min(final["score"]) == -12


def test_when_the_clock_runs_out_a_bot_makes_one_bid(server):
    clock, ann = Time(server), Person(server.url, "Ann")
    ann.create(clock=120, rules=all_presets()["six_handed_bid"])
    with ann.sit() as seat:
        before = seat.until_turn()
        clock.ahead += 200
        after = seat.until(lambda state: state["version"] > before["version"])
    assert after["hand"]["history"][-1] in legal_in(before) and after["hand"]["actors"][-1] == 0
