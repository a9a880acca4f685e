"""`euchre-web replay`."""

from typing import Annotated

import typer

from euchre_web.cli.files import read_file, refusal, say


def replay(
    files: Annotated[
        list[str], typer.Argument(help="Our records, or EGN or match files; - is standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a game.")] = False,
) -> None:
    """Check game records and tell what happened. Exit status 1 if any is wrong."""
    from euchre_web.records import RecordError, read_records
    from euchre_web.records.document import json_line
    from euchre_web.records.narration import narrate, summary

    wrong = False
    for name in files:
        try:
            records = read_records(read_file(name))
        except RecordError as error:
            wrong = True
            if as_json:
                say(json_line({"error": refusal(name, error)}))
            else:
                typer.echo(f"euchre-web: {refusal(name, error)}", err=True)
            continue
        for number, record in enumerate(records, 1):
            title = f"{name}, game {number}" if len(records) > 1 else name
            heading = [f"== {title} =="] if len(files) > 1 or len(records) > 1 else []
            for line in [json_line(summary(record))] if as_json else [*heading, *narrate(record)]:
                say(line)
    if wrong:
        raise typer.Exit(1)
