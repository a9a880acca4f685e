"""`euchre-web bot`."""

import io
import sys
from typing import Annotated, cast

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.files import say


def bot(
    level: Annotated[str, typer.Option(help="casual, club or expert.")] = "club",
    seed: Annotated[int | None, typer.Option(help="Makes the search give the same answer each time.")] = None,
    values: Annotated[
        bool, typer.Option("--values", help="Add each legal action's chance of winning the game.")
    ] = False,
) -> None:
    """Answer positions: a JSON line in, a JSON line out."""
    from euchre_web.bots import LEVELS
    from euchre_web.bots.protocol import answer, read_lines
    from euchre_web.records.document import json_line
    from euchre_web.records.notation import quoted, squeeze

    if squeeze(level) not in LEVELS:
        fail(f"unknown level {quoted(level)}; the levels are {', '.join(LEVELS)}")
    for line in read_lines(cast(io.BufferedReader, sys.stdin.buffer)):
        say(json_line(answer(line, squeeze(level), seed, values)))
