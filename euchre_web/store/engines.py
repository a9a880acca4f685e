"""From a database URL to a SQLAlchemy engine, set up for what each database needs."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from euchre_web.store.errors import StorageError

# The URL's own parameters win. Without these, a machine that drops off the network would hang the servers
# that are waiting for it, or for rows that it had not committed.
_POSTGRES_DEFAULTS = {
    "application_name": "euchre-web",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
# Set once connected, since a pooler refuses them as start-up options. The URL's own `options` win.
_POSTGRES_SETTINGS = """
    SELECT set_config(name, wanted, false) FROM pg_settings
    JOIN (VALUES ('idle_in_transaction_session_timeout', '10s'), ('jit', 'off')) AS ours (name, wanted)
    USING (name) WHERE source <> 'client'
"""
_SEVERAL_HOSTS = re.compile(
    r"(?P<start>postgres[^/]*//(?:[^@]*@)?)(?P<hosts>[^/?@]*,[^/?@]*)(?P<end>[/?][^@]*|)"
)
# The first with `VACUUM INTO`.
_OLDEST_SQLITE = (3, 27)
LOCK_WAIT = 2  # seconds


def parse_url(text: str) -> URL:
    try:
        url = _with_hosts(several) if (several := _SEVERAL_HOSTS.fullmatch(text)) else make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":
            raise StorageError("in the database URL, write a password's @ as %40")
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise StorageError("the database URL must be sqlite:///PATH or postgresql://USER@HOST/NAME")


def _with_hosts(parts: re.Match[str]) -> URL:
    """libpq lists hosts where one would stand. SQLAlchemy takes them as parameters."""
    hosts = [make_url(f"postgresql://{host}") for host in parts["hosts"].split(",")]
    listed = {
        "host": ",".join(host.host or "" for host in hosts),
        "port": ",".join(str(host.port or 5432) for host in hosts),
    }
    return make_url(parts["start"] + parts["end"]).update_query_dict(listed)


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def describe(url: URL) -> str:
    """For messages. A password may be among the parameters too."""
    return str(
        sqlite_path(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    )


def make_engine(url: URL) -> Engine:
    return _sqlite_engine(url) if sqlite_path(url) else _postgres_engine(url)


def _postgres_engine(url: URL) -> Engine:
    try:
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise StorageError("PostgreSQL needs the 'postgres' extra: pip install '.[postgres]'") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(_POSTGRES_SETTINGS)
        connection.commit()

    return engine


def _sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(f"Python has SQLite {sqlite3.sqlite_version} here, and 3.27 or newer is needed")
    with closing(sqlite3.connect(":memory:")) as probe:
        try:
            probe.execute("SELECT json('0')")
        except sqlite3.OperationalError:
            raise StorageError(
                "Python's SQLite lacks the JSON functions, which 3.38 and newer have"
            ) from None
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT})
    locked_out = False

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would leave a migration's DDL outside.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        # A container may have no folder for temporary files.
        connection.execute("PRAGMA temp_store = MEMORY")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        nonlocal locked_out
        if not connection.get_execution_options().get("writes"):
            connection.exec_driver_sql("BEGIN")
            return
        # While another program has the lock, only the first write waits for it, or all would wait in turn.
        hurried, locked_out = locked_out, True
        try:
            if hurried:
                connection.exec_driver_sql("PRAGMA busy_timeout = 0")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            locked_out = False
        finally:
            if hurried:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_WAIT * 1000}")

    return engine
