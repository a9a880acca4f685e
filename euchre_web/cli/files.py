"""What the commands that read games share."""

import sys
from pathlib import Path

import typer


def read_file(name: str) -> bytes:
    """Stops just past the size limit, which the reader then reports. `-` is standard input."""
    from euchre_web.records import MAX_BYTES, RecordError

    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot read the file: {error.strerror}") from None


def refusal(name: str, error: Exception) -> str:
    from euchre_web.records.document import printable

    return printable(f"{name}: {error}")


def say(line: str) -> None:
    """Prints UTF-8 whatever the locale, and nothing that could steer a terminal."""
    from euchre_web.records.document import printable

    typer.echo(printable(line).encode())
