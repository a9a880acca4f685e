"""A quick tunnel on loopback: the stand-in for cloudflared, behind a real Caddy that buffers every reply."""

import os
import sys
from contextlib import contextmanager

from tests.hosting import cloudflared
from tests.hosting.programs import caddy, free_port

_SITE = """https://127.0.0.1:{public}, https://*.tunnel.test:{public} {{
    @socket header Upgrade websocket
    reverse_proxy @socket 127.0.0.1:{relay}
    reverse_proxy 127.0.0.1:{relay} {{
        buffer_responses
    }}
}}"""


@contextmanager
def cloudflare(folder, monkeypatch):
    """Puts the stand-in on the PATH. Gives an address of the tunnel that needs no name to be looked up."""
    public, relay = free_port(), free_port()
    (folder / "cloudflared").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -I "{cloudflared.__file__}" "$@"\n'
    )
    (folder / "cloudflared").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("STAND_IN_PORTS", f"{public} {relay}")
    with caddy(folder, public, site=_SITE.format(public=public, relay=relay)):
        yield f"https://127.0.0.1:{public}"


def process_of(url):
    """The stand-in's name holds its process number."""
    return int(url.partition("run-")[2].partition(".")[0])
