import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from euchre_web.cli import app
from euchre_web.store.database import Database
from tests.clients import Person, play
from tests.servers import server_process


def run(command, file, database):
    return CliRunner().invoke(app, [command, str(file), "--database", database])


def test_a_backup_taken_during_play_restores_over_a_killed_servers_files(
    database_url, start_server, tmp_path
):
    copy = tmp_path / "备份 #1?.db"
    with server_process(database_url) as server, ThreadPoolExecutor(1) as threads:
        ann, bo, late = (Person(server.url) for _ in range(3))
        ann.create(rules={"target": 15})
        bo.create()
        with ann.sit() as busy, bo.sit() as resting:
            paused = play(resting, until=lambda state: state["version"] > 8)
            playing = threads.submit(play, busy)
            assert run("backup", copy, database_url).exit_code == 0
            playing.result()
        late.create()
        assert "another server is using" in run("restore", copy, database_url).stderr
    assert copy.stat().st_mode & 0o077 == 0
    assert (tmp_path / "euchre.db-wal").stat().st_size

    replaced = run("restore", copy, database_url).stdout.split()[-1]
    url = start_server().url
    with ann.sit(url) as busy, bo.sit(url) as resting:
        assert resting.state == paused
        assert play(busy)["status"] == "finished"
    assert late.http.get(f"{url}/api/tables/{late.table_id}").status_code == 403
    with late.sit(start_server(database=f"sqlite:///{replaced}").url) as seat:
        assert seat.state["status"] == "playing"


@pytest.mark.parametrize(
    ("command", "file", "database", "reason"),
    [
        ("backup", "notes.txt", "sqlite:///euchre.db", "notes.txt already exists"),
        ("backup", "new.db", "sqlite:///missing.db", "there is no file"),
        ("backup", "missing/new.db", "sqlite:///euchre.db", "No such file or directory"),
        ("backup", "new.db", "postgresql:///cards", "use pg_dump"),
        ("restore", "missing.db", "sqlite:///euchre.db", "there is no file"),
        ("restore", "notes.txt", "sqlite:///euchre.db", "file is not a database"),
        ("restore", "other.db", "sqlite:///euchre.db", "not a euchre-web database"),
        ("restore", "half.db", "sqlite:///euchre.db", "malformed"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(tmp_path, monkeypatch, command, file, database, reason):
    def files():
        return {path: path.read_bytes() for path in tmp_path.iterdir() if not path.match("*.db[-.]*")}

    monkeypatch.chdir(tmp_path)
    Database("sqlite:///euchre.db").close()
    (tmp_path / "half.db").write_bytes((tmp_path / "euchre.db").read_bytes()[:50_000])
    (tmp_path / "notes.txt").write_text("Buy milk. " * 50)
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE log (line)")
    before = files()
    result = run(command, file, database)
    assert result.exit_code == 1 and reason in result.stderr and result.stderr.count("\n") == 1
    assert files() == before
