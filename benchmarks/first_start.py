"""A first start, with nothing compiled: how soon the coach answers, and the most memory that is ever in use.

python -m benchmarks.first_start

An `expert` table, hints and reviews are all in use from the first moment. See docs/performance.md.
"""

import os
import tempfile
import threading
import time
from contextlib import suppress

import psutil

from tests.clients import Person, legal_in, play
from tests.servers import server_process

FULL_HINTS = 20


def megabytes(server):
    parent, total = psutil.Process(server.pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def keep_reviewing(url):
    ann = Person(url)
    while True:
        ann.create(rules={"target": 5})
        with ann.sit() as seat:
            game_id = play(seat)["table"]["game_id"]
        ann.http.get(f"/api/games/{game_id}/review", timeout=600)


def hints(url):
    """Whether each was rough, and the seconds that it took."""
    hao = Person(url)
    while True:
        hao.create(level="expert")
        with hao.sit() as seat:
            while legal_in(seat.until_turn()):
                asked = time.perf_counter()
                seat.send("hint", version=seat.state["version"])
                yield seat.next_of("hint")["rough"], time.perf_counter() - asked
                time.sleep(0.5)
                seat.act()


if __name__ == "__main__":
    threading.excepthook = lambda _: None  # The reviewer ends with its server.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = f"{folder}/cache"
        settings = {"warm_up": "on", "background_reviews": "on", "rough_answers": "on", "rate_limits": "off"}
        with server_process(f"sqlite:///{folder}/euchre.db", **settings) as server:
            started, sizes, waits = time.perf_counter(), [megabytes(server)], {True: [], False: []}

            def watch():
                while not time.sleep(0.05):
                    sizes.append(megabytes(server))

            for work, arguments in ((watch, ()), (keep_reviewing, (server.url,))):
                threading.Thread(target=work, args=arguments, daemon=True).start()
            for is_rough, seconds in hints(server.url):
                waits[is_rough].append(seconds)
                if len(waits[False]) == 1 and not is_rough:
                    print(f"the first full hint came {time.perf_counter() - started:.0f} s after the start")
                if len(waits[False]) == FULL_HINTS:
                    break
            print(f"the longest hint: rough {max(waits[True]):.2f} s, full {max(waits[False]):.2f} s")
            print(f"MB: {sizes[0]:.0f} at the start, {sizes[-1]:.0f} at the end, {max(sizes):.0f} at most")
            print(f"the most is {max(sizes) / sizes[0]:.1f} times the idle server's")
