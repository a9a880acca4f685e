"""One stretch of play, measured from outside the server."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from statistics import quantiles
from typing import NamedTuple

import psutil

from benchmarks.load.players import playing


class Measure(NamedTuple):
    waits: list[float]
    seconds: float
    cpu: list[float]  # seconds, for each process that was watched, with its children
    megabytes: float
    errors: int
    counted: Counter

    @property
    def micros(self):
        """The first process's CPU time a move."""
        return self.cpu[0] / len(self.waits) * 1e6

    def __str__(self):
        cuts = [cut * 1000 for cut in quantiles(self.waits, n=100, method="inclusive")]
        return (
            f"{len(self.waits) / self.seconds:,.0f} moves/s, {self.micros:,.0f} µs CPU a move "
            f"({self.cpu[0] / self.seconds:.0%} of a core), {self.megabytes:.0f} MB, {self.errors} errors; "
            f"confirmed in {cuts[49]:.1f} ms (median), {cuts[98]:.1f} ms (99%), "
            f"{max(self.waits) * 1000:.0f} ms (most)"
        )


async def measure(urls, pids, tables, seconds, pace=0, count=Counter):
    """`count` gives running totals of anything else that is of interest."""
    async with playing(urls, tables, pace) as (tally, _):
        await asyncio.sleep(max(1, pace))
        counted = count()
        tally.waits.clear()
        started, before = time.perf_counter(), [_sum_over(pid, _cpu_seconds) for pid in pids]
        await asyncio.sleep(seconds)
        waits, seconds = tally.waits.copy(), time.perf_counter() - started
        cpu = [_sum_over(pid, _cpu_seconds) - spent for pid, spent in zip(pids, before, strict=True)]
        counted = count() - counted
        megabytes = _sum_over(pids[0], lambda process: process.memory_info().rss) / 1e6
    return Measure(waits, seconds, cpu, megabytes, tally.errors, counted)


def _cpu_seconds(process):
    return sum(process.cpu_times()[:4])


def _sum_over(pid, figure):
    parent, total = psutil.Process(pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += figure(process)
    return total
