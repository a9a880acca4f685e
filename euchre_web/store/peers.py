"""What a server needs to know of the others on its database."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from euchre_web.store.database import Database
from euchre_web.store.log import read_log


class Update(NamedTuple):
    rows: list[str]  # of the log
    present_elsewhere: frozenset[str] = frozenset()


class Peers:
    """A server that has its database to itself: there is nobody to tell, and nothing to hear."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def watch(self, revisions: Callable[[], Mapping[str, int]], wake: Callable[[str], None]) -> None:
        """Until cancelled, wakes each log of `revisions()` whose rows or presence changed elsewhere."""

    def announce(self, log_id: str) -> None:
        """This server added to the log."""

    def set_present(self, log_id: str, player_ids: frozenset[str]) -> None:
        """These players now listen to the log on this server."""

    async def update_since(self, log_id: str, revision: int) -> Update:
        return Update(await self._database.read(read_log, log_id, revision))
