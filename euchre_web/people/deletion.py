"""Deletes a player. Their games stay whole for the others, without their name or chat."""

import asyncio
from functools import partial

from euchre_web.contests.events.registry import EventRegistry
from euchre_web.refusal import Refusal
from euchre_web.store.index import tables_of_player
from euchre_web.store.log import redact_tables
from euchre_web.store.players import delete_player
from euchre_web.store.retention import erase_tables, tables_of_one
from euchre_web.tables import seating
from euchre_web.tables.changes import without_words_of
from euchre_web.tables.checkpoints import checkpoint_without_words_of
from euchre_web.tables.hub import Hub

# Enough to share a commit, and few enough that no move waits long behind it.
TABLES_AT_ONCE = 20


async def delete_all_of(hub: Hub, events: EventRegistry, player_id: str) -> None:
    """Can be run again if it is cut short: the player's secrets go last."""
    database = hub.services.database
    await events.forget(player_id)
    lonely = list((await database.read(tables_of_one, player_id)).items())
    for start in range(0, len(lonely), TABLES_AT_ONCE):
        for table_id in await database.write(erase_tables, dict(lonely[start : start + TABLES_AT_ONCE])):
            hub.wake(table_id)
    shared = await database.read(tables_of_player, player_id)
    redactions = partial(without_words_of, player_id), partial(checkpoint_without_words_of, player_id)
    for start in range(0, len(shared), TABLES_AT_ONCE):
        some = shared[start : start + TABLES_AT_ONCE]
        await asyncio.gather(*(_leave(hub, table_id, player_id) for table_id in some))
        await database.write(redact_tables, some, player_id, *redactions)
    await database.write(delete_player, player_id)
    await database.scrub()


async def _leave(hub: Hub, table_id: str, player_id: str) -> None:
    try:
        room = await hub.room(table_id)
        await room.change(partial(seating.forget, player_id=player_id, present=room.attendance.present))
    except Refusal as refusal:
        if refusal.code != "no_table":
            raise
