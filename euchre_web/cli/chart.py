"""`euchre-web chart`."""

from typing import Annotated

import typer

from euchre_web.cli.failure import fail


def chart(
    hands: Annotated[int, typer.Option(min=2, help="The most of each kind to search.")] = 48,
    seed: Annotated[int, typer.Option(help="Picks the hands, and the searches' deals.")] = 1,
) -> None:
    """Work out the bidding chart, and print each cell as a JSON line."""
    import orjson

    from euchre_web.bots import SearchUnavailable
    from euchre_web.coach.chart import work_out

    try:
        for cell in work_out(hands, seed):
            typer.echo(orjson.dumps(cell))
    except SearchUnavailable as error:
        fail(str(error))
