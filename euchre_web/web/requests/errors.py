"""A refusal as programs get it, the same over HTTP and on a socket."""

import logging

from fastapi.exceptions import ValidationException
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.requests import HTTPConnection

from euchre_web.bots import SearchUnavailable
from euchre_web.refusal import Refusal
from euchre_web.web.rendering.languages import COOKIE, language_of, translator
from euchre_web.words import Explained

logger = logging.getLogger(__name__)
_STATUSES = {
    "bad_message": 422,
    "too_long": 422,
    "too_large": 413,
    "bad_origin": 403,
    "not_seated": 403,
    "not_host": 403,
    "not_member": 403,
    "bad_key": 403,
    "removed": 403,
    "claim_refused": 403,
    "no_watchers": 403,
    "no_table": 404,
    "no_invite": 404,
    "not_found": 404,
    "bad_method": 405,
    "too_slow": 408,
    "rate_limited": 429,
    "storage": 503,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 409)


def error_message(refusal: Refusal, asker: HTTPConnection) -> dict[str, str]:
    """In the asker's language. One who names none is a program, and counts seats from 0."""
    names_one = "accept-language" in asker.headers or "lang" in asker.query_params or COOKIE in asker.cookies
    message = refusal.in_words(translator(language_of(asker))) if names_one else str(refusal)
    return {"type": "error", "code": refusal.code, "message": message}


def error_response(refusal: Refusal, asker: HTTPConnection) -> JSONResponse:
    # The rest of a refused body is not wanted.
    headers = {"Connection": "close"} if refusal.code == "too_slow" else None
    return JSONResponse(error_message(refusal, asker), status_of(refusal), headers)


def malformed(error: ValidationError | ValidationException) -> Refusal:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"][-1:] if isinstance(error, ValidationException) else first["loc"]))
    cause = first.get("ctx", {}).get("error")
    reason = cause if isinstance(cause, Explained) else first["msg"].removeprefix("Value error, ")[:300]
    if not place:
        return Refusal("bad_message", "The request cannot be read: {reason}", reason=reason)
    return Refusal("bad_message", "{field}: {reason}", field=place[:100], reason=reason)


def not_found() -> Refusal:
    return Refusal("not_found", "There is nothing at this address.")


def coach_failure(error: BaseException) -> Refusal:
    if isinstance(error, SearchUnavailable):
        return Refusal.because("unavailable", error)
    logger.error("the coach failed", exc_info=error)
    return Refusal("unavailable", "The coach cannot answer right now. Try again.")
