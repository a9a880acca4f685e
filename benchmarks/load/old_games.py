"""Fills a SQLite file with finished games: copies of a real one, each under ids of its own."""

import sqlite3
from contextlib import closing

from euchre_web.store.schema import metadata
from tests.clients import Person, play
from tests.servers import server_process

_FRESH = ("id", "log_id", "table_id", "game_id", "player_id", "code", "secret_hash")


def store_games(file, count):
    with server_process(f"sqlite:///{file}", rate_limits="off") as server:
        people = [Person(server.url) for _ in range(4)]
        code = people[0].create()["invite_code"]
        for guest in people[1:]:
            guest.join(code)
        with people[0].sit() as a, people[1].sit() as b, people[2].sit() as c, people[3].sit() as d:
            play(a, b, c, d)
    with closing(sqlite3.connect(file)) as database, database:
        # Prefixes like real ids, so that new tables' rows land all over the tree.
        database.execute("CREATE TEMP TABLE copies (prefix)")
        database.executemany("INSERT INTO copies VALUES (lower(hex(randomblob(6))))", [()] * (count - 1))
        for table in metadata.tables.values():
            columns = (f"prefix || {name}" if name in _FRESH else name for name in table.columns.keys())  # noqa: SIM118
            database.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies, {table}")
