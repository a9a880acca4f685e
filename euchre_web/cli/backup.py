"""`euchre-web backup`."""

from pathlib import Path
from typing import Annotated

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.options import DatabaseUrl, read_settings


def backup(
    file: Annotated[Path, typer.Argument(help="A new file for the copy.")], database: DatabaseUrl = None
) -> None:
    """Copy the SQLite database. Safe while the site is running."""
    from euchre_web.store import backups
    from euchre_web.store.errors import StorageError

    try:
        backups.back_up(read_settings(database=database).database, file)
    except StorageError as error:
        fail(str(error))
    typer.echo(f"Backed up to {file} ({file.stat().st_size:,} bytes)")
