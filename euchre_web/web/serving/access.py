"""Logs and times each request by its route's template. The path itself may hold a secret code."""

import asyncio
import logging
import time

from prometheus_client import Histogram
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre_web.web.site import address_of

logger = logging.getLogger(__name__)
_ROUTINE = ("/healthz", "/static/")
_REQUESTS = Histogram(
    "euchre_request_seconds",
    "Time to answer an HTTP request.",
    ("route", "status"),
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)


class Access:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status if scope["type"] == "http" else send)
        except asyncio.CancelledError:
            logger.warning("a request was cut short, since the server is stopping")
        finally:
            seconds = time.perf_counter() - started
            route = getattr(scope.get("route"), "path", "unknown")
            if scope["type"] == "http":
                _REQUESTS.labels(route, status).observe(seconds)
                _log("request", scope, route, seconds, method=scope["method"], status=status)
            elif scope["type"] == "websocket":
                _log("socket closed", scope, route, seconds)


def _log(event: str, scope: Scope, route: str, seconds: float, **fields: object) -> None:
    level = logging.DEBUG if route.startswith(_ROUTINE) else logging.INFO
    if logger.isEnabledFor(level):
        address = address_of(HTTPConnection(scope))
        fields |= {"route": route, "ms": round(seconds * 1000, 1), "address": address}
        logger.log(level, event, extra=fields)
