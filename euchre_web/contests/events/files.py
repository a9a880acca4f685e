"""An event's standings for a spreadsheet, and its games as Euchre Match Notation."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import Connection

from euchre_web.contests.events.event import Event, Seating
from euchre_web.contests.events.prizes import in_money, prizes_of
from euchre_web.contests.events.results import Results
from euchre_web.contests.events.standings import Row, as_number, round_tallies
from euchre_web.engine import Game
from euchre_web.records import Record, to_egn
from euchre_web.records.egn.match import FILE_TYPE
from euchre_web.spreadsheet import to_csv
from euchre_web.store.database import Database
from euchre_web.tables.archive import BOT_NAMES, read_game, record_of

_COLUMNS = ("rank", "name", "matchpoints", "points", "against", "won", "played", "corrected", "number")
_PAIR_COLUMNS = ("partner", "pair_matchpoints", "pair_points", "pair_against", "pair_won")
_REAL_CARD_COLUMNS = ("byes", "bye_points", "bye_against", "loners")
_ROUND_COLUMNS = (
    "round",
    "table",
    "number",
    "name",
    "partner",
    "left",
    "right",
    "points",
    "against",
    "loners",
    "bye",
)


def standings_csv(results: Results, *, of_season: bool = False) -> bytes:
    event = results.event
    columns = [*_COLUMNS, *["weeks"] * of_season, *_PAIR_COLUMNS * (event.plan.movement == "pairs")]
    rows = results.season if of_season else results.standings
    prizes = None if of_season else prizes_of(event, rows)
    won = {each["number"]: in_money(each["cents"]) for each in prizes["winners"]} if prizes else {}
    columns += _REAL_CARD_COLUMNS * (event.plan.has_real_cards or any(row["byes"] for row in rows))
    columns += ["prize"] * bool(prizes)
    shown = [name for name in columns if event.plan.duplicate or not name.endswith("matchpoints")]

    def cells(row: Row) -> Row:
        pair = row.get("pair", {})
        return {
            **row,
            **{f"pair_{name}": figure for name, figure in pair.items()},
            "name": _name(event, row["number"]),
            "prize": won.get(row["number"], ""),
            "corrected": "yes" if row["corrected"] else "",
            "partner": next((each for each in pair.get("numbers", ()) if each != row["number"]), ""),
        }

    return to_csv(shown, map(cells, rows))


def rounds_csv(results: Results) -> bytes:
    """A line for each person in each round, once their table has its score."""
    event, rows = results.event, []
    for number, tallies in round_tallies(event, {}).items():
        for place, tally in tallies.items():
            round_, own = event.rounds[place], results.totals[number].own
            row: Row = {"round": place + 1, "number": number, "name": _name(event, number)}
            if (table := round_.table_of(number)) is None:
                rows.append(row | {"bye": "yes", "points": as_number(own.bye_points / own.byes)})
            elif table in round_.results:
                seats = [_name(event, each) if each else "(bot)" for each in round_.tables[table]]
                seat = round_.tables[table].index(number)
                others = {"left": seats[seat - 3], "partner": seats[seat - 2], "right": seats[seat - 1]}
                rows.append(tally._asdict() | row | others | {"table": table + 1})
    rows.sort(key=lambda row: (row["round"], "bye" in row, row.get("table", 0), row["number"]))
    return to_csv([*_ROUND_COLUMNS, *["matchpoints"] * event.plan.duplicate], rows)


def match_file(database: Database, results: Results, turns: asyncio.Lock) -> AsyncIterator[bytes]:
    """The rounds that are over, a game at a time. Raises `RecordError` at once for rules that EGN lacks."""
    to_egn(Record(Game.new(results.event.plan.rules)))
    return _match_parts(database, results, turns)


async def _match_parts(database: Database, results: Results, turns: asyncio.Lock) -> AsyncIterator[bytes]:
    event = results.event
    head = {"fileType": FILE_TYPE, "version": "1.0", "metadata": match_metadata(results), "games": []}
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


def match_metadata(results: Results) -> dict[str, Any]:
    event = results.event
    people = [{"id": f"p{number}", "name": _name(event, number)} for number in event.entrants]
    bots = [{"id": f"bot{seat}", "name": f"{name} (bot)"} for seat, name in enumerate(BOT_NAMES)]
    return {
        "title": event.plan.title,
        "players": people + bots,
        "matchFormat": {"type": "PROGRESSIVE" if event.plan.movement != "pairs" else "CUSTOM"},
        "result": {
            "status": "COMPLETED" if event.status == "finished" else "IN_PROGRESS",
            "scores": {
                f"p{row['number']}": row.get("matchpoints", row["points"]) for row in results.standings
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
