"""Answers whatever a route raises."""

import logging
from typing import Any

from fastapi import Request, WebSocket
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.errors import StorageError
from euchre_web.web.requests.errors import error_message, error_response, malformed, not_found, status_of
from euchre_web.web.requests.streams import send_last
from euchre_web.web.site import site_of

logger = logging.getLogger(__name__)
_MALFORMED = (RequestValidationError, WebSocketRequestValidationError)
EXPLAINED = (Refusal, StorageError, HTTPException, ClientDisconnect, *_MALFORMED)


async def explain(request: HTTPConnection, error: Exception) -> Any:
    """JSON for programs and sockets, and a helpful page for people."""
    if isinstance(error, StorageError):
        logger.error("a request was refused: %s", error)
        refusal = storage_refusal()
    elif isinstance(error, _MALFORMED):
        refusal = malformed(error)
    elif isinstance(error, ClientDisconnect):
        refusal = Refusal("bad_message", "The request was cut short.")
    elif isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException) and error.status_code == 405:
        refusal = Refusal(
            "bad_method", "This address does not take {method} requests.", method=request.scope["method"]
        )
    else:
        refusal = not_found()
    if isinstance(request, WebSocket):
        await send_last(request, error_message(refusal, request))
        return None
    if not isinstance(request, Request) or "text/html" not in request.headers.get("accept", ""):
        return error_response(refusal, request)
    site = await site_of(request)
    return site.pages.render(request, "refused.html", status_of(refusal), refusal=refusal)
