"""Plays real games over sockets, against servers that it starts on loopback. See docs/performance.md.

python -m benchmarks.load {cpu,crowd,scale,experts,postgres} [--seconds S]
"""

import argparse
import asyncio
import json
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import fmean, median

import httpx
import psutil
import uvloop

from benchmarks.load.measuring import measure
from benchmarks.load.old_games import store_games
from benchmarks.load.players import open_tables, playing
from euchre_web import bots
from tests.hosting.programs import Postgres, free_port
from tests.servers import server_process

# Short and many, since a shared machine's speed drifts.
ROUNDS = 7
HUMAN_PACE = 3


def site(database, **settings):
    url = f"sqlite:///{database}" if isinstance(database, Path) else database
    return server_process(url, rate_limits="off", **settings)


@contextmanager
def bare_server(views_file):
    command = [sys.executable, "-m", "benchmarks.load.bare", views_file]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = f"http://127.0.0.1:{int(process.stdout.readline())}"
            yield process
        finally:
            process.kill()


async def record_views(server):
    """What four people are sent before each of about a thousand moves."""
    async with playing([server.url], await open_tables(server.url, 1, 4)) as (tally, players):
        for player in players:
            player.views = []
        while len(tally.waits) < 1000 and not tally.errors:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    rounds = zip(*(player.views for player in players), strict=False)
    return [views for views in rounds if json.loads(views[0])["hand"]["turn"] is not None]


async def cpu(folder, seconds):
    with site(folder / "cpu.db") as server:
        views = await record_views(server)
        (folder / "views.json").write_text(json.dumps(views))
        print(f"a view is {fmean(len(view) for four in views for view in four):,.0f} bytes")
        tables, ratios = await open_tables(server.url, 100, 4), []
        for _ in range(ROUNDS):
            with bare_server(folder / "views.json") as bare:
                print("bare:", baseline := await measure([bare.url], [bare.pid], tables, seconds))
            print("site:", ours := await measure([server.url], [server.pid], tables, seconds))
            ratios.append(ours.micros / baseline.micros)
    print(f"site / bare: {median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")


async def crowd(folder, seconds):
    with site(folder / "crowd.db") as server:
        tables = await open_tables(server.url, 1000, 1)
        # The first arrivals have the server load the compiled `club`.
        await measure([server.url], [server.pid], tables[:50], 1, HUMAN_PACE)
        while any("spawn_main" in str(each.cmdline()) for each in psutil.Process(server.pid).children()):  # noqa: ASYNC110
            await asyncio.sleep(1)
        await asyncio.sleep(5)
        print("1,000 tables:", await measure([server.url], [server.pid], tables, seconds, HUMAN_PACE))


async def scale(folder, seconds):
    cases, costs = [(100, 1000), (1000, 1000), (100, 10_000)], {}
    with ExitStack() as stack:
        servers = {}
        for count, games in cases:
            store_games(file := folder / f"{count}-{games}.db", games)
            server = stack.enter_context(site(file))
            servers[count, games] = server, await open_tables(server.url, count, 4)
        for _ in range(ROUNDS):
            for case, (server, tables) in servers.items():
                result = await measure([server.url], [server.pid], tables, seconds)
                print("{:,} tables, {:,} stored games:".format(*case), result)
                costs.setdefault(case, []).append(result.micros)
    base, more_tables, more_games = (median(costs[case]) for case in cases)
    print(f"ten times the tables: {more_tables / base:.2f}; ten times the games: {more_games / base:.2f}")


async def experts(folder, seconds):
    def decisions():
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        return Counter(
            {depth: float(n) for depth, n in re.findall(r'decisions_total\{search="(\w+)"} (\S+)', text)}
        )

    bots.warm_up()
    port = free_port()
    with site(folder / "experts.db", metrics_port=port) as server:
        # Until the search process has started, club answers.
        while not decisions()["full"]:
            await measure([server.url], [server.pid], await open_tables(server.url, 1, 1, "expert"), 1, 0.5)
        for level, count in (("expert", 10), ("expert", 100), ("expert", 1000), ("club", 1000)):
            tables = await open_tables(server.url, count, 1, level)
            result = await measure([server.url], [server.pid], tables, seconds, HUMAN_PACE, decisions)
            depths = {depth: f"{n / result.counted.total():.0%}" for depth, n in result.counted.items()}
            print(f"{count:,} {level}: {result}\n   search: {depths}")


async def postgres(_, seconds):
    with closing(Postgres(fsync="on")) as cluster, ExitStack() as stack:
        database = cluster.new_database()
        servers = [stack.enter_context(site(database)) for _ in range(2)]
        urls = [server.url for server in servers]
        pids = [*(server.pid for server in servers), cluster.pid]
        cases = ((1000, 1, HUMAN_PACE), (250, 4, HUMAN_PACE), (100, 4, 0))
        for count, people, pace in cases:
            result = await measure(urls, pids, await open_tables(urls[0], count, people), seconds, pace)
            first, second, theirs = result.cpu
            print(f"{count:,} tables of {people}, pace {pace} s:", result._replace(cpu=[first + second]))
            print(f"   PostgreSQL: {theirs / len(result.waits) * 1e6:,.0f} µs CPU a move")


if __name__ == "__main__":
    lengths = {cpu: 4, crowd: 60, scale: 4, experts: 12, postgres: 15}
    by_name = {benchmark.__name__: benchmark for benchmark in lengths}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=by_name)
    parser.add_argument("--seconds", type=float, help="the length of each measurement")
    arguments = parser.parse_args()
    benchmark, (_, most_files) = by_name[arguments.benchmark], resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    # Not in the system's temporary folder, which may be memory: commits must reach a disk.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder:
        uvloop.run(benchmark(Path(folder), arguments.seconds or lengths[benchmark]))
