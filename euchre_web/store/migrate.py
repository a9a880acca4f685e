"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from euchre_web.store.errors import StorageError

_MIGRATION_LOCK = int.from_bytes(b"euchre")


def migrate(connection: Connection) -> None:
    """All or nothing, in the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns, and all but the first find nothing to do.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise StorageError(
            f"the database is from a newer release (schema {found}); upgrade euchre-web to open it"
        )
    command.upgrade(config, "head")
