"""A group's page after 500 and after 5,000 games. See docs/performance.md.

python -m benchmarks.group
"""

import random
import tempfile
import time
from statistics import median

from euchre_web.store.groups import count_game
from tests.groups.family import Family
from tests.servers import ThreadServer

SIZES, MEMBERS, YEARS = (500, 5000), 12, 5


def add_games(connection, group_id, players, count):
    rng = random.Random(1)
    for number in range(count):
        finished_at, winner = time.time() - YEARS * 365 * 86400 * number / count, rng.randrange(2)
        game = {"game_id": f"g{number}", "finished_at": finished_at, "sides": [0, 1, 0, 1], "winner": winner}
        count_game(connection, group_id, rng.sample(players, 4), {**game, "score": [10 - winner, 9 + winner]})


def family_after(folder, count):
    server = ThreadServer(f"sqlite:///{folder}/{count}.db")
    family = Family(server.url, MEMBERS)
    players = [person.get("/api/me/export")["player"]["id"] for person in family.people]
    server.query(add_games, family.id, players, count)
    assert sum(row["played"] for row in family.told()["standings"]) == 4 * count
    return family


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        families = [family_after(folder, size) for size in SIZES]
        for name, path in (("the page", "/groups/{}"), ("all years", "/api/groups/{}")):
            rounds = [
                [each.people[0].http.get(path.format(each.id)).elapsed.total_seconds() for each in families]
                for _ in range(100)
            ]
            few, many = (median(times) * 1000 for times in zip(*rounds, strict=True))
            print(f"{name}: {few:.1f} ms at {SIZES[0]} games, {many / few:.2f} times that at {SIZES[1]:,}")
