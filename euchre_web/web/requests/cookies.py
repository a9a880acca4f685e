"""The site's cookies. A player is a secret in one of them.

Browsers share cookies between the ports of a host. So it lists secrets, and each site keeps the others'.
"""

import re

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from euchre_web.web.settings import Settings

PLAYER_COOKIE = "euchre_player"
SECRETS_KEPT = 8
# Browsers allow no longer, so every page sets its cookies again.
_LONGEST_LIFE = 400 * 24 * 3600
# Sites under different paths of one host each send a cookie of this name.
_VALUES = re.compile(rf'(?:^|;)\s*{PLAYER_COOKIE}="?([\w.-]+)', re.ASCII)


def secrets_in(connection: HTTPConnection) -> list[str]:
    values = _VALUES.findall(";".join(connection.headers.getlist("cookie")))
    return list(dict.fromkeys(secret for value in values for secret in value.split(".")))[:SECRETS_KEPT]


def set_cookie(request: Request, response: Response, settings: Settings, name: str, value: str) -> None:
    """An empty value deletes the cookie."""
    response.set_cookie(
        name,
        value,
        max_age=_LONGEST_LIFE if value else 0,
        path=settings.base_path or "/",
        secure=request.url.is_secure or (settings.public_url or "").startswith("https:"),
        httponly=True,
        samesite="lax",
    )
