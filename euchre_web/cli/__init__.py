"""The `euchre-web` command. Each module here is one command, and imports its heavy parts when it runs."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from euchre_web import __version__

COMMANDS = ("serve", "replay", "convert", "review", "bot", "arena", "mine", "chart", "backup", "restore")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"{__name__}.{_name}"), _name))


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"euchre-web {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Euchre in the browser. With no command, serves the site."""


def main() -> None:
    app(args=sys.argv[1:] or ["serve"], prog_name="euchre-web")
