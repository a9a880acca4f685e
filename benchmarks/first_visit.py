"""Counts every byte that crosses the wire while Chromium goes from the home page to a dealt hand.

python -m benchmarks.first_visit
"""

import socket
import socketserver
import tempfile
import threading
from contextlib import suppress

from playwright.sync_api import sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.servers import server_process


class CountingRelay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self._port, self.up, self.down = port, [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, browser, _):
        with socket.create_connection(("127.0.0.1", self._port)) as site:
            threading.Thread(target=_copy, args=(site, browser, self.down), daemon=True).start()
            _copy(browser, site, self.up)


def _copy(source, target, sizes):
    with suppress(OSError):
        while data := source.recv(65536):
            sizes.append(len(data))
            target.sendall(data)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(f"sqlite:///{folder}/euchre.db") as server,
        sync_playwright() as playwright,
    ):
        relay, browser = CountingRelay(server.port), launch(playwright)
        for language in ("en", "zh-CN"):
            context = browser.new_context(locale=language, **PHONE)
            for visit in ("first", "second"):
                relay.up.clear()
                relay.down.clear()
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{relay.server_address[1]}/")
                page.click("#play-now")
                page.wait_for_selector("[data-action]:not([aria-disabled=true])")
                print(
                    f"{language}, {visit} visit: {sum(relay.down):,} bytes received, {sum(relay.up):,} sent"
                )
                page.close()
