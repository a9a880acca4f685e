"""`euchre-web arena`."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.files import say

_SIDE = (
    "casual, club, expert or pimc; two of them, as expert+casual; or a command that speaks the bot protocol."
)
_MOST_PAIRS = 1_000_000


def arena(
    a: Annotated[str, typer.Argument(help=_SIDE)],
    b: Annotated[str, typer.Argument(help="The other side.")],
    deals: Annotated[int, typer.Option(min=2, max=_MOST_PAIRS, help="Single hands, each at 0–0.")] = 1000,
    games: Annotated[
        int | None, typer.Option(min=2, max=_MOST_PAIRS, help="Play whole games instead.")
    ] = None,
    rules: Annotated[str, typer.Option(help="House rules, as a JSON object.")] = "{}",
    control: Annotated[
        str | None, typer.Option(help="Also play this side in A's place, and compare.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Picks the deals.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one a core if not given.")
    ] = None,
    timeout: Annotated[int, typer.Option(min=1, max=86_400, help="Seconds for a command's reply.")] = 60,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line.")] = False,
) -> None:
    """Play a duplicate match between two bots. Ctrl-C stops it and reports what was played."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import track

    from euchre_web.bots.arena.match import Match, Pair, play
    from euchre_web.bots.arena.players import ArenaError
    from euchre_web.bots.arena.report import report_lines, summary
    from euchre_web.engine import EuchreError, Rules
    from euchre_web.records.document import json_line, parse_document, printable
    from euchre_web.records.shape import typed_rules

    try:
        house_rules = Rules.from_dict(typed_rules(parse_document(rules.encode(errors="replace"))))
    except EuchreError as error:
        fail(f'--rules takes a JSON object such as {{"target": 5}}: {error}')
    match, wanted = Match(a, b, control, games is not None, house_rules, seed, timeout), games or deals
    pairs: list[Pair] = []
    results, problem = play(match, wanted, min(jobs or _cores(), wanted)), None
    shown = track(
        results,
        "Playing",
        wanted,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    try:
        with suppress(KeyboardInterrupt):
            pairs.extend(shown)
    except (ArenaError, BrokenExecutor, EuchreError) as error:
        problem = printable(str(error))
    if len(pairs) >= 2:
        found = summary(match, pairs)
        for line in [json_line(found)] if as_json else report_lines(found):
            say(line)
    if len(pairs) < wanted:
        fail(problem or f"stopped after {len(pairs):,} of {wanted:,}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
