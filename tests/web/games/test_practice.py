"""Analysis, "why", and puzzles, over HTTP."""

from unittest.mock import AsyncMock

import pytest

from euchre_web.coach.puzzles.shipped import shipped
from tests.clients import Person, play
from tests.coached import REVIEW_PATIENCE, blundered_game, unfinished_game

BECOMES_READY = "euchre_web.jobs.workers.Workers.becomes_ready"
POSITION = {"seat": 0, "dealer": 3, "hand": "JH JD 10H AH KH", "up_card": "9♥"}


def ask(person, path="/api/analysis", **changes):
    return person.http.post(path, json={**POSITION, **changes}, timeout=REVIEW_PATIENCE)


def test_an_analysis_has_every_action_and_a_reason_in_the_readers_language(coached):
    visitor = Person(coached.url)
    found = ask(visitor).json()
    assert (found["best"], found["rough"], visitor.cookie) == ("order alone", False, "")
    assert sorted(option["action"] for option in found["options"]) == ["order", "order alone", "pass"]
    assert {"action", "chance", "points", "outcomes"} <= found["options"][0].keys()
    assert (
        "both bowers" in found["reason"]
        and "将牌" in ask(visitor, "/api/analysis?lang=zh-CN").json()["reason"]
    )


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"hand": "JH JH 10H AH KH"}, "J♥"),
        ({"up_card": "AH"}, "A♥"),
        ({"hand": "JH JD 10H AH 2C"}, "2C"),
        ({"hand": "JH JD"}, "2 cards"),
        ({"history": ["order", "discard", "play As"]}, "A♠"),
        ({"history": ["pass", "call s"]}, "call s"),
        ({"history": ["dance"]}, "dance"),
        ({"history": ["pass"]}, "turn"),
        ({"score": [10, 0]}, "score"),
        ({"rules": {"joker": True, "no_trump": True}}, "no_trump"),
        ({"seat": None}, "seat"),
    ],
)
def test_an_impossible_position_names_its_cause(coached, changes, named):
    response = ask(Person(coached.url), **changes)
    assert (response.status_code, named in response.json()["message"]) == (422, True), response.text


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff\xfe\x00"])
def test_a_body_that_is_no_request_is_refused(coached, body):
    assert Person(coached.url).http.post("/api/analysis", content=body).status_code == 422


def test_a_position_can_be_played_on_against_bots_and_is_no_part_of_history(coached):
    ann = Person(coached.url)
    ann.table_id = ask(ann, "/api/analysis/table", history=["order", "discard"], score=[3, 4]).json()["id"]
    with ann.sit() as seat:
        assert seat.state["hand"]["cards"] == ["Jh", "Jd", "Ah", "Kh", "Th"]
        state = play(seat)
    assert (state["score"], ann.http.get("/api/me/games").json()["games"]) == ([5, 4], [])
    why = ann.http.get(f"/api/games/{state['table']['game_id']}/why?hand=1&index=1", timeout=REVIEW_PATIENCE)
    assert why.status_code == 200, why.text
    assert (why.json()["seat"], why.json()["action"].split()[0]) == (3, "discard")


def test_why_tells_of_finished_hands_only_and_only_to_those_who_may_see_them(coached):
    ann, stranger = unfinished_game(coached), blundered_game(coached)
    found = ann.http.get(f"{ann.api}/why?hand=1&index=0", timeout=REVIEW_PATIENCE).json()
    assert (found["seat"], found["action"], found["best"]) == (0, "pass", "order alone")
    assert "better to order it up alone" in found["reason"]
    refused = [
        ann.http.get(f"{ann.api}/why?{query}") for query in ("hand=2&index=0", "hand=1&index=99", "hand=0")
    ]
    assert [response.status_code for response in refused] == [404, 404, 422]
    assert stranger.http.get(f"{ann.api}/why?hand=1&index=0").status_code == 404
    shared = stranger.http.post(f"{stranger.api}/share").json()["url"].replace("/shared/", "/api/shared/")
    assert Person(coached.url).http.get(f"{shared}/why?hand=1&index=1").json()["seat"] == 1


def test_before_the_search_is_ready_answers_are_rough_and_say_so(start_server, monkeypatch):
    monkeypatch.setattr(BECOMES_READY, AsyncMock(return_value=False))
    ann = Person(start_server(rough_answers=True).url)
    assert {"best": "order alone", "rough": True}.items() <= ask(ann).json().items()
    ann.create()
    with ann.sit() as seat:
        state = seat.until_turn()
        seat.send("hint", version=state["version"])
        hint = seat.next_of("hint")
    assert hint["rough"] and sorted(hint["values"]) == sorted(state["hand"]["legal"])


def test_a_search_that_is_too_slow_gives_way_to_a_rough_answer(start_server, monkeypatch, caplog):
    monkeypatch.setattr(BECOMES_READY, AsyncMock(return_value=True))
    monkeypatch.setattr("euchre_web.web.requests.coaching.SEARCH_SECONDS", 0)
    assert ask(Person(start_server(rough_answers=True).url)).json()["rough"]
    assert "answers roughly" in caplog.text


def test_a_puzzle_gives_nothing_away_and_only_the_first_try_counts(coached):
    ann = Person(coached.url)
    puzzle = ann.http.get("/api/puzzles/next").json()
    assert (puzzle.keys(), ann.cookie) == ({"id", "position", "legal", "view", "own", "rating"}, "")
    path, best = f"/api/puzzles/{puzzle['id']}", shipped()[puzzle["id"]]["best"]
    assert ann.http.post(path, json={"action": "defend alone"}).status_code == 422
    wrong = ann.http.post(path, json={"action": next(a for a in puzzle["legal"] if a != best)}).json()
    right = ann.http.post(path, json={"action": best.upper()}).json()
    assert (wrong["solved"], right["solved"], wrong["best"], bool(wrong["reason"])) == (
        False,
        True,
        best,
        True,
    )
    assert (
        right["rating"] == wrong["rating"] == puzzle["rating"] + wrong["first"]["change"] < puzzle["rating"]
    )
    assert ann.http.get(path).json()["answer"]["solved"] is False
    following = [ann.http.get("/api/puzzles/next").json()["id"] for _ in range(2)]
    assert following[0] == following[1] != puzzle["id"]
    assert [ann.http.get(f"/api/puzzles/{end}").status_code for end in ("nope", "a%00", "next?habit=x")] == [
        404,
        404,
        422,
    ]


def test_each_route_has_its_limit(start_server):
    ann = Person(start_server(analyses_a_minute=1, puzzles_a_minute=1, skills_a_minute=1).url)
    for path in ("/api/puzzles/next", "/api/me/skill"):
        assert [ann.http.get(path).status_code for _ in range(2)] == [200, 429]
    assert ask(ann, "/api/analysis/position").status_code == 200
    limited = [
        ask(ann, f"/api/{end}") for end in ("analysis", "analysis/position", "analysis/table", "puzzles/x")
    ]
    limited += [ann.http.get(path) for path in ("/api/games/x/why?hand=1&index=0", "/skill")]
    assert {response.status_code for response in limited} == {429}
