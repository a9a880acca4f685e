"""Request bodies, read up to a limit of size and of time."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from euchre_web.refusal import Refusal
from euchre_web.web.requests.errors import malformed
from euchre_web.web.site import Site

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")


async def read_bytes(request: Request, site: Site, limit: int, count: Callable[[int], object] = int) -> bytes:
    """`count` is told the size of each part, and may refuse it."""
    body = bytearray()
    try:
        async with asyncio.timeout(site.settings.body_seconds):
            async for chunk in request.stream():
                if len(body) + len(chunk) > limit:
                    raise Refusal(
                        "too_large", "The request is over the limit of {limit:,} bytes.", limit=limit
                    )
                count(len(chunk))
                body += chunk
    except TimeoutError:
        raise Refusal("too_slow", "The request took too long to arrive. Try again.") from None
    return bytes(body)


async def read_json(request: Request, site: Site, model: type[Model]) -> Model:
    """No body is an empty object."""
    body = await read_bytes(request, site, site.settings.max_body_bytes) or b"{}"
    try:
        return model.model_validate_json(body.decode(json.detect_encoding(body)))
    except UnicodeDecodeError:
        raise Refusal("bad_message", "The request is not text in UTF-8.") from None
    except ValidationError as error:
        raise malformed(error) from None


async def while_asked(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Ends the work if its asker hangs up. Whatever is left of the body is dropped."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, listening = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait((working, listening), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        listening.cancel()
