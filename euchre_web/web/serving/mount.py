"""Serves the site under a sub-path, whether or not the proxy strips that from each request."""

from starlette.types import ASGIApp, Receive, Scope, Send


class Mount:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self._app = app
        self._base = base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["root_path"] = self._base
            # Redirects are made from the whole path.
            if not f"{scope['path']}/".startswith(f"{self._base}/"):
                scope["path"] = self._base + scope["path"]
        await self._app(scope, receive, send)
