"""From a database URL to a SQLAlchemy engine, set up for what each database needs."""

import sqlite3
from pathlib import Path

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
    "options": "-c idle_in_transaction_session_timeout=10s -c jit=off",
}


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":
            raise StorageError("in the database URL, write a password's @ as %40")
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise StorageError("the database URL must be sqlite:///PATH or postgresql://USER@HOST/NAME")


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
        return create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise StorageError("PostgreSQL needs the 'postgres' extra: pip install '.[postgres]'") from None


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would leave a migration's DDL outside.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = FAST")
        # A container may have no folder for temporary files.
        connection.execute("PRAGMA temp_store = MEMORY")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine
