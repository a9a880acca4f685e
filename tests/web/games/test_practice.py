"""Analysis, "why", and puzzles, over HTTP."""

import json
import re
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import select, update

from euchre_web.coach.puzzles.shipped import shipped
from euchre_web.store.schema import game_players
from tests.clients import Person, play
from tests.coached import REVIEW_PATIENCE, blundered_game, events_of, file_with_unknown_cards, unfinished_game
from tests.servers import eventually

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


def figures_of(found):
    return [{key: option[key] for key in ("action", "chance", "good")} for option in found["options"]]


def test_why_shows_the_figures_of_the_review_whichever_is_asked_first_and_wherever_the_game_is_from(coached):
    ann, query = blundered_game(coached), "why?hand=1&index=0"
    before = ann.http.get(f"{ann.api}/{query}", timeout=REVIEW_PATIENCE).json()
    kept = events_of(ann, ann.api)[-1]["decisions"][0]
    shared = ann.http.post(f"{ann.api}/share").json()["url"].replace("/shared/", "/api/shared/")
    uploaded = ann.http.post(
        f"/api/upload/{query}", content=json.dumps(ann.record() | {"proof": None})
    ).json()
    assert before == uploaded == ann.http.get(f"{shared}/{query}").json()
    assert (figures_of(before), before["verdict"], before["own"]) == (kept["options"], "blunder", True)
    assert before["reason"] == f"The coach finds it clearly better to order it up alone. {kept['reason']}"


def test_why_keeps_to_a_stored_grade_that_a_search_would_not_give_again(coached):
    ann = blundered_game(coached)
    events_of(ann, ann.api)

    def as_of_the_last_release(connection):
        row = game_players.c.game_id == ann.game
        review = connection.scalar(select(game_players.c.review).where(row))
        del review["decisions"][0]["options"]
        review["decisions"][0] |= {"best": "order", "chance": 0.4, "loss": 0.03, "verdict": "mistake"}
        connection.execute(update(game_players).where(row).values(review=review))

    coached.query(as_of_the_last_release)
    found = ann.http.get(f"{ann.api}/why?hand=1&index=0").json()
    assert figures_of(found)[0] == {"action": "order", "chance": 0.43, "good": True}
    assert {"action": "pass", "chance": 0.4, "good": False} in figures_of(found)


def test_a_bots_reason_is_not_addressed_to_the_reader(coached):
    ann = blundered_game(coached)
    moves = ann.http.get(f"{ann.api}/replay").json()["hands"][0]["moves"]
    for index in (index for index, move in enumerate(moves[:8]) if move["seat"]):
        found = ann.http.get(f"{ann.api}/why?hand=1&index={index}", timeout=REVIEW_PATIENCE).json()
        assert not re.search(r"(?i)\byour?\b", found["reason"]) and not found["own"]


def test_why_of_a_seat_whose_cards_an_upload_lacks_is_refused(coached):
    response = Person(coached.url).http.post(
        "/api/upload/why?hand=1&index=3", content=file_with_unknown_cards()
    )
    assert (response.status_code, "does not show all the cards" in response.text) == (422, True)


def test_an_unrated_game_is_told_from_no_game(coached):
    ann = Person(coached.url, "安")
    assert {"rating": None, "unrated": 0}.items() <= ann.http.get("/api/me/skill").json().items()
    events_of(ann, blundered_game(coached, ann, lone_march=5).api)
    eventually(lambda: not ann.http.get("/api/me/skill").json()["pending"])
    assert {"rating": None, "unrated": 1}.items() <= ann.http.get("/api/me/skill").json().items()
    events_of(ann, blundered_game(coached, ann).api)
    eventually(lambda: not ann.http.get("/api/me/skill").json()["pending"])
    skill = ann.http.get("/api/me/skill").json()
    assert (skill["games"], skill["unrated"]) == (1, 1) and 0 < skill["error"] <= skill["rating"]
    assert skill["course"][0]["rating"] == skill["rating"]
    assert [each["part"] for each in skill["parts"]] == ["bidding", "discarding", "leading", "following"]
    assert skill["parts"][0]["loss"] > 1 > skill["parts"][1]["loss"] + skill["parts"][1]["error"]


def test_moves_are_read_as_people_say_them_and_are_kept_in_another_seat(coached):
    visitor, said = Person(coached.url), ["Pass", "order it up", "discard 9s"]
    for dealer in (3, 2, 1):
        found = ask(visitor, "/api/analysis/position", dealer=dealer, history=said).json()
        assert found["request"]["history"] == ["pass", "order", "discard"]
    for changes in (
        {"dealer": 0, "history": said},
        {"history": ["shuffle"]},
        {"history": 7},
        {"rules": {"x": 1}},
    ):
        for language in ("en", "zh-CN"):
            refusal = ask(visitor, f"/api/analysis/position?lang={language}", **changes)
            assert refusal.status_code == 422 and not re.search("file|文件", refusal.json()["message"])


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
    assert (puzzle.keys(), ann.cookie) == ({"id", "position", "legal", "view", "theme", "own", "rating"}, "")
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


@pytest.mark.parametrize("theme", ["bids", "loners", "discards", "leads", "following", "endings"])
def test_puzzles_keep_to_a_theme(coached, theme):
    ann, seen = Person(coached.url), set()
    for _ in range(4):
        puzzle = ann.http.get(f"/api/puzzles/next?theme={theme}").json()
        assert puzzle["theme"] == theme and theme.startswith(shipped()[puzzle["id"]]["theme"])
        seen.add(puzzle["id"])
        ann.http.post(f"/api/puzzles/{puzzle['id']}", json={"action": puzzle["legal"][0]})
    assert len(seen) == 4
    assert ann.http.get(f"/api/puzzles/next?theme={theme}x").status_code == 422


def test_an_option_has_its_error_and_the_opponents_lone_march(coached):
    options = ask(Person(coached.url), hand="9S 10S 9C 10C 9D", up_card="JH").json()["options"]
    assert all(0 < option["error"] < 0.05 and option["points_error"] > option["error"] for option in options)
    assert options[0]["action"] == "pass" and options[0]["outcomes"]["they_lone_march"] > 0.05


def test_a_lone_hand_takes_its_partner_along_when_two_points_win(coached):
    visitor = Person(coached.url)
    assert ask(visitor, "/api/analysis/position").json()["scores"] == list(range(10))
    assert ask(visitor, "/api/analysis/position", rules={"hands": 4}).json()["scores"] == []
    for ours, best in ((0, "order alone"), (8, "order")):
        row = ask(visitor, "/api/analysis/scores", seat=1, dealer=0, score=[5, ours]).json()["scores"]
        assert [(each["score"], each["best"]) for each in row] == [([n, ours], best) for n in range(10)]
    assert ask(visitor, "/api/analysis/scores", history=["pass"]).status_code == 422


def test_the_charts_examples_are_positions_in_which_the_analysis_agrees(coached):
    visitor = Person(coached.url)
    for query in ("seat=1&up=10", "seat=4&up=j", "seat=1&up=K&round=2"):
        rows = visitor.http.get(f"/api/chart?{query}").json()["rows"]
        assert len({row["holding"] for row in rows}) == len(rows) > 12
        for row in [row for row in rows if not row["mixed"]][::5]:
            assert ask(visitor, **row["example"]).json()["best"] == row["best"] and row["gain"] > 0
    for query in ("", "seat=0&up=9", "seat=5&up=9", "seat=1&up=8", "seat=1&up=", "seat=1&up=9&round=3"):
        assert visitor.http.get(f"/api/chart?{query}").status_code == 422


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
