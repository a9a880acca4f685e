"""A refusal as programs get it, the same over HTTP and on a socket."""

from fastapi.responses import JSONResponse
from pydantic import ValidationError

from euchre_web.refusal import Refusal

_STATUSES = {
    "bad_message": 422,
    "too_long": 422,
    "too_large": 413,
    "bad_origin": 403,
    "not_seated": 403,
    "not_host": 403,
    "removed": 403,
    "no_table": 404,
    "no_invite": 404,
    "not_found": 404,
    "bad_method": 405,
    "rate_limited": 429,
    "storage": 503,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 409)


def error_message(refusal: Refusal) -> dict[str, str]:
    return {"type": "error", "code": refusal.code, "message": refusal.message}


def error_response(refusal: Refusal) -> JSONResponse:
    return JSONResponse(error_message(refusal), status_of(refusal))


def malformed(error: ValidationError) -> Refusal:
    first = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(map(str, first["loc"]))
    reason = first["msg"].removeprefix("Value error, ")
    return Refusal("bad_message", (f"{place}: {reason}" if place else reason)[:400])
