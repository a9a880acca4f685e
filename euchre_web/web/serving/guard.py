"""What every request passes first: the Origin check, and headers that keep a page to itself."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre_web.refusal import Refusal
from euchre_web.web.requests.errors import error_response

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_FOREIGN = Refusal(
    "bad_origin", "This request came from another site. Behind a proxy, set EUCHRE_PUBLIC_URL."
)


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = _host_of(public_url) if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "http":
            app = self._app
            if scope["method"] not in ("GET", "HEAD") and self._is_foreign(scope):
                app = error_response(_FOREIGN)
            elif "\0" in scope["path"]:  # PostgreSQL cannot even look for it.
                app = error_response(Refusal("not_found", "There is nothing at this address."))
            await app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket" and self._is_foreign(scope):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _is_foreign(self, scope: Scope) -> bool:
        """Programs send no Origin; a browser always does."""
        headers = Headers(scope=scope)
        if "origin" not in headers:
            return False
        origin = _host_of(headers["origin"])
        return not origin or origin not in (self._public_host, _host_of(f"//{headers.get('host', '')}"))


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.lower().removesuffix(":80").removesuffix(":443")
    except ValueError:
        return ""
