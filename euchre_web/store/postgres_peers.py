"""The other servers on a PostgreSQL database. A notice only wakes a log, and a poll covers lost ones."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import psycopg
from sqlalchemy import Connection

from euchre_web.store import presence
from euchre_web.store.batches import Batcher
from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from euchre_web.store.peers import Peers, Update

logger = logging.getLogger(__name__)
POLLS_A_LEASE = 4
RETRY_SECONDS = 0.5
GOODBYE_SECONDS = 1
LISTEN_SECONDS = 0.2


class PostgresPeers(Peers):
    def __init__(self, database: Database, lease_seconds: float) -> None:
        super().__init__(database)
        self._lease_seconds = lease_seconds
        self._id = secrets.token_hex(8)
        self._updates = Batcher(self._read_updates)
        self._here: dict[str, frozenset[str]] = {}
        self._elsewhere: dict[str, frozenset[str]] = {}  # as each log was last told
        self._unwritten: set[str] = set()
        self._unannounced: set[str] = set()
        self._has_lease = False
        self._renewal_due = False
        self._has_work = asyncio.Event()
        self._poll_now = asyncio.Event()

    async def watch(self, revisions: Callable[[], Mapping[str, int]], wake: Callable[[str], None]) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_for_ever(lambda: self._listen(wake)))
                tasks.create_task(_for_ever(lambda: self._publish(wake)))
                tasks.create_task(_for_ever(lambda: self._poll(revisions, wake)))
        finally:
            with suppress(StorageError, TimeoutError):
                await asyncio.wait_for(self._database.write(self._say_goodbye), GOODBYE_SECONDS)

    def announce(self, log_id: str) -> None:
        self._unannounced.add(log_id)
        self._has_work.set()

    def set_present(self, log_id: str, player_ids: frozenset[str]) -> None:
        if player_ids:
            self._here[log_id] = player_ids
        else:
            self._here.pop(log_id, None)
        self._unwritten.add(log_id)
        self._has_work.set()

    async def update_since(self, log_id: str, revision: int) -> Update:
        update = await self._updates.submit((log_id, revision))
        self._elsewhere[log_id] = update.present_elsewhere
        return update

    async def _read_updates(self, since: list[tuple[str, int]]) -> list[Update]:
        return await self._database.read(presence.read_updates, self._id, since)

    async def _listen(self, wake: Callable[[str], None]) -> None:
        """In a thread: on Windows, psycopg's asyncio needs an event loop that stops at 512 sockets."""
        _, parameters = self._database.engine.dialect.create_connect_args(self._database.url)
        on_loop, stopped = asyncio.get_running_loop().call_soon_threadsafe, threading.Event()

        def listen() -> None:
            with psycopg.connect(**parameters, autocommit=True) as connection:
                connection.execute(f"LISTEN {presence.CHANNEL_PREFIX}{self._id}")
                # Whatever was sent before now is lost.
                on_loop(self._poll_now.set)
                while not stopped.is_set():
                    for notice in connection.notifies(timeout=LISTEN_SECONDS):
                        for log_id in notice.payload.split():
                            on_loop(wake, log_id)

        try:
            await asyncio.to_thread(listen)
        except psycopg.Error as error:
            raise StorageError.caused_by(error, "listen to the database") from error
        finally:
            stopped.set()

    async def _publish(self, wake: Callable[[str], None]) -> None:
        """One batch. Presence is committed before the log is read again, and the log before presence is read
        for the notices, so of a server that arrives and one that moves, at least one sees the other."""
        await self._has_work.wait()
        self._has_work.clear()
        arrivals, self._unwritten = self._unwritten, set()
        changed, self._unannounced = self._unannounced | arrivals, set()
        try:
            if arrivals or self._renewal_due:
                changed |= await self._renew(arrivals)
            for log_id in arrivals & self._here.keys():
                wake(log_id)
            if changed:
                await self._database.write(presence.notify_others, self._id, list(changed))
        except StorageError:
            self._unwritten |= arrivals
            self._unannounced |= changed
            self._has_work.set()
            raise

    async def _renew(self, log_ids: set[str]) -> set[str]:
        """Stores these logs' presence, or every log's if the lease was lost. Gives those stored."""
        here, had_lease = dict(self._here), self._has_lease

        def renew(connection: Connection) -> set[str]:
            kept = presence.renew_lease(connection, self._id, self._lease_seconds)
            due = log_ids if kept and had_lease else log_ids | here.keys()
            presence.write_presence(connection, self._id, {id_: here.get(id_, ()) for id_ in due})
            return due

        self._renewal_due = self._has_lease = False
        stored = await self._database.write(renew)
        self._has_lease = True
        return stored

    async def _poll(self, revisions: Callable[[], Mapping[str, int]], wake: Callable[[str], None]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._lease_seconds / POLLS_A_LEASE):
                await self._poll_now.wait()
        self._poll_now.clear()
        self._renewal_due = True
        self._has_work.set()
        seen = revisions()
        self._elsewhere = {id_: people for id_, people in self._elsewhere.items() if id_ in seen}
        for log_id, update in zip(seen, await self._read_updates(list(seen.items())), strict=True):
            if update.rows or update.present_elsewhere != self._elsewhere.get(log_id):
                wake(log_id)
        await self._database.write(presence.end_leases)

    def _say_goodbye(self, connection: Connection) -> None:
        left = presence.end_leases(connection, self._id)
        presence.notify_others(connection, self._id, list(left | self._unannounced))


async def _for_ever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except StorageError as error:
            logger.warning("out of touch with the other servers: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
