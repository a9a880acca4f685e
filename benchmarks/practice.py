"""Times the skill page as a player's games mount up, an analysis, and a first start's answers.

python -m benchmarks.practice
"""

import os
import random
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from statistics import median

from sqlalchemy import Connection, insert

from euchre_web import bots, coach
from euchre_web.coach.analysis import analyse
from euchre_web.coach.reviews import Review, to_stored
from euchre_web.engine import Rules, seat_view
from euchre_web.people.skill import count_game
from euchre_web.records import Record
from euchre_web.store.schema import game_players, games
from tests.clients import Person
from tests.coach.styles import STYLES, play
from tests.games import random_states
from tests.servers import ThreadServer, server_process


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def add_game(connection: Connection, player_id: str, game_id: str, review: Review) -> None:
    connection.execute(
        insert(games).values(id=game_id, table_id=game_id, started_at=1, finished_at=time.time())
    )
    connection.execute(
        insert(game_players).values(player_id=player_id, game_id=game_id, seat=0, review=to_stored(review))
    )
    count_game(connection, player_id, game_id, review)


def skill_page(folder: str) -> None:
    reviews = [coach.review(Record(play(STYLES["half careless"], seed)), 0) for seed in range(5)]
    server = ThreadServer(f"sqlite:///{folder}/skill.db", rate_limits=False)
    people = {count: Person(server.url) for count in (100, 1000)}
    for count, person in people.items():
        person.create(start=False)
        player_id = person.http.get("/api/me/export").json()["player"]["id"]
        for number in range(count):
            server.query(add_game, player_id, f"{count} {number}", reviews[number % len(reviews)])
        assert person.http.get("/api/me/skill").json()["games"] == count
    # In turns, so that a busy moment falls on both.
    pairs = [[seconds(lambda who=who: who.http.get("/skill")) for who in people.values()] for _ in range(200)]
    few, many = map(median, zip(*pairs, strict=True))
    print(f"skill page: {few * 1000:.1f} ms after 100 games, and {many / few:.2f} times that after 1,000")
    server.stop()


def analyses() -> None:
    rng = random.Random(1)
    states = (game for _ in range(20) for game in islice(random_states(Rules(), rng), 0, None, 9))
    views = [seat_view(game, game.turn) for game in states if len(game.legal_actions or ()) > 1]
    for name, work, rough in (
        ("hint", coach.hint, True),
        ("analysis", analyse, True),
        ("analysis", analyse, False),
    ):
        times = [seconds(lambda v=view, w=work, r=rough: w(v, rough=r), time.process_time) for view in views]
        print(
            f"{'rough ' * rough}{name}: median {median(times):.2f} s, most {max(times):.2f} s of {len(times)}"
        )


def first_start(folder: str) -> None:
    """With an empty cache, so that the compiler is at work."""
    os.environ["NUMBA_CACHE_DIR"] = f"{folder}/numba"
    with server_process(f"sqlite:///{folder}/first.db", warm_up="on", rough_answers="on") as server:
        person = Person(server.url)
        position = {
            "seat": 0,
            "dealer": 3,
            "hand": "JH JD 10H AC 9S",
            "up_card": "QS",
            "history": ["pass"] * 4,
        }
        analysis = seconds(lambda: person.http.post("/api/analysis", json=position).raise_for_status())
        puzzle = seconds(lambda: person.http.get("/api/puzzles/next").raise_for_status())
        person.create()
        with person.sit() as seat:
            seat.send("hint", version=seat.until_turn()["version"])
            hint = seconds(lambda: seat.next_of("hint"))
    print(f"right after a first start: analysis {analysis:.2f} s, puzzle {puzzle:.2f} s, hint {hint:.2f} s")


if __name__ == "__main__":
    bots.warm_up()
    with tempfile.TemporaryDirectory() as folder:
        skill_page(folder)
        analyses()
        first_start(folder)
