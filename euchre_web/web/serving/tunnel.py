"""A public address for a server at home, by a Cloudflare quick tunnel."""

import asyncio
import http.client
import logging
import os
import shutil
import socket
import sys
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from subprocess import PIPE, STDOUT

import orjson
import psutil

from euchre_web.jobs import tether
from euchre_web.web.serving.network import CannotListen, own_address
from euchre_web.web.settings import Settings

logger = logging.getLogger(__name__)
POLL_SECONDS, READY_POLL_SECONDS = 0.2, 2
# cloudflared reconnects by itself, under the same name, so it is given this long.
PATIENCE_SECONDS = 120
# Cloudflare limits how often one address may ask for a tunnel.
FIRST_WAIT, LONGEST_WAIT = 1, 60
_INSTALLING = {
    "darwin": "run: brew install cloudflared",
    "win32": "run: winget install --id Cloudflare.cloudflared",
    "linux": "install its package from https://pkg.cloudflare.com",
}


class Tunnel:
    """`url` is None while it is down. `listeners` are told of each change of it."""

    def __init__(self, settings: Settings) -> None:
        self.url: str | None = None
        self.listeners: list[Callable[[str | None], None]] = []
        host = own_address(settings)
        self._origin = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
        if (program := shutil.which("cloudflared")) is None:
            advice = _INSTALLING.get(sys.platform, "get it from https://github.com/cloudflare/cloudflared")
            raise CannotListen(f"--share needs cloudflared on the PATH; {advice}")
        self._program = program

    async def keep_open(self) -> None:
        wait = FIRST_WAIT
        while True:
            last_words = await self._run_once()
            logger.error("the tunnel ended, and is started again: %s", last_words)
            if self.url:
                self._move_to(None)
                wait = FIRST_WAIT
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    def _move_to(self, url: str | None) -> None:
        self.url = url
        for listener in self.listeners:
            listener(url)

    async def _run_once(self) -> str:
        """Until cloudflared ends, or has been out of touch for too long. Gives its last line of output."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # A host's own configuration would send this tunnel's visitors elsewhere.
        command = [self._program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        command += ["--url", self._origin, "--metrics", f"127.0.0.1:{port}"]
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-I", tether.__file__, *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT
        )
        assert process.stdin and process.stdout
        # Its other lines are not logged: they can hold visitors' paths.
        output, last = process.stdout, deque([b"it said nothing"], 1)

        async def read_output() -> None:
            async for line in output:
                last.append(line)

        reading, children = asyncio.create_task(read_output()), list[psutil.Process]()
        try:
            await self._watch(port, process, children)
        finally:
            process.stdin.close()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        await asyncio.gather(process.wait(), reading)
        return last[0].decode(errors="replace").partition(" dest=")[0].strip()

    async def _watch(
        self, port: int, process: asyncio.subprocess.Process, children: list[psutil.Process]
    ) -> None:
        """Notes the tether's `children`, which would outlive it if it were killed."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + PATIENCE_SECONDS
        while process.returncode is None and clock() < deadline:
            with suppress(psutil.NoSuchProcess):
                children[:] = children or psutil.Process(process.pid).children()
            if url := await asyncio.to_thread(_ready_url, port):
                deadline = clock() + PATIENCE_SECONDS
                if url != self.url:
                    self._move_to(url)
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), READY_POLL_SECONDS if url else POLL_SECONDS)


def _ready_url(metrics_port: int) -> str | None:
    def ask(path: str) -> bytes | None:
        with closing(http.client.HTTPConnection("127.0.0.1", metrics_port, timeout=2)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.read() if response.status == 200 else None

    try:
        named = ask("/ready") is not None and ask("/quicktunnel")
    except (OSError, http.client.HTTPException):
        return None
    return f"https://{host}" if named and (host := orjson.loads(named)["hostname"]) else None
