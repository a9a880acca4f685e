"""No background work dies unseen: a failure is logged with its traceback, and `/healthz` names it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)
RESTART_SECONDS = 1.0
REMEMBERED_SECONDS = 60


class Supervisor:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._failed_at: dict[str, float] = {}

    @property
    def failing(self) -> list[str]:
        """The names of whatever has failed lately."""
        return sorted(
            name for name, at in self._failed_at.items() if time.monotonic() - at < REMEMBERED_SECONDS
        )

    def report(self, name: str, error: BaseException) -> None:
        self._failed_at[name] = time.monotonic()
        logger.error("the background task '%s' failed", name, exc_info=error)

    @contextmanager
    def guard(self, name: str) -> Iterator[None]:
        """For one step of a loop, so that its failure does not cost the other steps."""
        try:
            yield
        except Exception as error:
            self.report(name, error)

    def start(self, name: str, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        """Runs `work` until it returns or is cancelled, starting it again after each failure."""

        async def until_done() -> None:
            while True:
                with self.guard(name):
                    await work()
                    return
                await asyncio.sleep(RESTART_SECONDS)

        task = asyncio.create_task(until_done())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
