"""A seat's WebSocket, from the handshake to the close."""

import asyncio
from contextlib import ExitStack

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.errors import StorageError
from euchre_web.web.requests.errors import malformed
from euchre_web.web.requests.messages import SOCKET_MESSAGE, Act
from euchre_web.web.requests.sessions import known_player, visitor
from euchre_web.web.routes.socket.commands import Commands
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site, address_of, site_of

router = APIRouter()

# A legal move counts a tenth, so that a program can play a game at full speed.
MOVE_REFUND = 0.9


@router.websocket("/api/tables/{table_id}/ws")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = await site_of(socket)
    with ExitStack() as stack:
        try:
            stack.enter_context(site.limits.socket(address_of(socket)))
            player = await known_player(await visitor(socket, site))
            room = await site.hub.room(table_id)
            room.table.seat_of(player.id)
        except (Refusal, StorageError):
            await socket.close()
            return
        await socket.accept()
        outbox = Outbox(socket, player.id, site.settings)
        room.connect(outbox)
        reading = asyncio.create_task(_read(socket, site, Commands(socket, site, room, outbox), outbox))
        try:
            await asyncio.wait((reading, outbox.delivery), return_when=asyncio.FIRST_COMPLETED)
        finally:
            room.disconnect(outbox)
            await outbox.close()
            reading.cancel()
        if reading.done() and not reading.cancelled():
            reading.result()


async def _read(socket: WebSocket, site: Site, commands: Commands, outbox: Outbox) -> None:
    allowance, most_bytes = site.limits.messages, site.settings.max_message_bytes
    while (event := await socket.receive())["type"] == "websocket.receive":
        try:
            allowance.spend(outbox.player_id)
            data = (event.get("text") or "").encode() or event.get("bytes") or b""
            if len(data) > most_bytes:
                raise Refusal("bad_message", f"The message is over the limit of {most_bytes:,} bytes.")
            message = SOCKET_MESSAGE.validate_json(data)
            await commands.carry_out(message)
            if isinstance(message, Act):
                allowance.refund(outbox.player_id, MOVE_REFUND)
        except ValidationError as error:
            outbox.refuse(malformed(error))
        except StorageError:
            outbox.refuse(storage_refusal())
        except Refusal as refusal:
            outbox.refuse(refusal)
            # Messages that are already buffered would otherwise be read without a turn for anyone else.
            await asyncio.sleep(0)
