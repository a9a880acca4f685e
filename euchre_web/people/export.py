"""All that the site holds about a player, as JSON."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator

import orjson
from sqlalchemy import Connection

from euchre_web.contests.events.event import Event
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.standings import standings
from euchre_web.contests.seals import record_for
from euchre_web.groups.group import Group
from euchre_web.groups.registry import GroupRegistry
from euchre_web.groups.report import results_of
from euchre_web.people.places import places_in
from euchre_web.people.skill import practice_of
from euchre_web.records import Record, to_json
from euchre_web.store.aliases import aliases_of
from euchre_web.store.contests import code_of_challenge
from euchre_web.store.database import Database
from euchre_web.store.history import PastGame, games_of_player, read_review
from euchre_web.store.index import tables_of_player
from euchre_web.store.players import Player, devices_of, read_settings
from euchre_web.store.shares import Share, code_of_share
from euchre_web.tables.archive import read_game
from euchre_web.tables.changes import changes_in, rows_by

EXPORT_FORMAT = 1


async def export_of(
    database: Database, events: EventRegistry, groups: GroupRegistry, player: Player, turns: asyncio.Lock
) -> AsyncIterator[bytes]:
    """A game at a time. All exports take `turns`, so that together they keep one reader busy at most."""
    aliases = await database.read(aliases_of, player.id)
    parts = [
        _part_in(live.event, await database.read(places_in, live.log_id, {player.id, *aliases[live.log_id]}))
        for live in await events.all_of(player.id)
    ]
    memberships = [
        await database.read(_membership, live.log_id, live.state, player.id, aliases[live.log_id])
        for live in await groups.all_of(player.id)
    ]
    games = defaultdict(list)
    for game in await database.read(games_of_player, player.id):
        games[game.table_id].append(game)
    own = await database.read(practice_of, player.id)
    own["settings"] = await database.read(read_settings, player.id)
    own["devices"] = await database.read(devices_of, player.id)
    yield _open_list(
        {"export": EXPORT_FORMAT, "player": player._asdict(), **own, "events": parts, "groups": memberships},
        "tables",
    )
    for place, table_id in enumerate(await database.read(tables_of_player, player.id)):
        yield b"," * bool(place) + _open_list(
            await database.read(_words_at, table_id, [*aliases[table_id], player.id]), "games"
        )
        for count, game in enumerate(games[table_id]):
            async with turns:
                table = await database.read(read_game, game.id, player.id)
                record = table and await record_for(events, table, player.id)
                written = await database.read(_game, game, player.id, table and table.contest, record)
            yield b"," * bool(count) + written
        yield b"]}"
    yield b"]}"


def _open_list(fields: dict[str, object], name: str) -> bytes:
    return orjson.dumps({**fields, name: []}).removesuffix(b"]}")


def _part_in(event: Event, places: dict[int, list[str]]) -> dict[str, object]:
    mine = max(
        (event.entrants[number] for number in places), key=lambda each: bool(each.player), default=None
    )
    return {
        "id": event.id,
        "title": event.plan.title,
        "you": mine and mine._asdict(),
        "names": list(dict.fromkeys(name for names in places.values() for name in names)),
        "standing": next((row for row in standings(event) if mine and row["number"] == mine.number), None),
    }


def _membership(
    connection: Connection, log_id: str, group: Group, player_id: str, aliases: list[str]
) -> dict[str, object]:
    number, places = group.numbers.get(player_id), places_in(connection, log_id, {player_id, *aliases})
    rows = results_of(connection, group, None)["standings"]
    return {
        "id": group.id,
        "title": group.title,
        "number": number,
        "keeper": number == group.keeper,
        "names": list(dict.fromkeys(name for names in places.values() for name in names)),
        "standing": next((row for row in rows if row["number"] == number), None),
    }


def _words_at(connection: Connection, table_id: str, player_ids: list[str]) -> dict[str, object]:
    """Other people's chat is theirs."""
    own = [
        change
        for player_id in player_ids
        for change in changes_in(row.changes for row in rows_by(connection, [table_id], player_id))
        if change.get("player") == player_id
    ]
    return {
        "id": table_id,
        "names": list(dict.fromkeys(change["name"] for change in own if change.get("name"))),
        "chat": [change["text"] for change in own if change.get("text")],
    }


def _game(
    connection: Connection, game: PastGame, player_id: str, contest: str | None, record: Record | None
) -> bytes:
    return orjson.dumps(
        {
            "id": game.id,
            "seat": game.seat,
            "format": game.format,
            "practice": not game.counts,
            "started_at": game.started_at,
            "finished_at": game.finished_at,
            "share_code": code_of_share(connection, Share(player_id, game.id)),
            "challenge_code": code_of_challenge(connection, Share(player_id, game.id)),
            "contest": contest,
            "undone": bool(game.undone),
            "statistics": game.statistics,
            "review": read_review(connection, player_id, game.id),
            "record": record and to_json(record),
        }
    )
