"""`euchre-web restore`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.options import DatabaseUrl, read_settings


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by 'backup'; - is standard input.")],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in place of the SQLite database. Stop the site first."""
    from euchre_web.store import backups
    from euchre_web.store.errors import StorageError

    try:
        replaced = backups.restore(
            read_settings(database=database).database, sys.stdin.buffer if str(file) == "-" else file
        )
    except StorageError as error:
        fail(str(error))
    typer.echo(f"Restored {file}" + (f"; the database that was there is now {replaced}" if replaced else ""))
