"""Every job has a deadline and a ceiling on memory, and ends when its asker leaves."""

import asyncio
import os
import time
from contextlib import closing

import psutil
import pytest

from euchre_web.jobs import workers as module
from euchre_web.jobs.workers import JobFailed, Workers


def with_workers(use, **limits):
    async def run():
        with closing(Workers(1, 0, **limits)) as workers:
            await use(workers)

    asyncio.run(run())


@pytest.mark.parametrize(
    ("limits", "code", "cause"),
    [
        ({"seconds": 0.5}, "import time; time.sleep(200)", "0.5 seconds"),
        ({"megabytes": 200}, "import time; held = b'x' * 300_000_000; time.sleep(200)", "200 MB"),
        ({}, "import os; os._exit(1)", "died twice"),
    ],
)
def test_a_job_past_a_limit_fails_alone(limits, code, cause):
    async def use(workers):
        failing, following = workers.run(exec, code), workers.run(abs, -3)
        failure, answer = await asyncio.gather(failing, following, return_exceptions=True)
        assert (type(failure), cause in str(failure), answer) == (JobFailed, True, 3)

    with_workers(use, **limits)


def test_a_worker_killed_while_idle_costs_no_job():
    async def use(workers):
        psutil.Process(first := await workers.run(os.getpid)).kill()
        assert await workers.run(os.getpid) != first

    with_workers(use)


def test_a_job_ends_when_its_asker_leaves(monkeypatch):
    monkeypatch.setattr(module, "GRACE_SECONDS", 0.05)

    async def use(workers):
        first = await workers.run(os.getpid)
        endless, waiting = (asyncio.create_task(workers.run(exec, "while True: pass")) for _ in range(2))
        await asyncio.sleep(0.1)
        waiting.cancel()
        endless.cancel()
        assert await workers.run(os.getpid) != first

    with_workers(use, seconds=1000)


def test_a_failure_to_prepare_shows_and_is_tried_again(tmp_path):
    async def use(workers):
        with pytest.raises(FileNotFoundError):
            await workers.run(time.time)
        assert workers.failing and not workers.ready
        (tmp_path / "cache").touch()
        assert await workers.run(abs, -1) and workers.ready and not workers.failing

    with_workers(use, prepare=(tmp_path / "cache").stat)


def test_a_job_for_spare_time_lets_later_jobs_go_first(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_YIELD", 1000)

    async def use(workers):
        jobs = (workers.run, workers.run_in_spare_time, workers.run)
        first, spare, last = await asyncio.gather(*(run(time.monotonic_ns) for run in jobs))
        assert first < last < spare

    with_workers(use)


def test_nothing_starts_while_the_search_is_compiled_aside_and_an_idle_process_ends():
    async def use(workers):
        workers.start_after = asyncio.create_task(workers.prepare_aside())
        pid = await workers.run(os.getpid)
        assert workers.start_after.done()
        while workers.ready:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert await workers.run(os.getpid) != pid

    with_workers(use, idle_seconds=0.05)
