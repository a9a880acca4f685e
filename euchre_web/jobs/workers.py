"""Processes for search, started on first use and at low priority, so that no move waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
LOWEST_PRIORITY = 19


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self.count = count
        self.jobs = 0
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """If a worker dies this raises `BrokenExecutor`, and the next call starts new ones."""
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.count, spawn, partial(_begin, self._niceness))
        pool = self._pool
        self.jobs += 1
        try:
            return await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            raise
        finally:
            self.jobs -= 1

    def close(self) -> None:
        """Does not wait for work in hand, which may be a long compilation."""
        if pool := self._pool:
            self._pool = None
            processes = list((pool._processes or {}).values())
            pool.shutdown(wait=False, cancel_futures=True)
            for process in processes:
                process.kill()


def run_aside(work: Callable[[], None]) -> None:
    """In a process of its own at the lowest priority, which gives its memory back when it is done."""
    process = multiprocessing.get_context("spawn").Process(target=_run_once, args=(work,), daemon=True)
    process.start()
    threading.Thread(target=process.join, daemon=True).start()


def when_parent_ends(react: Callable[[], None]) -> None:
    """A killed process cannot stop its children."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            react()

    threading.Thread(target=watch, daemon=True).start()


def _run_once(work: Callable[[], None]) -> None:
    _begin(LOWEST_PRIORITY)
    work()


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    when_parent_ends(partial(os._exit, 1))
