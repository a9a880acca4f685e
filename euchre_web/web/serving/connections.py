"""What uvicorn's connections lack: deadlines for one that says or reads nothing, and a quick way to send."""

import asyncio
import logging
import sys
import time
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from euchre_web.web.settings import Settings

logger = logging.getLogger(__name__)
MOST_HEADER_BYTES = 64 * 1024
MOST_FILES = 65_536
# For the database, the workers' pipes and the like.
SPARE_FILES = 100
DROPPED_AT_ONCE = 50
LAST_ANSWER_SECONDS = 1
SEND_AT_ONCE = "euchre.send_at_once"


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


class WatchedConnection(HttpToolsProtocol):
    """The watch goes on after an upgrade to a WebSocket, while the transport has anything to send."""

    def __init__(self, settings: Settings, most_files: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._settings, self._most_files = settings, most_files
        self._headers_due: float | None = time.monotonic() + settings.header_seconds
        self._header_bytes = self._unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        if len(self.connections) > self._most_files - SPARE_FILES:
            logger.warning(
                "near the limit of %d open files, so idle connections are dropped", self._most_files
            )
            idle = [each for each in self.connections if isinstance(each, WatchedConnection) and each.is_idle]
            for each in sorted(idle, key=lambda each: each._headers_due or 0)[:DROPPED_AT_ONCE]:
                each.transport.abort()

    @property
    def is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._headers_due:
            self._header_bytes += len(data)
            if self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
                self.send_400_response("The request's headers are too long.")

    def shutdown(self) -> None:
        """A request that is still waiting is hung up on, and so ends as if its asker had left."""
        super().shutdown()
        self.loop.call_later(LAST_ANSWER_SECONDS, self.transport.abort)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._headers_due = self._headers_due or time.monotonic() + self._settings.header_seconds

    def on_headers_complete(self) -> None:
        self._headers_due, self._header_bytes = None, 0
        super().on_headers_complete()

    def _watch(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        if self.transport.is_closing() and not unsent:
            return
        if (self._headers_due and time.monotonic() > self._headers_due) or 0 < unsent == self._unsent:
            logger.warning("dropped a connection that %s", "stopped reading" if unsent else "sent no request")
            self.transport.abort()
            return
        self._unsent = unsent
        self.loop.call_later(min(self._settings.header_seconds, self._settings.send_seconds), self._watch)


class QuickSocket(WebSocketsSansIOProtocol):
    """Through ASGI, each message would wake a task and pass down every layer, four times a move."""

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope)[SEND_AT_ONCE] = self._send_at_once
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops and restarts reading round every message. That is needed only once one is waiting."""
        is_first = self.queue.empty() and not self.read_paused
        self.read_paused |= is_first
        super().send_receive_event_to_app()
        self.read_paused &= not is_first

    def _send_at_once(self, text: bytes) -> bool:
        """False if the message must wait."""
        if self.conn.state is not State.OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
