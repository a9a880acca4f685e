"""Plays a little of everything into a database that every later release must open.

    python -m scripts.make_release_fixture

Writes tests/store/releases/VERSION.db, and beside it what its players were shown. Run it once for a release.
"""

import json
import tempfile

from euchre_web import __version__
from euchre_web.store.backups import back_up
from tests.clients import Person, play
from tests.contests.club import Club, play_table
from tests.groups.family import Family
from tests.servers import ThreadServer
from tests.store.checks import RELEASES

PASSING = ("url", "invite_url", "today", "seconds_left", "streak", "year", "years", "round_seconds")
VARIANTS = (
    {"players": 3, "deck": 32, "joker": True, "going_under": True},
    {"game": "bid", "players": 6, "packs": 2, "kitty": True, "low_no_trump": True},
)


def shown_to(person):
    with person.sit() as seat:
        return {"cookie": person.cookie, "table_id": person.table_id, "state": seat.state}


def lasting(answer):
    """Without what depends on the day, or on the server's address."""
    return {key: value for key, value in answer.items() if key not in PASSING}


def play_contests(url, ann):
    """Gives the routes that tell of them."""
    table_id, friend = ann.table_id, Person(url, "Eve")
    ann.table_id = ann.http.post("/api/daily").json()["id"]
    play_table([ann])
    ann.create(level="casual")
    with ann.sit() as seat:
        # Its first card, after which the hand is sure to come round to it again.
        play(seat, until=lambda state: state["hand"]["phase"] == "play" and len(state["hand"]["cards"]) == 5)
        seat.act()
        seat.send("undo", version=seat.until_turn()["version"], id="undo")
        seat.next_of("ack")
        game_id = play(seat)["table"]["game_id"]
    challenge = ann.http.post(f"/api/games/{game_id}/challenge").json()["url"].rpartition("/")[2]
    friend.table_id = friend.http.post(f"/api/challenges/{challenge}").json()["id"]
    play_table([friend])
    puzzle = ann.http.get("/api/puzzles/next").json()
    ann.http.post(f"/api/puzzles/{puzzle['id']}", json={"action": puzzle["legal"][0]}).raise_for_status()
    club = Club([url], 4, duplicate=True)
    ann.try_to_join(club.code).raise_for_status()
    club.people.append(ann)
    club.start()
    for number in (1, 2):
        club.play_round(number)
    club.finished()
    club.change("correct", round=1, table=1, score=[3, 0]).raise_for_status()
    ann.table_id = table_id
    day = ann.http.get("/api/daily").json()["date"]
    return f"/api/daily?date={day}", f"/api/challenges/{challenge}", club.api


def play_in_a_hall(url, ann):
    """A group with a game, and an evening of it with real cards. Gives the routes that tell of them."""
    table_id, family = ann.table_id, Family(url, 2, call_url="https://meet.example.org/sunday")
    ann.try_to_join(family.code).raise_for_status()
    family.play(family.people[0], ann)
    plan = {
        "title": "Hall",
        "cards": "real",
        "rounds": 2,
        "hands": 4,
        "count_loners": True,
        "group": family.id,
    }
    api = f"/api/events/{ann.http.post('/api/events', json=plan).raise_for_status().json()['id']}"

    def change(kind, **fields):
        ann.http.post(f"{api}/changes", json={"type": kind, **fields}).raise_for_status()

    change("add_people", text="Gil, Hal, Ida, Jo")
    ann.http.post(f"{api}/start").raise_for_status()
    change("score", round=1, table=1, score=[5, 2], loners=[1, 0, 0, 0])
    change("next_round", round=1)
    ann.http.put("/api/me/settings", json={"lessons": {"left-bower": True}}).raise_for_status()
    ann.table_id = table_id
    return family.api, api, "/api/me/settings"


def play_variant(url, rules):
    person = Person(url, "Flo")
    person.create(rules=rules)
    with person.sit() as seat:
        play(seat, until=lambda state: state["hand"]["number"] == 2)
    return person


def play_everything(server):
    url = server.url
    ann, bo, cy, di = (Person(url, name) for name in ("Ann", "波 Bo", "Cy", None))
    code = ann.create(rules={"going_under": True, "defend_alone": True})["invite_code"]
    bo.join(code)
    cy.join(code)
    with ann.sit() as first, bo.sit() as second:
        first.send("cover", seat=1)
        second.send("chat", text="Good luck! 祝你好运 <b>🂡</b>")
        first.send("phrase", phrase="thanks")
        first.send("rename", name="Annie")
        game = f"/api/games/{play(first, second)['table']['game_id']}"
        first.send("remove", seat=1)
        first.send("rematch", swap_partners=True)
        for seat in (first, second):
            start = seat.until(lambda state: state["status"] == "playing")["version"]
        play(first, second, until=lambda state: state["version"] > start + 30)
    cy.http.delete("/api/me").raise_for_status()
    share = ann.http.post(f"{game}/share").json()["url"].removeprefix(url)
    ann.http.get(f"{game}/review", timeout=300).raise_for_status()
    lobby_code = di.create(start=False, level="expert")["invite_code"]
    watcher = Person(url, "Zed")
    watcher.table_id = watcher.http.post(f"/api/invites/{code}", json={"watch": True}).json()["id"]
    # An event would cover for its people before they could sit down.
    object.__setattr__(server.site.hub.services.timing, "cover_away", 30)
    contests = (*play_contests(url, ann), *play_in_a_hall(url, ann))
    variants = [play_variant(url, rules) for rules in VARIANTS]
    paths = (f"{game}/record", f"{game}/proof", "/api/me/games", "/api/me/skill", *contests)
    return {
        "seats": [shown_to(person) for person in (ann, bo, di, watcher, *variants)],
        "key": ann.new_key(),
        "answers": {path: lasting(ann.http.get(path).raise_for_status().json()) for path in paths},
        "pages": [share, f"/api{share}/replay", f"/join/{lobby_code}"],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/euchre.db"
        server = ThreadServer(database, cover_away_seconds=0, rate_limits=False)
        try:
            shown = play_everything(server)
        finally:
            server.stop()
        back_up(database, RELEASES / f"{__version__}.db")
    (RELEASES / f"{__version__}.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n", "utf-8")
