"""Deletes a player. Their games stay whole for the others, without their name or chat."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial

from sqlalchemy import Connection, delete, select

from euchre_web.contests.events import commands
from euchre_web.contests.events.changes import without_names
from euchre_web.contests.events.event import Event
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.groups.commands import leave_for_good
from euchre_web.groups.registry import GroupRegistry
from euchre_web.people.places import places_in
from euchre_web.store.aliases import aliases_of
from euchre_web.store.index import tables_of_player
from euchre_web.store.log import Changes, change, redact, rows_with
from euchre_web.store.players import delete_player
from euchre_web.store.retention import tables_of_one
from euchre_web.store.schema import checkpoints, game_players, games, log
from euchre_web.tables import seating
from euchre_web.tables.changes import rows_by, without_words_of
from euchre_web.tables.checkpoints import checkpoint_without_words_of
from euchre_web.tables.hub import Hub
from euchre_web.tables.sweeping import LOGS_AT_ONCE, erase_all


async def delete_all_of(hub: Hub, events: EventRegistry, groups: GroupRegistry, player_id: str) -> None:
    """Can be run again if it is cut short: the player's secrets go last."""
    database = hub.services.database
    aliases = await database.read(aliases_of, player_id)
    for live in await events.all_of(player_id):
        numbers = set(await database.read(places_in, live.log_id, {player_id, *aliases[live.log_id]}))
        await database.write(_redact_names, live.log_id, numbers)
        await live.change(partial(_leave_event, numbers))
    for group in await groups.all_of(player_id):
        own = {
            player_id,
            *aliases[group.log_id],
            *group.state.players_of(group.state.numbers.get(player_id, 0)),
        }
        await database.write(
            _redact_names, group.log_id, set(await database.read(places_in, group.log_id, own))
        )
        if not (await group.change(partial(leave_for_good, player_id=player_id))).numbers:
            await erase_all(hub.services.logs, {group.log_id: group.revision})
    await erase_all(hub.services.logs, await database.read(tables_of_one, player_id))
    shared = await database.read(tables_of_player, player_id)
    for start in range(0, len(shared), LOGS_AT_ONCE):
        some = shared[start : start + LOGS_AT_ONCE]
        await asyncio.gather(
            *(
                hub.change_if_there(each, partial(seating.forget, player_ids=[*aliases[each], player_id]))
                for each in some
            )
        )
        await database.write(_redact_tables, some, player_id, aliases)
    await database.write(delete_player, player_id)
    await database.scrub()


def _redact_names(connection: Connection, log_id: str, numbers: set[int]) -> None:
    redact(
        connection, log.c.changes, rows_with(connection, [log_id], '"name"'), partial(without_names, numbers)
    )


def _leave_event(numbers: set[int], event: Event) -> Changes:
    for number in sorted(numbers):
        yield from commands.forget(event, event.entrants[number].player)
        yield change("rename", number=number, name=None)


def _redact_tables(
    connection: Connection, table_ids: Sequence[str], player_id: str, aliases: Mapping[str, Sequence[str]]
) -> None:
    for id_, tables in [(player_id, table_ids), *((a, [t]) for t in table_ids for a in aliases.get(t, ()))]:
        redact(connection, log.c.changes, rows_by(connection, tables, id_), partial(without_words_of, id_))
        theirs = select(checkpoints).where(
            checkpoints.c.table_id.in_(tables), checkpoints.c.state.contains(id_)
        )
        rows = connection.execute(theirs).all()
        redact(connection, checkpoints.c.state, rows, partial(checkpoint_without_words_of, id_))
        played = game_players.c.game_id.in_(select(games.c.id).where(games.c.table_id.in_(tables)))
        connection.execute(delete(game_players).where(game_players.c.player_id == id_, played))
