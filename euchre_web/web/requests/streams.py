"""How pages listen: by a WebSocket. Some tunnels and proxies hold back any other kind of stream."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import AbstractContextManager, aclosing, nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

import orjson
from fastapi import Request, WebSocket, WebSocketDisconnect
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.websockets import WebSocketState

from euchre_web.web.site import Site, address_of

T = TypeVar("T")
_PONG = '{"type":"pong"}'


async def stream_to(socket: WebSocket, site: Site, messages: AsyncGenerator[object, None]) -> None:
    """Sends each message, as JSON unless it is bytes, and then closes. It ends early if the reader leaves."""

    async def send_all() -> None:
        async with aclosing(messages):
            async for message in messages:
                await socket.send_text(
                    (message if isinstance(message, bytes) else orjson.dumps(message)).decode()
                )

    async def send_while_signed_in() -> None:
        async with asyncio.timeout(None) as life:
            with while_signed_in(socket, site, partial(life.reschedule, 0)):
                await send_all()

    with site.limits.socket(address_of(socket)), suppress(ClientDisconnect, WebSocketDisconnect):
        await _accept(socket)
        with suppress(TimeoutError):
            await while_asked(socket, send_while_signed_in())
        await socket.close()


def while_signed_in(socket: WebSocket, site: Site, end: Callable[[], object]) -> AbstractContextManager[None]:
    """`end` is called when the socket's browser is no longer the player that it came as."""
    secret = getattr(socket.state, "secret", "")
    return site.sockets.of_device(secret, socket.state.player_id, end) if secret else nullcontext()


async def send_last(socket: WebSocket, message: object) -> None:
    """A page cannot read why a handshake was refused, so a refusal is the socket's last message."""
    with suppress(RuntimeError, WebSocketDisconnect):
        await _accept(socket)
        await socket.send_json(message)
        await socket.close()


async def body_of(connection: HTTPConnection) -> AsyncIterator[bytes]:
    """On a socket, a body comes as binary messages, and ends with an empty one."""
    if isinstance(connection, Request):
        async for part in connection.stream():
            yield part
        return
    assert isinstance(connection, WebSocket)
    await _accept(connection)
    while (event := await _next_event(connection)).get("bytes") != b"":
        yield event.get("bytes") or b""


async def while_asked(connection: HTTPConnection, work: Coroutine[Any, Any, T]) -> T:
    """Ends the work if its asker hangs up. Whatever else they send is dropped."""

    async def listen() -> None:
        while True:
            await _next_event(connection)

    working, listening = asyncio.create_task(work), asyncio.create_task(listen())
    try:
        await asyncio.wait((working, listening), return_when=asyncio.FIRST_COMPLETED)
        if listening.done() and (error := listening.exception()) and not working.done():
            raise error
        return working.result()
    finally:
        working.cancel()
        listening.cancel()


async def _next_event(connection: HTTPConnection) -> dict[str, Any]:
    """Every message on a socket is answered, which tells the page that the line is alive."""
    assert isinstance(connection, Request | WebSocket)
    event = await connection.receive()
    if event["type"].endswith(".disconnect"):
        raise ClientDisconnect
    if isinstance(connection, WebSocket):
        await connection.send_text(_PONG)
        # Messages that are already buffered would otherwise be read without a turn for anyone else.
        await asyncio.sleep(0)
    return dict(event)


async def _accept(socket: WebSocket) -> None:
    if socket.application_state is WebSocketState.CONNECTING:
        await socket.accept()
