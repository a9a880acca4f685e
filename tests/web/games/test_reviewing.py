"""Reviews: progress, keeping, limits, and what is not graded."""

import asyncio
import threading
from concurrent.futures import BrokenExecutor
from unittest.mock import patch

from prometheus_client import REGISTRY

from euchre_web import coach
from euchre_web.jobs import queue
from euchre_web.tables import bot_players
from euchre_web.web.app import REVIEW_NICENESS, SEARCH_NICENESS
from tests.clients import Person, play
from tests.coached import (
    NO_CHOICES,
    REVIEW_PATIENCE,
    SURE_MARCH,
    blundered_file,
    blundered_game,
    events_of,
    remember_game,
)
from tests.servers import eventually


def test_a_review_shows_progress_finds_the_blunder_and_is_kept(coached):
    ann = blundered_game(coached)
    progress, review = events_of(ann, ann.api)
    first = review["decisions"][0]
    assert progress == {"type": "progress", "done": 0, "total": 1}
    assert (first["index"], first["action"], first["verdict"]) == (0, "pass", "blunder")
    assert first["best"].startswith("order")
    with patch.object(coached.site.reviewers, "run_in_spare_time", side_effect=AssertionError):
        assert events_of(ann, ann.api) == [review]
        shared = ann.http.post(f"{ann.api}/share").json()["url"].replace("/shared/", "/api/shared/")
        assert events_of(Person(coached.url), shared) == [review]
        (chinese,) = events_of(ann, ann.api, params={"lang": "zh-CN"})
        egn = ann.http.get(f"{ann.api}/file?format=egn&review=true").json()
    assert "hearts" in first["reason"]
    assert "红桃" in chinese["decisions"][0]["reason"]
    assert "[??] Blunder" in str(egn["deals"][0]["phases"][0]["callAnnotations"]["0"])
    assert ann.http.get("/api/me/games").json()["games"][0]["accuracy"] == review["accuracy"]


def test_moves_made_by_a_bot_before_the_player_came_are_not_graded(coached):
    coached.deals = [SURE_MARCH]
    host, guest = Person(coached.url), Person(coached.url)
    code = host.create(level="casual", rules={"target": 1})["invite_code"]
    with host.sit() as first:
        first.act("pass")
        first.until_turn()
        guest.join(code)
        with guest.sit() as second:
            made = len(second.state["hand"]["history"])
            remember_game(guest, play(first, second))
    moves = guest.http.get(f"{guest.api}/replay").json()["hands"][0]["moves"]
    by_bot = [index for index, move in enumerate(moves[:made]) if move["seat"] == 2]
    review = events_of(guest, guest.api)[-1]
    assert by_bot == [index for index, move in enumerate(moves) if move["covered"]] != []
    assert [(each["index"], each["why"]) for each in review["skipped"]] == [(i, "covered") for i in by_bot]
    assert all(decision["index"] >= made for decision in review["decisions"])


def test_a_failed_review_is_explained_and_not_kept(coached):
    ann = blundered_game(coached)
    with patch.object(coached.site.reviewers, "run_in_spare_time", side_effect=BrokenExecutor):
        assert events_of(ann, ann.api)[-1]["code"] == "unavailable"
    assert [event["type"] for event in events_of(ann, ann.api)] == ["progress", "review"]


def test_a_table_plays_on_while_an_uploads_review_waits_and_the_work_stops_with_its_reader(coached):
    ann, stopped = Person(coached.url), threading.Event()

    async def never_finishes(work, *_):
        assert work is coach.review_hand
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    with patch.object(coached.site.reviewers, "run_in_spare_time", never_finishes):
        with ann.http.stream("POST", "/api/upload/review", content=blundered_file()) as response:
            lines = response.iter_lines()
            assert '"progress"' in next(lines)
            assert blundered_game(coached).state["status"] == "finished"
            assert not stopped.is_set()
        eventually(stopped.is_set)


def test_reviews_can_have_their_own_workers_below_the_search(start_server):
    server = start_server(review_workers=1)
    assert server.site.reviewers is not server.site.search
    assert server.site.reviewers._new_process.args[0] == REVIEW_NICENESS > SEARCH_NICENESS


def test_only_new_reviews_count_against_the_limits(start_server):
    server = start_server(reviews_an_hour=1)
    first, second = blundered_game(server), blundered_game(server)
    with patch.object(server.site.reviewers, "run_in_spare_time", return_value=NO_CHOICES):
        events_of(first, first.api)
    assert second.http.get(f"{second.api}/review").status_code == 429
    server.site.reviews.line.tickets += [None] * server.site.settings.max_reviews_at_once
    assert second.http.get(f"{second.api}/review").status_code == 503
    assert [event["type"] for event in events_of(first, first.api)] == ["review"]


def test_a_file_that_egn_cannot_hold_is_refused_with_the_reason(coached):
    ann = blundered_game(coached, natural_trump=True)
    response = ann.http.get(f"{ann.api}/file?format=egn")
    assert (response.status_code, "natural_trump" in response.json()["message"]) == (409, True)


def test_an_expert_at_a_table_really_searches(coached, monkeypatch, caplog):
    """`club` answers for a search that fails, so a game alone would not show it."""
    monkeypatch.setattr(bot_players, "SEARCH_SECONDS", REVIEW_PATIENCE)
    coached.deals, ann = [SURE_MARCH], Person(coached.url)
    events_of(ann, "/api/upload", "POST", content=blundered_file())  # Starts the search.

    def searches():
        return REGISTRY.get_sample_value("euchre_expert_decisions_total", {"search": "full"}) or 0

    before = searches()
    ann.create(level="expert", rules={"target": 1})
    with ann.sit() as seat:
        play(seat)
    assert searches() > before and "club answers" not in caplog.text


def test_every_finished_game_is_reviewed_unasked(start_server, monkeypatch):
    monkeypatch.setattr(queue, "BUSY_PERCENT", float("inf"))
    server = start_server(background_reviews=True, lease_seconds=0.4)
    with patch.object(server.site.reviewers, "run_in_spare_time", return_value=NO_CHOICES):
        ann = blundered_game(server)
        eventually(lambda: ann.http.get("/api/me/games").json()["games"][0]["reviewed"])
