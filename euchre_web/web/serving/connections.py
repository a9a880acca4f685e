"""What uvicorn's connections lack: deadlines for one that says or reads nothing, and a limit on headers."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import httptools

from euchre_web.web.settings import Settings

logger = logging.getLogger(__name__)
MOST_HEADER_BYTES = 64 * 1024
MOST_FILES = 65_536
# For the database, the workers' pipes and the like.
SPARE_FILES = 100
DROPPED_AT_ONCE = 50
_TOO_LONG = b"HTTP/1.1 431 Request Header Fields Too Large\r\n\r\nThe request's headers are too long."


def raise_file_limit() -> int:
    """Each connection takes a file, and the usual soft limit is 1,024. Gives the limit in force."""
    if sys.platform == "win32":
        return MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
    if 0 <= soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError) as error:
            logger.warning("the limit of %d open files could not be raised: %s", soft, error)
            return soft
    return max(soft, wanted)


class Connections:
    """Makes each connection's protocol: the one that `make` gives, under watch."""

    def __init__(self, settings: Settings, make: Callable[..., asyncio.Protocol]) -> None:
        self.settings, self.open = settings, set[WatchedConnection]()
        self._make, self._most_files = make, raise_file_limit()

    def __call__(self, **arguments: Any) -> asyncio.Protocol:
        if len(self.open) > self._most_files - SPARE_FILES:
            logger.warning(
                "near the limit of %d open files, so idle connections are dropped", self._most_files
            )
            plain = (each for each in self.open if each.transport.get_protocol() is each)
            for each in sorted(plain, key=lambda each: each.heard_at)[:DROPPED_AT_ONCE]:
                each.transport.abort()
        return WatchedConnection(self, self._make(**arguments))


class WatchedConnection(asyncio.Protocol):
    """Passes everything on, and knows of the protocol within only what asyncio defines."""

    transport: asyncio.Transport

    def __init__(self, connections: Connections, inner: asyncio.Protocol) -> None:
        self.heard_at = time.monotonic()
        self._connections, self._settings, self._inner = connections, connections.settings, inner
        self._parser = httptools.HttpRequestParser(self)
        self._headers_due: float | None = self.heard_at + self._settings.header_seconds
        self._header_bytes = self._unsent = 0

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._connections.open.add(self)
        self._inner.connection_made(transport)
        self._watch()

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.open.discard(self)
        self._inner.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        # The protocol within answers both.
        with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._parser.feed_data(data)
        self._header_bytes += len(data) if self._headers_due else 0
        if self._header_bytes > MOST_HEADER_BYTES:
            self.transport.write(_TOO_LONG)
            self.transport.close()
        else:
            self._inner.data_received(data)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def on_message_begin(self) -> None:
        self._headers_due = self._headers_due or time.monotonic() + self._settings.header_seconds

    def on_headers_complete(self) -> None:
        self._headers_due, self._header_bytes = None, 0

    def _watch(self) -> None:
        """This goes on after an upgrade to a WebSocket, for as long as the transport has anything to send."""
        unsent = self.transport.get_write_buffer_size()
        if self.transport.is_closing() and not unsent:
            self._connections.open.discard(self)
        elif (self._headers_due and time.monotonic() > self._headers_due) or 0 < unsent == self._unsent:
            logger.warning("dropped a connection that %s", "stopped reading" if unsent else "sent no request")
            self._connections.open.discard(self)
            self.transport.abort()
        else:
            self._unsent, seconds = unsent, min(self._settings.header_seconds, self._settings.send_seconds)
            asyncio.get_running_loop().call_later(seconds, self._watch)
