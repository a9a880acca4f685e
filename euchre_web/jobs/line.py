"""Work that waits its turn in this process: first come, first served."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Ticket(Generic[T]):
    task: asyncio.Task[T]
    progress = 0  # for the work to count


class Line:
    def __init__(self, width: int) -> None:
        self.width = width
        self.tickets: list[Ticket[Any]] = []
        self._turns = asyncio.Semaphore(width)

    def join(self, work: Callable[[Ticket[T]], Awaitable[T]]) -> Ticket[T]:
        """Cancelling the ticket's task leaves the line."""
        ticket: Ticket[T] = Ticket()

        async def in_turn() -> T:
            async with self._turns:
                return await work(ticket)

        ticket.task = asyncio.create_task(in_turn())
        ticket.task.add_done_callback(lambda _: self.tickets.remove(ticket))
        self.tickets.append(ticket)
        return ticket

    def ahead_of(self, ticket: Ticket[Any]) -> int:
        """How many must finish before it begins."""
        return max(0, self.tickets.index(ticket) - self.width + 1) if ticket in self.tickets else 0
