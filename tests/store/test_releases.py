"""A database that any release made opens, and shows what it showed then. Never edit these files."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from euchre_web.store import schema
from tests.clients import Person, play
from tests.store.checks import RELEASES, differences_from_schema


def cut_to(now, then):
    """`now`, without the fields that were added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


def returning(server, seat):
    person = Person(server.url)
    person.http.cookies.set(*seat["cookie"].split("="))
    person.table_id = seat["table_id"]
    return person


@pytest.mark.parametrize("release", sorted(path.stem for path in RELEASES.glob("*.db")))
def test_a_released_database_opens_and_plays_on(release, start_server, tmp_path):
    shutil.copy(RELEASES / f"{release}.db", tmp_path / "euchre.db")
    text = (RELEASES / f"{release}.json").read_text("utf-8")
    # Before 1.2.0, records named the deleted player by their seat, and pages by their number.
    shown = json.loads(text.replace('"Player 2"', '"Player 3"') if release in ("1.0.0", "1.1.0") else text)
    server = start_server()
    assert differences_from_schema(server.site.database) == []
    people = [returning(server, seat) for seat in shown["seats"]]
    for person, then in zip(people, shown["seats"], strict=True):
        with person.sit() as seat:
            # Who is connected is not stored.
            for place in then["state"]["table"]["seats"]:
                place.pop("away", None)
                place.pop("coverable", None)
            assert cut_to(seat.state, then["state"]) == then["state"]
    for path, then in shown["answers"].items():
        assert cut_to(people[0].http.get(path).json(), then) == then, path
    for path in shown["pages"]:
        assert Person(server.url).http.get(path).status_code == 200, path
    if "key" in shown:
        (phone := Person(server.url)).sign_in(shown["key"]).raise_for_status()
        assert phone.get("/api/me/games") == people[0].get("/api/me/games")
    with people[0].sit() as first, people[1].sit() as second:
        assert play(first, second)["status"] == "finished"


def test_the_migration_fills_in_the_results_of_stored_games(start_server, tmp_path):
    shutil.copy(RELEASES / "1.0.0.db", tmp_path / "euchre.db")
    with closing(sqlite3.connect(tmp_path / "euchre.db")) as old, old:
        kept = old.execute("SELECT statistics FROM game_players WHERE statistics IS NOT NULL").fetchone()
        old.execute("UPDATE game_players SET statistics = NULL")
    server = start_server()
    games, parts = (
        server.query(lambda connection, table=table: connection.execute(table.select()).all())
        for table in (schema.games, schema.game_players)
    )
    (finished,) = (game for game in games if game.finished_at)
    statistics = [part.statistics for part in parts if part.game_id == finished.id]
    assert json.loads(kept[0]) in statistics and len(statistics) == 2, (
        "the deleted player is not brought back"
    )
    assert all(each["score"] == finished.result["score"] for each in statistics)
    assert [game.result for game in games if not game.finished_at] == [None]
