"""The daily standings with 100 and with 10,000 players. See docs/performance.md.

python -m benchmarks.standings
"""

import random
import tempfile
import time
from statistics import median

from euchre_web.store.players import create_player
from euchre_web.store.tries import Try, write_try
from tests.clients import Person, play
from tests.servers import ThreadServer

SIZES = (100, 10_000)


def add_players(connection, contest, count):
    rng = random.Random(1)
    for number in range(count):
        player, _ = create_player(connection, f"Player {number}")
        hands = rng.choices((-4, -2, -1, 1, 2, 4), k=8)
        begun = Try(player.id, contest, player.id, player.id, None, None)
        for made in (begun, begun._replace(margin=sum(hands), hands=hands)):
            write_try(connection, made, time.time())


def finisher_among(folder, count):
    server = ThreadServer(f"sqlite:///{folder}/{count}.db")
    ann = Person(server.url)
    ann.table_id = ann.http.post("/api/daily").json()["id"]
    with ann.sit() as seat:
        server.query(add_players, play(seat)["table"]["contest"], count - 1)
    assert ann.http.get("/api/daily").json()["players"] == count
    return ann


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        people = [finisher_among(folder, size) for size in SIZES]
        rounds = [[each.http.get("/api/daily").elapsed.total_seconds() for each in people] for _ in range(50)]
    few, many = (median(times) * 1000 for times in zip(*rounds, strict=True))
    print(f"{SIZES[0]} players: {few:.1f} ms; {SIZES[1]:,} players: {many:.1f} ms ({many / few:.1f} times)")
