"""A player's browsers: what each is called, and the end of its sockets when its access ends."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from euchre_web.store.database import Database
from euchre_web.store.players import hash_secret, players_of_devices

# In the order in which to look: most browsers also name those that they came from.
_BROWSERS = {"MicroMessenger": "WeChat", "Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox"}
_BROWSERS |= {"SamsungBrowser": "Samsung Internet", "Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows"}
_SYSTEMS |= {"Macintosh": "Mac", "CrOS": "Chromebook", "Linux": "Linux"}


def label_of(user_agent: str) -> str:
    """Such as "Safari · iPhone". A program goes by its own first word."""
    found = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found)) or user_agent.partition("/")[0][:40]


class OpenSockets:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._open: dict[Callable[[], object], tuple[str, str]] = {}

    @contextmanager
    def of_device(self, secret: str, player_id: str, end: Callable[[], object]) -> Iterator[None]:
        """`end` is called once that secret is no longer that player's."""
        self._open[end] = hash_secret(secret), player_id
        try:
            yield
        finally:
            self._open.pop(end, None)

    async def end_outdated(self) -> None:
        sockets = dict(self._open)
        owners = await self._database.read(players_of_devices, {secret for secret, _ in sockets.values()})
        for end, (secret, player_id) in sockets.items():
            if owners.get(secret) != player_id and end in self._open:
                del self._open[end]
                end()

    async def keep_checking(self, seconds: float) -> None:
        """For a device that was ended through another server."""
        while True:
            await asyncio.sleep(seconds)
            if self._open and not self._database.is_failing:
                await self.end_outdated()
