"""What a server needs to know of the others on its database."""

from collections.abc import Callable, Mapping


class Peers:
    """A server that has its database to itself: there is nobody to tell, and nothing to hear."""

    async def watch(self, revisions: Callable[[], Mapping[str, int]], wake: Callable[[str], None]) -> None:
        """Until cancelled, wakes each table of `revisions()` whose log or presence changed elsewhere."""

    def announce(self, table_id: str) -> None:
        """This server added to the table's log."""

    def set_present(self, table_id: str, player_ids: frozenset[str]) -> None:
        """These players now have a socket to the table on this server."""

    async def present_elsewhere(self, table_id: str) -> frozenset[str]:
        return frozenset()
