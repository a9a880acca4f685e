"""Skill and puzzles as they are stored, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from euchre_web.coach.puzzles.shipped import shipped
from euchre_web.store import schema
from tests.clients import Person
from tests.coached import blundered_game, events_of
from tests.servers import eventually

PERSONAL = (schema.skills, schema.puzzle_tries, schema.own_puzzles)


@pytest.fixture
def site(start_server, any_database, monkeypatch):
    monkeypatch.setattr("euchre_web.web.app.REVIEW_NICENESS", 0)
    return start_server(database=any_database, background_reviews=True)


def rows_in(site):
    return [
        site.query(lambda db, table=table: db.scalar(select(func.count()).select_from(table)))
        for table in PERSONAL
    ]


def skill_of(person):
    return person.http.get("/api/me/skill").json()


def test_a_game_is_rated_once_its_mistake_returns_and_all_is_exported_and_deleted(site, monkeypatch):
    assert {"rating": None, "error": None, "games": 0, "pending": 0, "leaks": []}.items() <= skill_of(
        Person(site.url)
    ).items()
    ann = blundered_game(site)
    skill = eventually(lambda: (found := skill_of(ann))["pending"] == 0 and found, 180)
    assert (skill["games"], len(skill["course"])) == (1, 1) and skill["rating"] < skill["bots"]["casual"]
    monkeypatch.setattr("euchre_web.coach.model_name", lambda: "newer")
    assert events_of(ann, ann.api)[-1]["type"] == "review" and skill_of(ann) == skill

    first = ann.http.get("/api/puzzles/next").json()
    assert not first["own"], "a mistake waits some days"
    rating = ann.http.post(f"/api/puzzles/{first['id']}", json={"action": first["legal"][0]}).json()["rating"]
    for action, solved in (("pass", False), ("order alone", True)):
        site.query(
            lambda db: db.execute(
                schema.own_puzzles.update().values(due_at=schema.own_puzzles.c.due_at - 3 * 86400)
            )
        )
        own = ann.http.get("/api/puzzles/next").json()
        assert (own["own"], own["position"]["hand"]) == (True, ["Jh", "Ah", "Kh", "Qh", "Th"])
        assert Person(site.url).http.get(f"/api/puzzles/{own['id']}").status_code == 404
        answer = ann.http.post(f"/api/puzzles/{own['id']}", json={"action": action}).json()
        assert (answer["solved"], answer["rating"], answer["from"]["game"]) == (solved, rating, ann.game)
        assert not ann.http.get("/api/puzzles/next").json()["own"]

    export = ann.http.get("/api/me/export").json()
    assert (export["skill"]["games"], export["puzzle_tries"][0]["puzzle_id"]) == (1, first["id"])
    assert (export["own_puzzles"][0]["due_at"], rows_in(site)) == (None, [1, 1, 1])
    assert ann.http.delete("/api/me").status_code == 204
    assert rows_in(site) == [0, 0, 0]


def test_a_double_tap_is_one_try_even_on_two_servers(site, start_server):
    other = start_server(database=site.site.settings.database) if site.site.database.is_shared else site
    ann, (id_, puzzle) = Person(site.url), next(iter(shipped().items()))
    ann.create(start=False)

    def tap(server):
        return ann.http.post(f"{server.url}/api/puzzles/{id_}", json={"action": puzzle["best"]}).json()[
            "rating"
        ]

    with ThreadPoolExecutor(6) as pool:
        (rating,) = set(pool.map(tap, [site, other] * 3))
    assert skill_of(ann)["puzzles"] == {"rating": rating, "tried": 1}
    (row,) = site.query(lambda db: db.execute(schema.puzzle_ratings.select()).all())
    assert row.rating < puzzle["rating"]
