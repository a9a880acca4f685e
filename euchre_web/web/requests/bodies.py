"""Request bodies, read up to a limit."""

from typing import TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError

from euchre_web.records import RecordError
from euchre_web.records.notation import decode
from euchre_web.refusal import Refusal
from euchre_web.web.requests.errors import malformed
from euchre_web.web.site import Site

Model = TypeVar("Model", bound=BaseModel)


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refusal("too_large", f"The request is over the limit of {limit:,} bytes.")
    return bytes(body)


async def read_json(request: Request, site: Site, model: type[Model]) -> Model:
    """No body is an empty object."""
    body = await read_bytes(request, site.settings.max_body_bytes)
    try:
        return model.model_validate_json(decode(body) if body else "{}")
    except RecordError as error:
        raise Refusal("bad_message", str(error)) from None
    except ValidationError as error:
        raise malformed(error) from None
