"""Processes for slow work, at low priority so that no move waits for them."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ParamSpec, TypeVar

from euchre_web.jobs.children import LOWEST_PRIORITY
from euchre_web.jobs.process import JobFailed, WorkerProcess
from euchre_web.supervisor import Supervisor

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
RETRY_SECONDS = 60
# A job for spare time lets others go first for this long.
LONGEST_YIELD = 2


@dataclass(order=True)
class _Job:
    due: float
    work: Callable[[], Any] = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class Workers:
    """Up to `count` processes. One starts whenever a job finds none free, and runs `prepare` first.

    All but `kept` of them give their memory back after `idle_seconds`.
    """

    def __init__(
        self,
        supervisor: Supervisor,
        count: int,
        niceness: int,
        *,
        seconds: float = 60,
        megabytes: float = 1000,
        prepare: Callable[[], object] = int,
        idle_seconds: float = 60,
        kept: int = 1,
    ) -> None:
        self.count = count
        self.jobs = 0  # running or waiting, without those for spare time
        self.start_after: asyncio.Task[None] | None = None
        self.failed_at: float | None = None  # when the last process to start could not be prepared
        self._supervisor, self._prepare = supervisor, prepare
        self._seconds, self._idle_seconds, self._kept = seconds, idle_seconds, kept
        self._new_process = partial(WorkerProcess, niceness, megabytes, prepare)
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._started = self._prepared = self._busy = 0
        self._started_at = 0.0
        self._ready = asyncio.Event()
        self._further: dict[object, tuple[asyncio.Task[None], float]] = {}

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises what the work raises, or `JobFailed`. Cancelling this ends the job."""
        self.jobs += 1
        try:
            return await self._submit(partial(work, *args, **kwargs), 0)
        finally:
            self.jobs -= 1

    async def run_in_spare_time(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, but it lets other jobs go first."""
        return await self._submit(partial(work, *args, **kwargs), LONGEST_YIELD)

    async def becomes_ready(self, seconds: float) -> bool:
        """Whether a process can take a job, within this long of the first one's start."""
        if not (self._started or (self.failed_at and time.monotonic() < self.failed_at + RETRY_SECONDS)):
            self._start_process()
        if self._started and not self._prepared:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ready.wait(), self._started_at + seconds - time.monotonic())
        return bool(self._prepared)

    async def has_prepared(self, prepare: Callable[[], object], seconds: float) -> bool:
        """Whether a further cache is filled, within this long of the first time that it was asked for.

        A job that filled it would be ended for taking too long.
        """
        if prepare not in self._further:
            task = self._supervisor.start("compiling", partial(self.prepare_aside, prepare))
            self._further[prepare] = task, time.monotonic()
        task, asked_at = self._further[prepare]
        if not task.done():
            await asyncio.wait([task], timeout=max(asked_at + seconds - time.monotonic(), 0))
        return task.done()

    async def prepare_aside(self, prepare: Callable[[], object] | None = None) -> None:
        """Fills `prepare`'s cache in a process of its own, which then gives its memory back."""
        with (
            self._supervisor.guard("compiling"),
            WorkerProcess(LOWEST_PRIORITY, math.inf, prepare or self._prepare) as process,
        ):
            await process.start()

    def _submit(self, work: Callable[[], T], patience: float) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait(_Job(time.monotonic() + patience, work, answer))
        self._grow()
        return answer

    def _grow(self) -> None:
        """The first starts alone, since it may have to compile what the others then load."""
        is_short = self._busy + self._queue.qsize() > self._started
        if is_short and self._started < (self.count if self._prepared else 1):
            self._start_process()

    def _start_process(self) -> None:
        self._started += 1
        self._started_at = time.monotonic()
        self._supervisor.start("worker processes", self._serve).add_done_callback(self._note_end)

    def _note_end(self, task: asyncio.Task[None]) -> None:
        self._started -= 1
        if not task.cancelled():
            self._grow()

    async def _serve(self) -> None:
        """The life of one process."""
        if self.start_after:
            await asyncio.wait([self.start_after])
        with self._new_process() as process:
            try:
                await process.start()
            except Exception as error:
                self._give_up(error)
                return
            self.failed_at = None
            self._prepared += 1
            self._ready.set()
            try:
                self._grow()
                while job := await self._next_job():
                    await self._do(job, process)
            finally:
                self._prepared -= 1
                if not self._prepared:
                    self._ready.clear()

    def _give_up(self, error: Exception) -> None:
        """Those who are waiting get the error. The next job tries again."""
        logger.error("a worker process could not be prepared", exc_info=error)
        self.failed_at = time.monotonic()
        while not (self._prepared or self._queue.empty()):
            if not (answer := self._queue.get_nowait().answer).done():
                answer.set_exception(error)

    async def _next_job(self) -> _Job | None:
        while True:
            try:
                async with asyncio.timeout(self._idle_seconds):
                    if not (job := await self._queue.get()).answer.done():
                        return job
            except TimeoutError:
                if self._prepared > self._kept:
                    return None

    async def _do(self, job: _Job, process: WorkerProcess) -> None:
        self._busy += 1
        try:
            try:
                result = await process.run(job.work, self._seconds, job.answer.done)
            except BrokenExecutor:
                logger.warning("a worker process died, so another takes its job")
                result = await process.run(job.work, self._seconds, job.answer.done)
        except Exception as error:
            if not job.answer.done():
                is_dead = isinstance(error, BrokenExecutor)
                job.answer.set_exception(JobFailed("its process died twice") if is_dead else error)
        else:
            if not job.answer.done():
                job.answer.set_result(result)
        finally:
            self._busy -= 1
            job.answer.cancel()
