"""How the server's child processes begin and end."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from functools import partial

SPAWN = multiprocessing.get_context("spawn")
LOWEST_PRIORITY = 19


def run_aside(work: Callable[[], None]) -> None:
    """In a process of its own at the lowest priority, which gives its memory back when it is done."""
    process = SPAWN.Process(target=_run_once, args=(work,), daemon=True)
    process.start()
    threading.Thread(target=process.join, daemon=True).start()


def when_parent_ends(react: Callable[[], None]) -> None:
    """A killed process cannot stop its children."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            react()

    threading.Thread(target=watch, daemon=True).start()


def begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    when_parent_ends(partial(os._exit, 1))


def _run_once(work: Callable[[], None]) -> None:
    begin(LOWEST_PRIORITY)
    work()
