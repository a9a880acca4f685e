"""Runs the site on uvicorn."""

import socket

import uvicorn
from fastapi import FastAPI

from euchre_web.web.settings import Settings

# Past this many times the limit on a message, the socket is closed rather than answered.
HARD_MESSAGE_LIMIT = 16


def listen(settings: Settings) -> socket.socket:
    """Raises `OSError` if the address is busy or unknown."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    return socket.create_server((settings.host, settings.port), family=family, backlog=2048)


def make_server(app: FastAPI, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        # Paths hold invite codes.
        access_log=False,
        server_header=False,
        ws_max_size=settings.max_message_bytes * HARD_MESSAGE_LIMIT,
        # Compression would triple a connection's memory.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
