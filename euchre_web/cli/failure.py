"""How a command gives up: one clear line, never a traceback."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    typer.echo(f"euchre-web: {message}", err=True)
    raise typer.Exit(1)
