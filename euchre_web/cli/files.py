"""What the commands that read games share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from euchre_web.records import Record

GameFile = Annotated[str, typer.Argument(help="Our record, or an EGN or match file; - is standard input.")]
GameNumber = Annotated[int | None, typer.Option(min=1, help="Which game of a match file, from 1.")]


def read_file(name: str) -> bytes:
    """Stops just past the size limit, which the reader then reports. `-` is standard input."""
    from euchre_web.records.document import MAX_MATCH_BYTES

    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_MATCH_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_MATCH_BYTES + 1)
    except OSError as error:
        raise _unusable(f"cannot read the file: {error.strerror}") from None


def chosen_game(data: bytes, number: int | None) -> "Record":
    from euchre_web.records.reading import read_chosen

    record, games = read_chosen(data, (number or 1) - 1)
    if number is None and len(games) > 1:
        raise _unusable(f"the file is a match; choose a game with --game 1 to {len(games)}")
    return record


def _unusable(english: str) -> Exception:
    """These reach only the command line, so they are not in a catalogue."""
    from euchre_web.records import RecordError

    return RecordError(english)


def refusal(name: str, error: Exception | str) -> str:
    from euchre_web.records.document import printable

    return printable(f"{name}: {error}")


def say(line: str) -> None:
    """Prints UTF-8 whatever the locale, and nothing that could steer a terminal."""
    from euchre_web.records.document import printable

    typer.echo(printable(line).encode())
