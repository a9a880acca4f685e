"""`euchre-web convert`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.files import GameFile, GameNumber, chosen_game, read_file, refusal


def convert(
    file: GameFile,
    output: Annotated[Path | None, typer.Argument(help="A new file. Default: standard output.")] = None,
    to: Annotated[
        Literal["json", "egn"] | None,
        typer.Option(help="json is our record. Default: by the output's ending, else the other format."),
    ] = None,
    game: GameNumber = None,
) -> None:
    """Write a game as our record or as Euchre Game Notation."""
    from euchre_web.records import RecordError, to_bytes, to_egn, to_json
    from euchre_web.records.document import parse_document
    from euchre_web.records.reading import format_of

    writers = {"json": to_json, "egn": to_egn}
    try:
        data = read_file(file)
        record = chosen_game(data, game)
        other = to_egn if format_of(parse_document(data)) == "json" else to_json
        ending = output.suffix.lower().removeprefix(".") if output else ""
        written = to_bytes(writers.get(to or ending, other)(record))
    except RecordError as error:
        fail(refusal(file, error))
    if output is None:
        typer.echo(written, nl=False)
        return
    try:
        with output.open("xb") as new_file:
            new_file.write(written)
    except OSError as error:
        fail(refusal(str(output), f"cannot write the file: {error.strerror}"))
