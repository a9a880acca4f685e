"""Copies of a SQLite database: taken while it is in use, and put back while it is not."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from euchre_web.store.database import claim
from euchre_web.store.engines import parse_url, sqlite_path
from euchre_web.store.errors import StorageError


def back_up(url: str, target: Path) -> None:
    """`target` appears only once it is whole and checked."""
    source = _file_of(url, "pg_dump")
    if target.exists():
        raise StorageError(f"{target} already exists; name a new file")
    with _failing_to(f"back up {source} to {target}"), _checked_copy(source, target.parent) as copy:
        copy.rename(target)


def restore(url: str, backup: Path | BinaryIO) -> Path | None:
    """Gives the new name of the database that was there, if there was one."""
    target = _file_of(url, "pg_restore")
    with (
        _failing_to(f"restore {backup if isinstance(backup, Path) else 'from standard input'}"),
        claim(target),
        _as_file(backup, target.parent) as source,
        _checked_copy(source, target.parent) as copy,
    ):
        aside = Path(f"{target}.replaced-{time.time_ns() // 1_000_000}")
        # A write-ahead log left beside the restored file would be replayed into it.
        for suffix in ("", "-wal", "-shm", "-journal"):
            if (part := Path(f"{target}{suffix}")).exists():
                part.rename(f"{aside}{suffix}")
        copy.rename(target)
    return aside if aside.exists() else None


def _file_of(url: str, tool: str) -> Path:
    if path := sqlite_path(parse_url(url)):
        return path
    raise StorageError(f"this command is for SQLite; for PostgreSQL use {tool}")


@contextmanager
def _failing_to(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot {doing}: {error.strerror or error}") from error
    except sqlite3.Error as error:
        raise StorageError.caused_by(error, doing) from error


@contextmanager
def _as_file(backup: Path | BinaryIO, folder: Path) -> Iterator[Path]:
    if isinstance(backup, Path):
        yield backup
        return
    with tempfile.TemporaryDirectory(".partial", dir=folder) as name:
        with (received := Path(name, "backup.db")).open("wb") as file:
            shutil.copyfileobj(backup, file)
        yield received


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """One moment of `source`, in a file that only its owner can read. Writers are not held up."""
    if not source.is_file():
        raise FileNotFoundError(f"there is no file {source}")
    # SQLite would say only that it cannot open it.
    source.open("rb").close()
    handle, name = tempfile.mkstemp(".partial", dir=folder)
    os.close(handle)
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original:
            found = original.execute("SELECT 1 FROM sqlite_master WHERE name IN ('alembic_version', 'log')")
            if len(found.fetchall()) != 2:
                raise sqlite3.DatabaseError("it is not a euchre-web database")
            original.execute("VACUUM INTO ?", (name,))
        with closing(sqlite3.connect(name)) as copy:
            if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"it is damaged: {verdict}")
        with Path(name).open("rb+") as file:
            os.fsync(file.fileno())
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
