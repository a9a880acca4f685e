"""`euchre-web review`."""

from typing import Annotated

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.files import GameFile, GameNumber, chosen_game, read_file, refusal, say


def review(
    file: GameFile,
    seat: Annotated[int, typer.Option(min=0, help="The seat to review.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as one JSON line.")] = False,
    as_egn: Annotated[bool, typer.Option("--egn", help="Print the game as EGN, with comments.")] = False,
    game: GameNumber = None,
) -> None:
    """Grade one seat's choices, by what it could know at the time."""
    from rich.console import Console
    from rich.progress import Progress

    from euchre_web import coach
    from euchre_web.coach.report import report
    from euchre_web.engine import EuchreError
    from euchre_web.records import to_bytes, to_egn
    from euchre_web.records.document import json_line

    if as_json and as_egn:
        fail("choose --json or --egn, not both")
    console = Console(stderr=True)
    try:
        record = chosen_game(read_file(file), game)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Reviewing", total=len(record.game.hands))
            result = coach.review(record, seat, lambda done, _: bar.update(task, completed=done))
        if as_egn:
            typer.echo(to_bytes(to_egn(coach.annotate(record, result))), nl=False)
            return
    except EuchreError as error:
        if as_json:
            say(json_line({"error": refusal(file, error)}))
        fail(refusal(file, error))
    for line in [json_line(result)] if as_json else report(record, result):
        say(line)
