"""One socket's unsent messages. A table only ever adds to it, so a stalled reader delays nobody."""

import asyncio
from collections import deque
from contextlib import suppress

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from euchre_web.refusal import Refusal
from euchre_web.web.requests.errors import error_message
from euchre_web.web.settings import Settings

UNSEATED = 4403
STALLED = 4408
CLOSE_SECONDS = 1


class Outbox:
    def __init__(self, socket: WebSocket, player_id: str, settings: Settings) -> None:
        self.player_id = player_id
        self.socket = socket
        self._settings = settings
        self._unsent: deque[bytes] = deque()
        self._loop = asyncio.get_running_loop()
        self._more: asyncio.Future[None] | None = None
        self._sending_since = 0.0
        self._close_code: int | None = None
        self.delivery = asyncio.create_task(self._deliver())

    @property
    def is_closing(self) -> bool:
        return self._close_code is not None

    def send(self, message: bytes) -> None:
        if self._close_code:
            return
        self._unsent.append(message)
        if self._more:
            self._wake()
        elif self._is_stalled():
            self._close_code = STALLED
            self.delivery.cancel()

    def reply(self, message: object) -> None:
        self.send(orjson.dumps(message))

    def refuse(self, refusal: Refusal, message_id: str | None = None) -> None:
        self.reply(error_message(refusal, self.socket) | ({"id": message_id} if message_id else {}))

    def unseat(self) -> None:
        self._close_code = self._close_code or UNSEATED
        self._wake()

    async def close(self) -> None:
        self.delivery.cancel()
        if self._close_code:
            with suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
                await asyncio.wait_for(self.socket.close(self._close_code), CLOSE_SECONDS)

    def _is_stalled(self) -> bool:
        if not self._sending_since:
            return False
        waited = self._loop.time() - self._sending_since
        return waited > self._settings.send_seconds or len(self._unsent) > self._settings.max_unread_messages

    def _wake(self) -> None:
        if self._more and not self._more.done():
            self._more.set_result(None)
        self._more = None

    async def _deliver(self) -> None:
        """Ends when the socket should."""
        with suppress(RuntimeError, WebSocketDisconnect):
            while True:
                while self._unsent:
                    self._sending_since = self._loop.time()
                    await self.socket.send(
                        {"type": "websocket.send", "text": self._unsent.popleft().decode()}
                    )
                self._sending_since = 0.0
                if self._close_code:
                    return
                self._more = self._loop.create_future()
                await self._more
