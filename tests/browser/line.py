"""A line between a browser and a server on loopback, which can be slow, cut or dead."""

import asyncio
import threading
from contextlib import suppress

NO_WEBSOCKET = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Line:
    """`delay` is seconds each way. A direction in `losing` ("up", "down") swallows what it is given."""

    def __init__(self, server):
        self.delay, self.losing, self.is_cut, self.passes_websockets = 0.0, set(), False, True
        self.requests, self.lost = [], []
        self._target, self._writers = server.port, set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def cut(self):
        self.is_cut = True
        self._run(self._hang_up())

    def mend(self):
        self.losing, self.is_cut = set(), False

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _hang_up(self):
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
        self._writers.clear()

    async def _join(self, from_browser, to_browser):
        self._writers.add(to_browser)
        with suppress(OSError):
            first = await from_browser.read(65536)
            self.requests.append(first.partition(b"\r\n")[0].decode())
            if b"Upgrade: websocket" in first and not self.passes_websockets:
                to_browser.write(NO_WEBSOCKET)
            elif first and not self.is_cut:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
                self._writers.add(to_server)
                await asyncio.gather(
                    self._carry("up", from_browser, to_server, first),
                    self._carry("down", from_server, to_browser),
                )
        to_browser.close()

    async def _carry(self, direction, reader, writer, data=b""):
        def deliver(data):
            if not writer.is_closing():
                writer.write(data)

        with suppress(OSError):
            while data := data or await reader.read(65536):
                if direction in self.losing:
                    self.lost.append(direction)
                else:
                    self._loop.call_later(self.delay, deliver, data)
                data = b""
        await asyncio.sleep(self.delay + 0.001)
        writer.close()
