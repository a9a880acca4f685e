"""Processes for slow work, at low priority so that no move waits for them. Jobs are served in their order."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

import psutil

from euchre_web.jobs.children import LOWEST_PRIORITY, SPAWN, begin

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
CHECK_SECONDS = 0.1
PREPARE_SECONDS = 900
# Of processor time. A job that nobody waits for gets this much, since a new process costs as much.
GRACE_SECONDS = 2
# A job for spare time waits for a lull this long, since one bot's search follows another's; but not for ever.
LULL_SECONDS, LONGEST_YIELD = 0.05, 2


class JobFailed(Exception):
    """The job ran past a limit, or its process died twice."""


class Workers:
    """Each process starts on first use, and runs `prepare` before its first job.

    One that is quick to start can give its memory back after `idle_seconds`.
    """

    def __init__(
        self,
        count: int,
        niceness: int,
        *,
        seconds: float = 60,
        megabytes: float = 1000,
        prepare: Callable[[], object] = int,
        idle_seconds: float | None = None,
    ) -> None:
        self.count = count
        self.jobs = 0  # running or waiting, without those for spare time
        self.start_after: asyncio.Task[None] | None = None
        self._idle_seconds, self._busy_at = idle_seconds, 0.0
        self.failing = False  # no process could be prepared, the last time that one was needed
        self._niceness, self._seconds, self._prepare = niceness, seconds, prepare
        self._all = [_Worker(niceness, megabytes) for _ in range(count)]
        self._idle = list(self._all)
        self._turns = asyncio.Semaphore(count)
        self._running: set[asyncio.Task[object]] = set()

    @property
    def ready(self) -> bool:
        return any(worker.prepared for worker in self._all)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises what the work raises, or `JobFailed`. Cancelling this ends the job."""
        self.jobs += 1
        try:
            return await self._run(partial(work, *args, **kwargs))
        finally:
            self.jobs, self._busy_at = self.jobs - 1, time.monotonic()

    async def run_in_spare_time(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, but it lets other jobs go first."""
        patience = time.monotonic() + LONGEST_YIELD
        while (now := time.monotonic()) < patience and (self.jobs or now < self._busy_at + LULL_SECONDS):  # noqa: ASYNC110
            await asyncio.sleep(LULL_SECONDS)
        return await self._run(partial(work, *args, **kwargs))

    async def prepare_aside(self) -> None:
        """Fills `prepare`'s cache in a process of its own, which then gives its memory back."""
        worker = _Worker(LOWEST_PRIORITY, math.inf)
        try:
            await self._make_ready(worker)
        except Exception:
            logger.exception("the search could not be compiled")
        finally:
            worker.kill()

    async def _run(self, work: Callable[[], T]) -> T:
        if self.start_after and not self.start_after.done():
            await asyncio.wait([self.start_after])
        await self._turns.acquire()
        left = asyncio.Event()
        job = asyncio.create_task(self._run_on(self._idle.pop(), work, left))
        self._running.add(job)
        job.add_done_callback(self._forget)
        try:
            return await asyncio.shield(job)
        finally:
            left.set()

    def close(self) -> None:
        for job in self._running:
            job.cancel()
        for worker in self._all:
            worker.kill()

    def _forget(self, job: asyncio.Task[object]) -> None:
        self._running.discard(job)
        if not job.cancelled():
            job.exception()  # Its asker may have left.

    async def _run_on(self, worker: "_Worker", job: Callable[[], T], left: asyncio.Event) -> T:
        if worker.retirement:
            worker.retirement.cancel()
        try:
            for _ in range(2):
                try:
                    if not worker.prepared:
                        await self._make_ready(worker)
                    return await worker.run(job, self._seconds, left)
                except BrokenExecutor:
                    logger.warning("a worker process died, so another takes its job")
                    worker.kill()
            raise JobFailed("its process died twice")
        finally:
            if self._idle_seconds:
                worker.retirement = asyncio.get_running_loop().call_later(self._idle_seconds, worker.kill)
            self._idle.append(worker)
            self._turns.release()

    async def _make_ready(self, worker: "_Worker") -> None:
        try:
            await worker.run(self._prepare, PREPARE_SECONDS, asyncio.Event())
            worker.prepared = True
        finally:
            self.failing = not worker.prepared


class _Worker:
    def __init__(self, niceness: int, megabytes: float) -> None:
        self.prepared = False
        self.retirement: asyncio.TimerHandle | None = None
        self._niceness, self._megabytes = niceness, megabytes
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T], seconds: float, left: asyncio.Event) -> T:
        self._pool = self._pool or ProcessPoolExecutor(1, SPAWN, partial(begin, self._niceness))
        result = asyncio.wrap_future(self._pool.submit(job))
        deadline, grace_ends = time.monotonic() + seconds, None
        try:
            while not (await asyncio.wait([result], timeout=CHECK_SECONDS))[0]:
                megabytes, used = self._usage()
                grace_ends = grace_ends or (used + GRACE_SECONDS if left.is_set() else None)
                if megabytes > self._megabytes:
                    raise JobFailed(f"it took over {self._megabytes} MB")
                if time.monotonic() > deadline:
                    raise JobFailed(f"it took over {seconds} seconds")
                if grace_ends and used > grace_ends:
                    raise JobFailed("nobody was waiting for it")
        finally:
            if result.cancel():
                self.kill()
        return result.result()

    def kill(self) -> None:
        if pool := self._pool:
            for process in list((pool._processes or {}).values()):
                process.kill()
            pool.shutdown(wait=False)
        self._pool, self.prepared = None, False

    def _usage(self) -> tuple[float, float]:
        """Megabytes, and seconds of processor time."""
        for pid in list((self._pool and self._pool._processes) or ()):
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(pid)
                return process.memory_info().rss / 1e6, sum(process.cpu_times()[:2])
        return 0, 0
