"""The hourly round that erases abandoned tables, when a retention period is set."""

import asyncio
import logging
import time

from euchre_web.store.errors import StorageError
from euchre_web.store.events import erase_abandoned_events
from euchre_web.store.retention import abandoned_tables, drop_markers, erase_tables
from euchre_web.tables.hub import Hub

logger = logging.getLogger(__name__)
HOUR = 3600
# Moves wait behind each transaction.
TABLES_AT_ONCE = 50


async def keep_sweeping(hub: Hub, days: int) -> None:
    while True:
        try:
            await sweep(hub, days)
        except StorageError as error:
            logger.warning("abandoned tables were not erased: %s", error)
        await asyncio.sleep(HOUR)


async def sweep(hub: Hub, days: int) -> None:
    database, count = hub.services.database, 0
    abandoned = list((await database.read(abandoned_tables, time.time() - days * 24 * HOUR)).items())
    for start in range(0, len(abandoned), TABLES_AT_ONCE):
        some, watched = abandoned[start : start + TABLES_AT_ONCE], hub.watched_revisions()
        if unwatched := {table_id: revision for table_id, revision in some if table_id not in watched}:
            for table_id in await database.write(erase_tables, unwatched):
                hub.wake(table_id)
                count += 1
    await database.write(drop_markers)
    await database.write(erase_abandoned_events, time.time() - days * 24 * HOUR)
    logger.info("erased abandoned tables", extra={"tables": count})
