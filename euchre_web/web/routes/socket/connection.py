"""A seat's WebSocket, from the handshake to the close."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.errors import StorageError
from euchre_web.web.requests.errors import malformed
from euchre_web.web.requests.messages import SOCKET_MESSAGE, Act, Command
from euchre_web.web.requests.sessions import known_player, visitor
from euchre_web.web.requests.streams import while_signed_in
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
            room.table.require_member(player.id)
        except (Refusal, StorageError):
            await socket.close()
            return
        # If this cannot be stored now, the room's next tick tries again.
        with suppress(Refusal):
            await room.secure_seats(frozenset([player.id]))
        await socket.accept()
        outbox = Outbox(socket, player.id, site.settings)
        stack.enter_context(while_signed_in(socket, site, outbox.unseat))
        room.connect(outbox)
        commands = Commands(site, room, outbox)
        reading = asyncio.create_task(_read(socket, site, commands, outbox))
        try:
            await asyncio.wait((reading, outbox.delivery), return_when=asyncio.FIRST_COMPLETED)
        finally:
            room.disconnect(outbox)
            commands.close()
            await outbox.close()
            reading.cancel()
        if reading.done() and not reading.cancelled():
            reading.result()


async def _read(socket: WebSocket, site: Site, commands: Commands, outbox: Outbox) -> None:
    allowance, most_bytes = site.limits.messages, site.settings.max_message_bytes
    while (event := await socket.receive())["type"] == "websocket.receive" and not outbox.is_closing:
        data = (event.get("text") or "").encode() or event.get("bytes") or b""
        try:
            allowance.spend(outbox.player_id)
            if len(data) > most_bytes:
                raise Refusal(
                    "bad_message", "The message is over the limit of {limit:,} bytes.", limit=most_bytes
                )
            message = SOCKET_MESSAGE.validate_json(data)
            await commands.carry_out(message)
            if isinstance(message, Act):
                allowance.refund(outbox.player_id, MOVE_REFUND)
        except ValidationError as error:
            outbox.refuse(malformed(error), _id_in(data))
        except StorageError:
            outbox.refuse(storage_refusal(), _id_in(data))
        except Refusal as refusal:
            outbox.refuse(refusal, _id_in(data))
            # Messages that are already buffered would otherwise be read without a turn for anyone else.
            await asyncio.sleep(0)


def _id_in(data: bytes) -> str | None:
    """Of a message that may be wrong in any other way."""
    try:
        return Command.model_validate_json(data).id
    except ValidationError:
        return None
