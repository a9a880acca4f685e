from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from euchre_web.store.schema import metadata

RELEASES = Path(__file__).with_name("releases")


def differences_from_schema(database):
    with database.engine.connect() as connection:
        # Alembic does not compare primary keys, and ours settle every race.
        keys = [
            name
            for name, table in metadata.tables.items()
            if inspect(connection).get_pk_constraint(name)["constrained_columns"]
            != table.primary_key.columns.keys()
        ]
        return [*keys, *compare_metadata(MigrationContext.configure(connection), metadata)]
