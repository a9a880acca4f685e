"""The sockets that this server holds to one table, and what each of them has been told."""

from collections.abc import Iterable
from typing import Protocol

from euchre_web.refusal import Refusal
from euchre_web.tables.attendance import Attendance
from euchre_web.tables.state_message import StateMessages
from euchre_web.tables.table import Table


class Listener(Protocol):
    """No method may block."""

    player_id: str

    def send(self, message: bytes) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...

    def unseat(self) -> None: ...


class Audience:
    def __init__(self, attendance: Attendance) -> None:
        self.listeners: list[Listener] = []
        self.coverable: frozenset[int] = frozenset()
        self._attendance = attendance
        self._messages = StateMessages()
        self._news_told = 0

    def welcome(self, listener: Listener, table: Table) -> None:
        """A new socket gets the whole view, with all the news that is kept."""
        self.listeners.append(listener)
        self._tell([listener], table, news_after=0)

    def show(self, table: Table) -> None:
        if self.listeners:
            self._tell(self.listeners, table, self._news_told)
        self._news_told = table.news_count

    def _tell(self, listeners: Iterable[Listener], table: Table, news_after: int) -> None:
        attendance = self._attendance
        message_for = self._messages.writer(
            table, attendance.present, self.coverable, news_after, attendance.turn.left(table)
        )
        for listener in listeners:
            if message := message_for(listener.player_id):
                listener.send(message)
            else:
                listener.unseat()
