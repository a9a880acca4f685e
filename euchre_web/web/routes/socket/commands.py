"""What each socket message does."""

import asyncio
from functools import partial

from fastapi import WebSocket

from euchre_web.store.players import rename_player
from euchre_web.tables import playing, seating, talk
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room
from euchre_web.web.rendering.languages import language_of
from euchre_web.web.requests import messages
from euchre_web.web.routes.socket.hints import send_hint
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site


class Commands:
    def __init__(self, socket: WebSocket, site: Site, room: Room, outbox: Outbox) -> None:
        self._site = site
        self._room = room
        self._outbox = outbox
        self._me = outbox.player_id
        self._language = language_of(socket)
        self._hinting: asyncio.Task[None] | None = None

    async def carry_out(self, message: messages.SocketMessage) -> None:
        if isinstance(message, messages.Hint):
            await self._hint(message.version)
        elif message.type == "ping":
            self._outbox.reply({"type": "pong"})
        else:
            if message.type in ("chat", "phrase", "rename"):
                self._site.limits.chats.spend(self._me)
            await self._room.change(partial(self._draft, message))
            await self._follow_up(message)

    def _draft(self, message: messages.SocketMessage, draft: Draft) -> None:
        me, attendance, settings = self._me, self._room.attendance, self._site.settings
        draft.table.seat_of(me)
        match message:
            case messages.Act():
                playing.act(draft, me, message.version, message.action)
            case messages.Plain(type="start"):
                playing.start(draft, me)
            case messages.Rematch():
                playing.rematch(draft, swap_partners=message.swap_partners)
            case messages.SetOptions():
                playing.set_options(draft, me, message.model_dump(exclude={"type"}, exclude_none=True))
            case messages.Plain(type="leave"):
                seating.leave(draft, me, attendance.present)
            case messages.Plain(type="take_back"):
                seating.take_back(draft, me)
            case messages.AtSeat(type="cover"):
                seating.cover(draft, me, message.seat, attendance.coverable(draft.table))
            case messages.AtSeat(type="remove"):
                seating.remove(draft, me, message.seat)
            case messages.AtSeat(type="offer_seat"):
                seating.offer_seat(draft, me, message.seat, attendance.present)
            case messages.SwapSeats():
                seating.swap_seats(draft, me, *message.seats)
            case messages.Invite():
                seating.set_invitation(draft, me, is_open=message.open)
            case messages.Rename():
                talk.rename(draft, me, talk.clean_name(message.name, settings.max_name_length))
            case messages.Chat():
                talk.chat(draft, me, message.text, settings.max_chat_length)
            case messages.SayPhrase():
                talk.say_phrase(draft, me, message.phrase)

    async def _follow_up(self, message: messages.SocketMessage) -> None:
        table = self._room.table
        if message.type == "offer_seat" and table.seat_offer:
            code, seat = table.seat_offer
            self._outbox.reply({"type": "seat_offer", "code": code, "seat": seat})
        elif message.type == "rename":
            await self._site.database.write(
                rename_player, self._me, table.person_at(table.seat_of(self._me)).name
            )

    async def _hint(self, version: int) -> None:
        self._site.limits.hints.spend(self._me)
        view = await self._room.change(lambda draft: playing.take_hint(draft, self._me, version))
        if self._hinting:
            self._hinting.cancel()
        # In the background, so that the player can move without waiting for it.
        self._hinting = asyncio.create_task(
            send_hint(self._site, self._outbox, view, version, self._language)
        )
