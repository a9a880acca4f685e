"""An event's standings for a spreadsheet, and its games as Euchre Match Notation."""

import asyncio
import csv
import io
import unicodedata
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import Connection

from euchre_web.contests.events.event import Event, Seating
from euchre_web.contests.events.standings import standings
from euchre_web.engine import Game
from euchre_web.records import Record, to_egn
from euchre_web.records.egn.match import FILE_TYPE
from euchre_web.store.database import Database
from euchre_web.tables.archive import BOT_NAMES, read_game, record_of
from euchre_web.user_text import visible_part

_COLUMNS = ("rank", "name", "matchpoints", "points", "against", "won", "played", "corrected")


def standings_csv(event: Event) -> bytes:
    """With a byte order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    columns = [name for name in _COLUMNS if event.plan.duplicate or name != "matchpoints"]
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for row in standings(event):
        name = _name(event, row["number"])
        is_formula = unicodedata.normalize("NFKC", visible_part(name))[:1] in tuple("=+-@")
        writer.writerow(
            row | {"name": "'" * is_formula + name, "corrected": "yes" if row["corrected"] else ""}
        )
    return text.getvalue().encode("utf-8-sig")


def match_file(database: Database, event: Event, turns: asyncio.Lock) -> AsyncIterator[bytes]:
    """The rounds that are over, a game at a time. Raises `RecordError` at once for rules that EGN lacks."""
    to_egn(Record(Game.new(event.plan.rules)))
    return _match_parts(database, event, turns)


async def _match_parts(database: Database, event: Event, turns: asyncio.Lock) -> AsyncIterator[bytes]:
    head = {"fileType": FILE_TYPE, "version": "1.0", "metadata": _metadata(event), "games": []}
    yield orjson.dumps(head).removesuffix(b"]}")
    index = 0
    for round_ in event.rounds:
        for table, result in sorted(round_.results.items()) if round_.is_over else ():
            async with turns:
                game = await database.read(_game, event, result.game_id or "", round_.tables[table])
            if game:
                yield b"," * bool(index) + orjson.dumps({"gameIndex": index, **game})
                index += 1
    yield b"]}"


def _metadata(event: Event) -> dict[str, Any]:
    people = [{"id": f"p{number}", "name": _name(event, number)} for number in event.entrants]
    bots = [{"id": f"bot{seat}", "name": f"{name} (bot)"} for seat, name in enumerate(BOT_NAMES)]
    return {
        "title": event.plan.title,
        "players": people + bots,
        "matchFormat": {"type": "PROGRESSIVE" if event.plan.movement == "mixer" else "CUSTOM"},
        "result": {
            "status": "COMPLETED" if event.status == "finished" else "IN_PROGRESS",
            "scores": {
                f"p{row['number']}": row.get("matchpoints", row["points"]) for row in standings(event)
            },
        },
    }


def _game(connection: Connection, event: Event, game_id: str, seating: Seating) -> dict[str, Any] | None:
    if (table := read_game(connection, game_id, None)) is None:
        return None
    names = tuple(_name(event, n) if n else f"{BOT_NAMES[seat]} (bot)" for seat, n in enumerate(seating))
    return {
        "players": [f"p{number}" if number else f"bot{seat}" for seat, number in enumerate(seating)],
        "gameData": to_egn(replace(record_of(table, unsealed=True), players=names)),
    }


def _name(event: Event, number: int) -> str:
    return event.entrants[number].name or f"Player {number}"
