"""Every job has a deadline and a ceiling on memory, and ends when its asker leaves."""

import asyncio
import os
import time

import psutil
import pytest

from euchre_web.jobs import process
from euchre_web.jobs import workers as module
from euchre_web.jobs.process import JobFailed
from euchre_web.jobs.workers import Workers
from euchre_web.supervisor import Supervisor


def with_workers(use, count=1, **limits):
    async def run():
        supervisor = Supervisor()
        try:
            await use(Workers(supervisor, count, 0, **limits))
        finally:
            await supervisor.stop()
        assert supervisor.failing == []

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
    monkeypatch.setattr(process, "GRACE_SECONDS", 0.05)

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
        assert workers.failed_at and not await workers.becomes_ready(0)
        (tmp_path / "cache").touch()
        assert await workers.run(abs, -1) and await workers.becomes_ready(0) and not workers.failed_at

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
        while psutil.pid_exists(pid):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert await workers.run(os.getpid) != pid

    with_workers(use, idle_seconds=0.05, kept=0)


def test_a_second_process_starts_only_when_a_job_must_wait_and_ends_when_idle(tmp_path):
    code = f"import os; os.chdir({str(tmp_path)!r}); os.mkdir(str(os.getpid()))\n"
    code += "while len(os.listdir()) < 2: pass"

    async def use(workers):
        assert len({await workers.run(os.getpid) for _ in range(3)}) == 1
        await asyncio.gather(*(workers.run(exec, code, {}) for _ in range(2)))
        pids = [int(path.name) for path in tmp_path.iterdir()]
        while sum(map(psutil.pid_exists, pids)) > 1:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert await workers.run(os.getpid) in pids

    with_workers(use, count=2, idle_seconds=0.05)
