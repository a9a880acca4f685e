"""What every request passes first: the Origin check, and headers that keep a page to itself."""

import re
from urllib.parse import quote, urlsplit

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre_web.refusal import Refusal
from euchre_web.web.requests.cookies import set_cookie
from euchre_web.web.requests.errors import error_response, not_found
from euchre_web.web.settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)
# Only a browser that is already on HTTPS keeps and returns it.
_PROOF_COOKIE = "euchre_secure"


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._public_host = _host_of(settings.public_url) if settings.public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A policy means nothing on a script or a style sheet, and would be a tenth of a first visit.
                is_code = "/static/" in scope["path"] and scope["path"].endswith((".js", ".css"))
                headers = MutableHeaders(scope=message)
                headers.append("x-content-type-options", "nosniff")
                if not (is_code and message["status"] == 200):
                    headers.append("content-security-policy", self._policy(scope))
                    headers.append("referrer-policy", "same-origin")
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        refusal = self._refusal(scope)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
            return
        request = Request(scope)
        app = error_response(refusal, request) if refusal else self._way_to_https(request) or self._app
        await app(scope, receive, send_with_headers)

    def _policy(self, scope: Scope) -> str:
        """Safari 15 does not count a socket to the page's own host as `'self'`."""
        hosts = filter(_HOST.fullmatch, {self._public_host or "", Headers(scope=scope).get("host", "")})
        return _POLICY + "".join(f" ws://{host} wss://{host}" for host in sorted(hosts))

    def _refusal(self, scope: Scope) -> Refusal | None:
        if scope.get("method") not in ("GET", "HEAD") and self._is_foreign(scope):
            return Refusal(
                "bad_origin", "This request came from another site. Behind a proxy, set EUCHRE_PUBLIC_URL."
            )
        # PostgreSQL cannot even look for it.
        return not_found() if "\0" in scope["path"] else None

    def _way_to_https(self, request: Request) -> Response | None:
        """Over HTTP a browser drops our cookies. A proxy may not say which it is, so a cookie tells.

        For a link previewer, which keeps no cookie, the address says that it has been sent on once.
        """
        public = urlsplit(self._settings.public_url or "")
        is_page = request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "")
        is_secure = request.url.is_secure or request.headers.get("x-forwarded-proto") == "https"
        was_sent_on = _PROOF_COOKIE in request.cookies or "https" in request.query_params
        if public.scheme != "https" or not is_page or is_secure or was_sent_on:
            return None
        query = request.url.include_query_params(https=1).query
        response = RedirectResponse(public._replace(path=quote(request.scope["path"]), query=query).geturl())
        set_cookie(request, response, self._settings, _PROOF_COOKIE, "1")
        return response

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
