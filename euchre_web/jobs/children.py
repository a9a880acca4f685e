"""How the server's child processes begin and end."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial

SPAWN = multiprocessing.get_context("spawn")
LOWEST_PRIORITY = 19


def when_parent_ends(react: Callable[[], None]) -> None:
    """A killed process cannot stop its children."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            react()

    threading.Thread(target=watch, daemon=True).start()


def keep_scipy_out() -> None:
    """Numba would load it if it is there, for functions that we do not use."""
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]


def begin(niceness: int) -> None:
    keep_scipy_out()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    when_parent_ends(partial(os._exit, 1))
