"""What age costs: a table at 10 and at 1,000 games, and a player with as many. See docs/performance.md.

python -m benchmarks.long_lives
"""

import asyncio
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from euchre_web.store.database import Database
from euchre_web.store.log import append_entries
from euchre_web.store.players import create_player
from euchre_web.tables import invitations, playing, seating
from euchre_web.tables.codes import new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.entries import entry_for
from euchre_web.tables.table import Options, Table
from tests.clients import Person
from tests.games import random_action
from tests.servers import server_process

SIZES = (10, 1000)
ROUNDS = 7


def store_table(connection, people, games, rng):
    """Random play, a row for each move. Gives the table's id and its games'."""
    table, revision, game_ids = Table(new_id()), 0, []

    def change(decide, *arguments, **options):
        nonlocal table, revision
        decide(draft := Draft(table), *arguments, **options)
        append_entries(connection, [entry_for(table, draft, revision := revision + 1)])
        table = draft.table

    change(seating.open_table, people[0], Options())
    for guest in people[1:]:
        change(invitations.join, table.invite_code, guest)
    for number in range(games):
        change(playing.rematch, swap_partners=False) if number else change(playing.start, people[0].id)
        while table.status == "playing":
            person = table.seats[table.game.turn]
            change(playing.move, random_action(table.game, rng), person and person.id)
        game_ids.append(table.game_id)
    return table.id, game_ids


def store_life(connection, tables, games):
    (ann, secret), (friend, _) = create_player(connection, "Ann"), create_player(connection, "Hao")
    rng = random.Random(1)
    people = [ann, friend] if tables == 1 else [ann]
    stored = [store_table(connection, people, games, rng) for _ in range(tables)]
    return secret, stored[0]


def timed(person, path, method="GET"):
    started = time.perf_counter()
    person.http.request(method, path, timeout=300).raise_for_status()
    return (time.perf_counter() - started) * 1000


def measure(url, secret, table_id, game_ids):
    with server_process(url, unload_seconds=0.01) as server:
        ann = Person(server.url)
        ann.http.cookies.set("euchre_player", secret)
        timed(ann, "/")
        loads = []
        for _ in range(ROUNDS):
            loads.append(timed(ann, f"/api/tables/{table_id}"))
            time.sleep(1.2)  # Until the table has left memory.
        return {
            "load the table": median(loads),
            "read a game": median(timed(ann, f"/api/games/{each}/record") for each in game_ids[-ROUNDS:]),
            "first History": timed(ann, "/history"),
            "delete the player": timed(ann, "/api/me", "DELETE"),
        }


if __name__ == "__main__":
    for title, shape in (
        ("one table, with a friend", lambda n: (1, n)),
        ("a table a game", lambda n: (n, 1)),
    ):
        results = []
        for size in SIZES:
            with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder:
                with closing(Database(url := f"sqlite:///{folder}/euchre.db")) as database:
                    secret, (table_id, game_ids) = asyncio.run(database.write(store_life, *shape(size)))
                results.append(measure(url, secret, table_id, game_ids))
        print(f"{title}, at {SIZES[0]} and {SIZES[1]:,} games")
        for name, young in results[0].items():
            print(
                f"   {name}: {young:,.0f} ms, {(old := results[1][name]):,.0f} ms ({old / young:.1f} times)"
            )
