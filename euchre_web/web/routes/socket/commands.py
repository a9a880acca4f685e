"""What each socket message does."""

import asyncio
from functools import partial

from euchre_web.engine import SeatView
from euchre_web.people.names import clean_name
from euchre_web.store.players import Player, update_player
from euchre_web.tables import invitations, playing, seating, talk, watching
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room
from euchre_web.web.requests import messages
from euchre_web.web.routes.socket.hints import send_hint
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site

_TALK = ("chat", "phrase", "react", "rename", "face")
_FOR_WATCHERS = (*_TALK, "wait", "sit", "leave")
# Asking these again changes nothing more, and gets the answer again.
_QUESTIONS = ("hint", "offer_seat")


class Commands:
    def __init__(self, site: Site, room: Room, outbox: Outbox) -> None:
        self._site = site
        self._room = room
        self._outbox = outbox
        self._me = outbox.player_id
        self._hinting: asyncio.Task[None] | None = None

    async def carry_out(self, message: messages.SocketMessage) -> None:
        if message.type == "ping":
            self._outbox.reply({"type": "pong"})
        else:
            if message.type in _TALK:
                self._site.limits.chats.spend(self._me)
            elif message.type == "hint":
                self._site.limits.hints.spend(self._me)
            answer = await self._room.change(partial(self._draft_once, message))
            if message.type != "act":
                await self._follow_up(message, answer)
        if message.id:
            self._outbox.reply({"type": "ack", "id": message.id})

    def close(self) -> None:
        if self._hinting:
            self._hinting.cancel()

    def _draft_once(self, message: messages.SocketMessage, draft: Draft) -> object:
        """A message's id is stored with what it did, so any server knows it when it comes again."""
        if message.id is None or message.type in _QUESTIONS:
            return self._draft(message, draft)
        if message.id not in draft.table.receipts.get(self._me, ()):
            draft.add("receipt", by=self._me, id=message.id)
            self._draft(message, draft)
        return None

    def _draft(self, message: messages.SocketMessage, draft: Draft) -> object:
        me, attendance, settings = self._me, self._room.attendance, self._site.settings
        (draft.table.require_member if message.type in _FOR_WATCHERS else draft.table.seat_of)(me)
        if message.type == "act":
            playing.act(draft, me, message.version, message.action)
            return None
        if isinstance(message, messages.AtSeat):
            seating.require_sitter(draft.table, message.seat, message.who)
        match message:
            case messages.Help(type="undo"):
                playing.undo(draft, me, message.version)
            case messages.Help(type="hint"):
                return playing.take_hint(draft, me, message.version)
            case messages.Plain(type="start"):
                playing.start(draft, me, attendance.present)
            case messages.Rematch():
                playing.rematch(draft, swap_partners=message.swap_partners, present=attendance.present)
            case messages.SetOptions():
                playing.set_options(
                    draft, me, message.chosen(may_list=settings.open_tables), attendance.present
                )
            case messages.Plain(type="leave"):
                seating.leave(draft, me, attendance.present)
            case messages.Plain(type="take_back"):
                seating.take_back(draft, me)
            case messages.AtSeat(type="cover"):
                seating.cover(draft, me, message.seat, attendance.coverable(draft.table))
            case messages.AtSeat(type="remove"):
                seating.remove(draft, me, message.seat)
            case messages.AtSeat(type="make_host"):
                seating.make_host(draft, me, message.seat)
            case messages.AtSeat(type="offer_seat"):
                return invitations.offer_seat(draft, me, message.seat, attendance.present)
            case messages.SwapSeats():
                seating.require_sitter(draft.table, message.seats[0], message.who)
                seating.swap_seats(draft, me, *message.seats)
            case messages.Invite():
                invitations.set_invitation(draft, me, is_open=message.open)
            case messages.AnswerClaim():
                invitations.answer_claim(draft, message.claim, attendance.present, grant=message.grant)
            case messages.Wait():
                watching.wait(draft, me, waiting=message.waiting)
            case messages.AtSeat(type="sit"):
                watching.sit(draft, me, message.seat, attendance.present)
                seating.keep_a_host(draft, attendance.present)
            case messages.RemoveWatcher():
                watching.remove(draft, me, message.who)
            case messages.Rename():
                draft.add("rename", player=me, name=clean_name(message.name, settings.max_name_length))
            case messages.Face():
                draft.add("face", player=me, face=message.face)
            case messages.Chat():
                talk.chat(draft, me, message.text, settings.max_chat_length)
            case messages.SayPhrase():
                talk.say(draft, "phrase", me, message.phrase)
            case messages.React():
                talk.say(draft, "react", me, message.emoji)
        return None

    async def _follow_up(self, message: messages.SocketMessage, answer: object) -> None:
        if isinstance(message, messages.Help) and isinstance(answer, SeatView):
            self.close()
            # In the background, so that the player can move without waiting for it.
            hinting = partial(send_hint, self._site, self._outbox, answer, message.version)
            self._hinting = self._site.supervisor.start("hints", hinting)
        elif isinstance(message, messages.AtSeat) and answer:
            self._outbox.reply({"type": "seat_offer", "code": answer, "seat": message.seat})
        elif message.type in ("rename", "face"):
            person = self._room.table.require_member(self._me)
            await self._site.database.write(update_player, Player(person.id, person.name, person.face))
