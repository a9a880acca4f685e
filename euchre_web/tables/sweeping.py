"""The hourly round that erases abandoned tables, events and groups, when a retention period is set."""

import asyncio
import logging
import time

from euchre_web.store.retention import abandoned_logs, drop_markers, drop_old_devices, erase
from euchre_web.store.stored_log import Logs

logger = logging.getLogger(__name__)
HOUR = 3600
# Moves wait behind each transaction.
LOGS_AT_ONCE = 20


async def keep_sweeping(logs: Logs, days: int) -> None:
    while True:
        idle_since = time.time() - days * 24 * HOUR
        abandoned = await logs.database.read(abandoned_logs, idle_since)
        watched = logs.watched_revisions()
        count = await erase_all(logs, {id_: last for id_, last in abandoned.items() if id_ not in watched})
        await logs.database.write(drop_markers)
        await logs.database.write(drop_old_devices, idle_since)
        logger.info("erased what was abandoned", extra={"count": count})
        await asyncio.sleep(HOUR)


async def erase_all(logs: Logs, revisions: dict[str, int]) -> int:
    """Each log that is still at its revision. Gives how many were."""
    doomed, count = list(revisions.items()), 0
    for start in range(0, len(doomed), LOGS_AT_ONCE):
        for log_id in await logs.database.write(erase, dict(doomed[start : start + LOGS_AT_ONCE])):
            logs.wake(log_id)
            count += 1
    return count
