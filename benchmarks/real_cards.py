"""How long a round with real cards takes to seat, from the tap to the reply. See docs/performance.md.

python -m benchmarks.real_cards
"""

import random
import tempfile
from statistics import median

from tests.contests.club import Club
from tests.servers import ThreadServer

ROUNDS = 8


def seconds_to_seat(server, people, movement):
    club, rng = (
        Club([server.url], 1, cards="real", playing=False, movement=movement, rounds=ROUNDS),
        random.Random(1),
    )
    club.change("add_people", text="\n".join(f"Guest {number}" for number in range(people)))
    reply = club.people[0].http.post(f"{club.api}/start")
    for number in range(1, ROUNDS + 1):
        yield reply.raise_for_status().elapsed.total_seconds()
        for table in range(1, people // 4 + 1):
            club.change("score", round=number, table=table, score=rng.choice([[4, 1], [1, 4], [2, 2]]))
        reply = club.change("next_round", round=number)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadServer(f"sqlite:///{folder}/events.db", rate_limits=False)
        for people, movement in ((200, "mixer"), (199, "mixer"), (200, "pairs"), (199, "progressive")):
            seconds = list(seconds_to_seat(server, people, movement))
            print(
                f"{movement}, {people} people: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
            )
