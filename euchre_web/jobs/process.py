"""One worker process, which is replaced when a job runs past its time or its memory."""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

import psutil

from euchre_web.jobs.children import SPAWN, begin

T = TypeVar("T")
CHECK_SECONDS = 0.1
PREPARE_SECONDS = 900
# Of processor time. A job that nobody waits for gets this much, since a new process costs as much.
GRACE_SECONDS = 2


class JobFailed(Exception):
    """The job ran past a limit, or its process died twice."""


class WorkerProcess:
    def __init__(self, niceness: int, megabytes: float, prepare: Callable[[], object]) -> None:
        self._niceness, self._megabytes, self._prepare = niceness, megabytes, prepare
        self._running: tuple[ProcessPoolExecutor, psutil.Process] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._kill()

    async def start(self) -> None:
        pool = ProcessPoolExecutor(1, SPAWN, partial(begin, self._niceness))
        try:
            self._running = pool, psutil.Process(await asyncio.wrap_future(pool.submit(os.getpid)))
            await self.run(self._prepare, PREPARE_SECONDS)
        except BaseException:
            pool.shutdown(wait=False)
            self._kill()
            raise

    async def run(self, job: Callable[[], T], seconds: float, is_unwanted: Callable[[], bool] = bool) -> T:
        """Raises what the job raises, `JobFailed`, or `BrokenExecutor` if the process died."""
        if self._running is None:
            await self.start()
        assert self._running
        (pool, process), deadline, grace_ends = self._running, time.monotonic() + seconds, None
        try:
            result = asyncio.wrap_future(pool.submit(job))
            try:
                while not (await asyncio.wait([result], timeout=CHECK_SECONDS))[0]:
                    with suppress(psutil.NoSuchProcess):
                        used = sum(process.cpu_times()[:2])
                        grace_ends = grace_ends or (used + GRACE_SECONDS if is_unwanted() else None)
                        if process.memory_info().rss / 1e6 > self._megabytes:
                            raise JobFailed(f"it took over {self._megabytes} MB")
                        if grace_ends and used > grace_ends:
                            raise JobFailed("nobody was waiting for it")
                    if time.monotonic() > deadline:
                        raise JobFailed(f"it took over {seconds} seconds")
            finally:
                if result.cancel():
                    self._kill()
            return result.result()
        except BrokenExecutor:
            self._kill()
            raise

    def _kill(self) -> None:
        if self._running:
            (pool, process), self._running = self._running, None
            with suppress(psutil.NoSuchProcess):
                process.kill()
            pool.shutdown(wait=False)
