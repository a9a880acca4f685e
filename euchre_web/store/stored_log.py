"""A log in memory, as tables, events and groups use it. Every change is stored before it is shown."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.database import Database
from euchre_web.store.errors import StorageError
from euchre_web.store.log import ERASED, Change, Entry, LogWriter, changes_in
from euchre_web.store.peers import Peers
from euchre_web.supervisor import Supervisor

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Draft(Protocol):
    """Changes that are not stored yet, and the state that they lead to."""

    changes: list[Change]

    def apply(self, change: Change) -> None: ...


DraftT = TypeVar("DraftT", bound=Draft)


@dataclass(frozen=True)
class Logs:
    """What all of a server's logs share."""

    database: Database
    writer: LogWriter
    peers: Peers
    supervisor: Supervisor
    caches: list["LogCache[Any]"] = field(default_factory=list)

    async def follow_peers(self) -> None:
        await self.peers.watch(self.watched_revisions, self.wake)

    def watched_revisions(self) -> dict[str, int]:
        return {log_id: log.revision for cache in self.caches for log_id, log in cache.items() if log.here}

    def wake(self, log_id: str) -> None:
        """The log was changed in the database."""
        for cache in self.caches:
            if log := cache.get(log_id):
                log.may_be_behind = True
                self.supervisor.start("news from other servers", log.refresh_quietly)


class StoredLog(ABC, Generic[DraftT]):
    def __init__(self, log_id: str, logs: Logs) -> None:
        self.log_id, self.logs, self.revision = log_id, logs, 0
        self.used_at = time.monotonic()
        self.is_awaited = False  # someone may be about to begin it, so it stays in memory though empty
        self.may_be_behind = False
        # The players who are listening, on this server and on the others.
        self.here: frozenset[str] = frozenset()
        self.elsewhere: frozenset[str] = frozenset()
        self._lock = asyncio.Lock()

    @abstractmethod
    def missing(self) -> Refusal:
        """What is said if there is no such log."""

    @abstractmethod
    def _new_draft(self) -> DraftT: ...

    @abstractmethod
    def _entry_for(self, draft: DraftT) -> Entry:
        """The next row, with whichever indexes it changes."""

    @abstractmethod
    def _advance(self, draft: DraftT) -> None:
        """Takes on a draft that is now stored, and shows it."""

    async def _skip_ahead(self) -> None:
        """Before the first read. A log with checkpoints starts from its latest."""

    def _erased(self) -> None:
        """The log is gone from the database."""

    async def commit(self, decide: Callable[[DraftT], T]) -> T:
        """Stores and shows what `decide` drafts. If another server was first, it decides again."""
        async with self._lock:
            try:
                while True:
                    if self.may_be_behind:
                        await self._catch_up()
                    answer = decide(draft := self._new_draft())
                    if not draft.changes or await self._store(draft):
                        return answer
            except StorageError as error:
                logger.error("a change was refused: %s", error)
                raise storage_refusal() from error

    async def refresh(self) -> None:
        """Reads what this server has not seen. Those who ask together share the first, long read."""
        async with self._lock:
            if not self.revision:
                self.may_be_behind = True
                await self._skip_ahead()
            if self.may_be_behind or self.logs.database.is_shared:
                await self._catch_up()

    async def refresh_quietly(self) -> None:
        try:
            with suppress(Refusal):
                await self.refresh()
        except StorageError as error:
            logger.warning("a log could not be refreshed: %s", error)

    def set_present(self, player_ids: frozenset[str]) -> None:
        """While anyone is, other servers tell this one of their changes."""
        self.here, self.used_at = player_ids, time.monotonic()
        self.logs.peers.set_present(self.log_id, player_ids)

    async def _store(self, draft: DraftT) -> bool:
        entry = self._entry_for(draft)
        try:
            stored = await self.logs.writer.append(entry)
        except StorageError:
            # The commit may have happened even so.
            if (await self._catch_up())[:1] != [entry.changes]:
                raise
        except asyncio.CancelledError:
            self.may_be_behind = True
            raise
        else:
            if not stored:
                self.may_be_behind = True
                return False
            self.revision += 1
            self._advance(draft)
        self.logs.peers.announce(self.log_id)
        return True

    async def _catch_up(self) -> list[str]:
        # A notice that comes during the read sets it again.
        self.may_be_behind = False
        try:
            rows, self.elsewhere = await self.logs.peers.update_since(self.log_id, self.revision)
            if ERASED in rows:
                self._erased()
                raise self.missing()
            draft = self._new_draft()
            for change in changes_in(rows):
                draft.apply(change)
        except BaseException:
            self.may_be_behind = True
            raise
        if rows:
            self.revision += len(rows)
            self._advance(draft)
        return rows


LogT = TypeVar("LogT", bound=StoredLog[Any])


class LogCache(dict[str, LogT]):
    """The logs of one kind that are in memory: loaded when asked for, and let go when idle."""

    def __init__(self, logs: Logs, make: Callable[[str], LogT], prefix: str = "") -> None:
        super().__init__()
        self._make, self._prefix = make, prefix
        logs.caches.append(self)

    async def load(self, log_id: str, *, must_exist: bool = True) -> LogT:
        """Up to date with the database."""
        log = self.get(log_id) or self._make(log_id)
        # Not another kind's log, nor what the database cannot look for: that would fail its whole batch.
        if not (log_id.isascii() and log_id.removeprefix(self._prefix).isalnum()):
            raise log.missing()
        self[log_id], log.used_at = log, time.monotonic()
        log.is_awaited |= not must_exist
        await log.refresh()
        if must_exist and not log.revision:
            if not log.is_awaited and self.get(log_id) is log:
                del self[log_id]
            raise log.missing()
        return log

    def unload_idle(self, seconds: float) -> None:
        since = time.monotonic() - seconds
        for log_id in [log_id for log_id, log in self.items() if not log.here and log.used_at <= since]:
            del self[log_id]
