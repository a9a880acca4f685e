"""`euchre-web mine`."""

from typing import Annotated

import typer

from euchre_web.cli.failure import fail


def mine(
    count: Annotated[int, typer.Option(min=1, help="About how many to find.")] = 1100,
    seed: Annotated[int, typer.Option(help="Picks the games that are played.")] = 1,
) -> None:
    """Find puzzles in self-play, and print each as a JSON line."""
    import orjson

    from euchre_web.bots import SearchUnavailable
    from euchre_web.coach.puzzles import mining

    try:
        for puzzle in mining.mine(count, seed):
            typer.echo(orjson.dumps(puzzle))
    except SearchUnavailable as error:
        fail(str(error))
