"""Two players do things at random, apart and together, and are then merged."""

import random

import pytest

from tests.clients import Person
from tests.coached import events_of
from tests.contests.club import play_table
from tests.contests.playing import begin, daily, finish, set_time
from tests.groups.family import Family
from tests.servers import eventually


class Lives:
    """`one` and `other` are one person's two browsers. `friend` is somebody else."""

    def __init__(self, server, rng, monkeypatch):
        self.rng, self.monkeypatch, self.day = rng, monkeypatch, 1
        set_time(monkeypatch, "2031-03-01T12:00Z")
        self.family = Family(server.url, 3)
        self.one, self.other, self.friend = self.family.people
        self.first_tries, self.seats, self.organised, self.links = {}, {}, {}, []
        self.group_games, self.lessons, self.seconds = 0, {}, 0

    def live(self, steps):
        kinds = [
            self.alone,
            self.together,
            self.unfinished,
            self.daily_deals,
            self.daily_deals,
            self.next_day,
        ]
        kinds += [self.in_the_group, self.host_an_event, self.learn, self.challenge]
        for kind in [*kinds, *self.rng.choices(kinds, k=steps)]:
            self.seconds += 1
            set_time(self.monkeypatch, f"2031-03-{self.day:02}T12:00:{self.seconds:02}Z")
            kind(*self.rng.sample([self.one, self.other], 2))

    def alone(self, me, _):
        me.create(level="casual", rules={"hands": 1})
        finish(me)
        self.links.append(me.http.post(f"{me.api}/share").raise_for_status().json()["url"])

    def together(self, me, twin):
        twin.join(me.create(level="casual", rules={"hands": 1})["invite_code"])
        play_table([me, twin])

    def unfinished(self, me, twin):
        code = me.create(start=False)["invite_code"]
        self.seats[me.table_id] = {me: 0, **({twin: twin.join(code)} if self.rng.random() < 0.5 else {})}

    def daily_deals(self, me, _):
        if daily(me)["you"] is None:
            finish(begin(me))
            self.first_tries.setdefault(daily(me)["date"], daily(me)["you"]["margin"])

    def next_day(self, *_):
        self.day += 1

    def in_the_group(self, me, twin):
        company = self.rng.choice([[twin], [self.friend], [twin, self.friend]])
        self.family.play(me, *company)
        self.group_games += self.friend in company

    def host_an_event(self, me, twin):
        plan = {"title": "Friday", "rounds": 1, "hands": 1, "group": self.family.id}
        made = me.http.post("/api/events", json=plan).raise_for_status().json()
        api = f"/api/events/{made['id']}"
        self.rng.choice([twin, self.friend]).try_to_join(made["invite_code"]).raise_for_status()
        me.http.post(f"{api}/start").raise_for_status()
        me.http.post(f"{api}/changes", json={"type": "end_table", "round": 1, "table": 1}).raise_for_status()
        eventually(lambda: me.get(api)["status"] == "finished")
        told = {each: each.get(api) for each in (me, twin)}
        points = {row["number"]: row["points"] for row in told[me]["standings"] if row["played"]}
        self.organised[api] = {each: points[its["me"]] for each, its in told.items() if its["me"] in points}

    def learn(self, me, _):
        self.lessons[lesson := f"lesson {self.seconds}"] = True
        done = me.get("/api/me/settings").get("lessons", {})
        me.http.put("/api/me/settings", json={"lessons": {**done, lesson: True}}).raise_for_status()

    def challenge(self, me, twin):
        self.alone(me, twin)
        url = me.http.post(f"{me.api}/challenge").raise_for_status().json()["url"]
        finish(begin(twin, url.replace("/challenge/", "/api/challenges/")))
        self.links.append(url)


def history(person):
    return {game["id"]: game for game in person.get("/api/me/games")["games"]}


@pytest.mark.parametrize(
    ("seed", "database"), [(1, "database_url"), (2, "database_url"), (3, "postgres_url")]
)
def test_a_merge_loses_nothing_and_doubles_nothing(start_server, request, monkeypatch, seed, database):
    server = start_server(database=request.getfixturevalue(database), rate_limits=False)
    lives = Lives(server, random.Random(seed), monkeypatch)
    lives.live(6)
    one, other, family = lives.one, lives.other, lives.family
    games, friends = {**history(other), **history(one)}, history(lives.friend).keys()
    friends_record = next(row for row in family.told()["standings"] if row["number"] == 3)
    kept, folded = lives.rng.sample([one, other], 2)

    assert folded.sign_in(kept.new_key(), merge=True).status_code == 204

    for restarted in (False, True):
        if restarted:
            server.stop()
            start_server(database=server.site.settings.database, port=server.port, rate_limits=False)
        for person in (kept, folded):
            assert sorted(game["id"] for game in person.get("/api/me/games")["games"]) == sorted(games)
        assert history(lives.friend).keys() == friends
        for game_id, game in games.items():
            assert not game["statistics"] or folded.http.get(f"/api/games/{game_id}/record").is_success
        for table_id, seats in lives.seats.items():
            folded.table_id = table_id
            with folded.sit() as seat:
                assert seat.state["seat"] == seats.get(kept, seats.get(folded))
                assert sum("bot" not in each for each in seat.state["table"]["seats"]) == 1
        for date, margin in lives.first_tries.items():
            told = daily(folded, date=date)
            assert (told["players"], told["you"]["margin"]) == (1, margin)
        assert [Person(server.url).http.get(url).status_code for url in lives.links] == [200] * len(
            lives.links
        )
        assert all(folded.get(api)["is_organiser"] for api in lives.organised)
        assert folded.get("/api/me/settings")["lessons"] == lives.lessons
        told = family.told(folded)
        assert told["keeper"] == told["me"] and len(told["members"]) == 2
        assert [row["played"] for row in told["standings"]] == [lives.group_games] * 2
        assert next(row for row in told["standings"] if row["number"] == 3)["won"] == friends_record["won"]
        [mine] = (row for row in told["season"] if row["number"] == told["me"])
        assert mine["weeks"] == len(lives.organised)
        assert mine["points"] == sum(each.get(kept, each.get(folded)) for each in lives.organised.values())
        assert len(folded.get("/api/me/devices")["devices"]) == 2


def test_a_streak_is_made_of_both_players_days_and_a_review_is_kept(server, monkeypatch):
    ann, phone = Person(server.url), Person(server.url)
    for day, person in enumerate((ann, phone, ann), 1):
        set_time(monkeypatch, f"2031-03-0{day}T12:00Z")
        finish(begin(person))
    review = events_of(phone, phone.api)[-1]
    accuracy = history(phone)[phone.game]["accuracy"]
    assert daily(ann)["streak"] == 1 and accuracy is not None
    phone.sign_in(ann.new_key(), merge=True).raise_for_status()
    assert daily(ann)["streak"] == 3 and history(ann)[phone.game]["accuracy"] == accuracy
    assert events_of(ann, phone.api)[-1] == review
