import asyncio
import sqlite3
from contextlib import closing

import pytest

from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from euchre_web.store.log import Entry, LogWriter, read_log
from tests.store.checks import differences_from_schema


def test_the_migrations_build_the_schema(database_url):
    with closing(Database(database_url)) as database:
        assert differences_from_schema(database) == []


def test_a_database_from_a_newer_release_is_refused_untouched(database_url, tmp_path):
    Database(database_url).close()
    file = tmp_path / "euchre.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = DELETE; UPDATE alembic_version SET version_num = '999'"
        )
    before = file.read_bytes()
    with pytest.raises(StorageError, match=r"newer release \(schema 999\)"):
        Database(database_url)
    assert file.read_bytes() == before


def test_a_sqlite_file_has_one_server_at_a_time(database_url, tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "euchre.db")
    with closing(Database(database_url)):
        for url in (database_url, f"sqlite:///{tmp_path / 'link.db'}"):
            with pytest.raises(StorageError, match=r"another server is using .* need PostgreSQL"):
                Database(url)
    Database(database_url).close()


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:sesame@/cards?host={folder}",
        "postgres://ann@/cards?host={folder}&password=sesame",
        "postgresql://ann:open@sesame@/cards?host={folder}",
        "postgresql//ann:sesame@/cards",
        "mysql://ann:sesame@/cards",
    ],
)
def test_no_error_repeats_the_password(url, tmp_path):
    with pytest.raises(StorageError, match="database") as refusal:
        Database(url.format(folder=tmp_path))
    assert "sesame" not in str(refusal.value) and "\n" not in str(refusal.value)


@pytest.mark.parametrize("others", [1, 1500])
def test_a_taken_revision_fails_alone_in_its_batch(database_url, others):
    async def append(database):
        writer = LogWriter(database)
        assert await writer.append(Entry("7", 1, "first"))
        entries = [Entry("7", 1, "second"), *(Entry(f"other {n}", 1, "first") for n in range(others))]
        assert await asyncio.gather(*map(writer.append, entries)) == [False] + [True] * others
        assert await database.read(read_log, "7") == await database.read(read_log, "other 0") == ["first"]

    with closing(Database(database_url)) as database:
        asyncio.run(append(database))
