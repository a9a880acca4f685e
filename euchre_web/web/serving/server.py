"""Runs the site on uvicorn."""

import os
import socket
from typing import Any

import uvicorn
from fastapi import FastAPI

from euchre_web.web.serving.connections import MOST_HEADER_BYTES, Connections
from euchre_web.web.serving.network import CannotListen, own_address
from euchre_web.web.settings import Settings

# Other apps' cookies on `localhost` can pass the library's own 8 KB. It reads this when it is imported.
os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(MOST_HEADER_BYTES))
# Past this many times the limit on a message, the socket is closed rather than answered.
HARD_MESSAGE_LIMIT = 16


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        raise CannotListen.on(settings.host, settings.port, error, "--port or --host") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def make_server(app: FastAPI, settings: Settings) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, **uvicorn_options(settings)))


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    plain = uvicorn.Config(FastAPI(), http="httptools", log_config=None)
    plain.load()
    return {
        "http": Connections(settings, plain.http_protocol_class),
        "ws": "websockets-sansio",
        "timeout_worker_healthcheck": 30,
        "forwarded_allow_ips": f"{settings.trusted_proxies},{own_address(settings)}"
        if settings.share
        else settings.trusted_proxies,
        # Longer than Caddy and nginx keep an idle connection, so that they never reuse a closing one.
        "timeout_keep_alive": 130,
        "log_config": None,
        "log_level": "warning",
        # Paths hold invite codes.
        "access_log": False,
        "server_header": False,
        "ws_max_size": settings.max_message_bytes * HARD_MESSAGE_LIMIT,
        # Compression would triple a connection's memory.
        "ws_per_message_deflate": False,
        "ws_ping_interval": 10,
        "ws_ping_timeout": 10,
        "timeout_graceful_shutdown": 2,
    }
