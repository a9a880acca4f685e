"""32 people behind one address do the same thing at once, under the default limits. See docs/performance.md.

python -m benchmarks.club_night
"""

import json
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.clients import Person, play
from tests.servers import server_process

PEOPLE = 32


def finish_game(url):
    person = Person(url)
    person.code = person.create(rules={"target": 5})["invite_code"]
    with person.sit() as seat:
        person.review = f"/api/games/{play(seat)['table']['game_id']}/review"
    return person


def ask(person, path):
    started = time.perf_counter()
    response = person.http.get(path, timeout=900)
    if path.endswith("review") and response.is_success:
        assert json.loads(response.text.rpartition("data: ")[2])["type"] == "review"
    return response.status_code, time.perf_counter() - started


def at_once(title, requests):
    with ThreadPoolExecutor(len(requests)) as threads:
        statuses, seconds = zip(*threads.map(lambda request: ask(*request), requests), strict=True)
    print(f"{title}: {dict(Counter(statuses))}, in {min(seconds):.1f} to {max(seconds):.1f} s")
    return sorted(seconds)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(f"sqlite:///{folder}/euchre.db") as server,
    ):
        first, *people = [finish_game(server.url) for _ in range(PEOPLE + 4)]
        ask(first, first.review)  # Starts the worker.
        alone = sum(ask(person, person.review)[1] for person in people[PEOPLE:]) / 3
        people = people[:PEOPLE]
        at_once("48 invitations", [(Person(server.url), f"/join/{first.code}") for _ in range(48)])
        at_once("exports", [(person, "/api/me/export") for person in people])
        waits = at_once("reviews", [(person, person.review) for person in people])
        ratios = ", ".join(f"{waits[place] / alone:.1f}" for place in (0, PEOPLE // 2 - 1, -1))
        print(f"   first, middle and last, as multiples of one review alone ({alone:.1f} s): {ratios}")
