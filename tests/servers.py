"""Real servers on loopback: in a thread, where a test can set the deals, or as a process that it can kill."""

import asyncio
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from euchre_web.engine.shuffle import next_deal
from euchre_web.web.app import create_app
from euchre_web.web.serving.server import listen, make_server
from euchre_web.web.settings import Settings


def eventually(condition, seconds=20):
    """Waits for something that another thread or process does, and returns it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class ThreadServer:
    """`deals` are each game's first hands. The rest follow from its secret, or from `secret` if set.

    Rough answers would hide a search that fails, and the other two settings cost seconds a server.
    tests/hosting/test_background.py runs one with every default.
    """

    def __init__(self, database, **settings):
        self.deals, self.secret = [], None
        settings = Settings(
            **{
                "port": 0,
                "warm_up": False,
                "rough_answers": False,
                "background_reviews": False,
                "database": database,
                **settings,
            }
        )
        listener = listen(settings)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        settings = settings.model_copy(update={"port": self.port})
        app = create_app(settings, self._deal)
        self.site = app.state.site
        self._server = make_server(app, settings)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started)

    def _deal(self, secret, game):
        number = len(game.hands) + 1
        if number <= len(self.deals):
            return self.deals[number - 1]
        deal = next_deal(self.secret or secret, game)
        return replace(deal, dealer=game.next_dealer) if self.deals else deal

    def query(self, function, *arguments):
        """Takes its turn with the server's own writes, which SQLite would otherwise refuse it for."""
        # On a thread of its own, since Playwright keeps a loop running on this one.
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, self.site.database.write(function, *arguments)).result()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()


@contextmanager
def server_process(database, *arguments, port=0, **variables):
    """`euchre-web serve`. `variables` are settings: `rate_limits="off"`. The process has `url` and `port`."""
    command = [sys.executable, "-m", "euchre_web", "serve", "--port", str(port), "--database", database]
    variables = {"warm_up": "off", "rough_answers": "off", "background_reviews": "off", **variables}
    environment = {**os.environ, **{f"EUCHRE_{name.upper()}": str(v) for name, v in variables.items()}}
    with subprocess.Popen(
        [*command, *arguments], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            process.greeting = process.stdout.readline()
            process.port = port or int(re.search(r":(\d+)", process.greeting)[1])
            process.url = f"http://127.0.0.1:{process.port}"
            yield process
        finally:
            process.kill()
