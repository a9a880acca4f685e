"""Reviews are stored jobs: first come first served, done once, and not lost to a restart or a full disk."""

import asyncio
import json
import threading
from contextlib import ExitStack
from unittest.mock import patch

from sqlalchemy import select, update

from euchre_web.store import schema
from euchre_web.store.errors import StorageError
from euchre_web.store.jobs import review_key, take_job
from tests.clients import Person
from tests.coached import NO_CHOICES, blundered_game, events_of
from tests.servers import eventually


class Coach:
    """Stands in for a server's review workers. It finishes nothing until it is let go."""

    def __init__(self, *servers):
        self.asked, self.go = 0, threading.Event()
        for server in servers:
            server.site.reviewers.run_in_spare_time = self.run

    async def run(self, *_):
        self.asked += 1
        while not self.go.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return NO_CHOICES


def follow(stack, person, url=""):
    response = stack.enter_context(person.http.stream("GET", f"{url}{person.api}/review"))
    return (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)


def is_reviewed(person, url=""):
    return person.http.get(f"{url}/api/me/games").json()["games"][0]["reviewed"]


def test_reviews_wait_in_line_and_are_told_their_place(start_server):
    server = start_server(search_workers=1)
    people, coach = [blundered_game(server) for _ in range(4)], Coach(server)
    with ExitStack() as stack:
        streams = []
        for place, person in enumerate(people):
            streams.append(follow(stack, person))
            assert next(streams[-1]).get("ahead", 0) == place
        assert coach.asked == 1
        coach.go.set()
        assert [list(stream)[-1]["type"] for stream in streams] == ["review"] * 4


def test_a_review_goes_on_without_its_reader_and_through_a_restart(start_server, any_database):
    server = start_server(database=any_database)
    ann, _ = blundered_game(server), Coach(server)
    with ExitStack() as stack:
        next(follow(stack, ann))
    server.stop()
    with patch("euchre_web.jobs.workers.Workers.run_in_spare_time", return_value=NO_CHOICES):
        server = start_server(database=any_database)
        eventually(lambda: is_reviewed(ann, server.url))
    assert server.query(lambda connection: connection.scalars(select(schema.jobs.c.key)).all()) == []


def test_a_killed_servers_job_is_taken_up_when_its_lease_runs_out(start_server):
    server = start_server(lease_seconds=0.2)
    ann, coach = blundered_game(server), Coach(server)
    coach.go.set()
    key = review_key(ann.http.get("/api/me/export").json()["player"]["id"], ann.game)
    server.query(lambda connection: take_job(connection, key, "killed", 1, add=True))
    assert events_of(ann, ann.api)[-1]["type"] == "review" and coach.asked == 1


def test_two_servers_do_not_both_review_a_game(start_server, postgres_url):
    servers = [start_server(database=postgres_url) for _ in range(2)]
    ann, coach = blundered_game(servers[0]), Coach(*servers)
    with ExitStack() as stack:
        streams = [follow(stack, ann, server.url) for server in servers]
        assert [next(stream)["type"] for stream in streams] == ["progress"] * 2
        coach.go.set()
        assert [list(stream)[-1]["type"] for stream in streams] == ["review"] * 2
    assert coach.asked == 1


def test_another_models_review_is_made_again(server):
    ann, coach = blundered_game(server), Coach(server)
    coach.go.set()
    made = events_of(ann, ann.api)[-1]
    older = update(schema.game_players).values(review={**made, "model": "older"})
    server.query(lambda connection: connection.execute(older).close())
    assert (events_of(ann, ann.api)[-1], coach.asked) == (made, 2)


def test_with_the_disk_full_health_fails_but_history_and_reviews_are_served(start_server):
    server = start_server(lease_seconds=0.2)
    ann, coach = blundered_game(server), Coach(server)
    coach.go.set()
    with patch.object(server.site.database, "write", side_effect=StorageError("disk is full")):
        assert Person(server.url).http.get("/healthz").status_code == 503
        assert ann.http.get("/api/me/games").json()["games"][0]["statistics"]["hands"] == 1
        assert [events_of(ann, ann.api)[-1]["type"] for _ in range(2)] == ["review"] * 2
    eventually(lambda: is_reviewed(ann) and ann.http.get("/healthz").status_code == 200)
    assert coach.asked == 1


def test_health_names_a_coach_that_cannot_start(server):
    server.site.search.failed_at = 1
    assert Person(server.url).http.get("/healthz").json() == {"status": "degraded", "coach": "failing"}
