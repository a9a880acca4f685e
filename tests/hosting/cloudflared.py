"""A stand-in for cloudflared, with its flags and its metrics routes.

It carries what a local proxy sends to the port in STAND_IN_PORTS on to `--url`. Like a quick tunnel, it has a
new name at each start, and is not ready at once.
"""

import argparse
import asyncio
import json
import os
from contextlib import suppress
from urllib.parse import urlsplit

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--config")
parser.add_argument("--no-autoupdate", action="store_true")
parser.add_argument("--url", required=True)
parser.add_argument("--metrics", required=True)


async def carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main(flags, public_port, relay_port):
    origin, is_ready = urlsplit(flags.url), False

    async def relay(reader, writer):
        answers, onward = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(carry(reader, onward), carry(answers, writer))

    async def metrics(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        ready = 200 if is_ready else 503
        status, body = {
            b"/ready": (ready, {"status": ready}),
            b"/quicktunnel": (200, {"hostname": f"run-{os.getpid()}.tunnel.test:{public_port}"}),
        }.get(path, (404, {}))
        writer.write(f"HTTP/1.0 {status} X\r\n\r\n{json.dumps(body)}".encode())
        writer.close()

    await asyncio.start_server(metrics, *flags.metrics.split(":"))
    await asyncio.sleep(0.3)
    server, is_ready = await asyncio.start_server(relay, "127.0.0.1", relay_port), True
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(parser.parse_args(), *os.environ["STAND_IN_PORTS"].split()))
