"""Request bodies, read up to a limit of size and of time."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError
from starlette.requests import HTTPConnection

from euchre_web.records import RecordError
from euchre_web.records.notation import decode
from euchre_web.refusal import Refusal
from euchre_web.web.requests.errors import malformed
from euchre_web.web.requests.streams import body_of
from euchre_web.web.site import Site

Model = TypeVar("Model", bound=BaseModel)


async def read_bytes(
    connection: HTTPConnection, site: Site, limit: int, count: Callable[[int], object] = int
) -> bytes:
    """`count` is told the size of each part, and may refuse it."""
    body = bytearray()
    try:
        async with asyncio.timeout(site.settings.body_seconds):
            async for part in body_of(connection):
                # Starlette's own limit answers in plain text, and knows nothing of sockets.
                if len(body) + len(part) > limit:
                    raise Refusal(
                        "too_large", "The request is over the limit of {limit:,} bytes.", limit=limit
                    )
                count(len(part))
                body += part
    except TimeoutError:
        raise Refusal("too_slow", "The request took too long to arrive. Try again.") from None
    return bytes(body)


async def read_json(request: Request, site: Site, model: type[Model], at_least: int = 0) -> Model:
    """No body is an empty object. `at_least` so many bytes are allowed, whatever the setting."""
    try:
        return model.model_validate_json(
            decode(await read_bytes(request, site, max(at_least, site.settings.max_body_bytes)) or b"{}")
        )
    except RecordError:
        raise Refusal("bad_message", "The request is not text in UTF-8.") from None
    except ValidationError as error:
        raise malformed(error) from None
