"""How every cookie of the site is set."""

from fastapi import Request, Response

from euchre_web.web.settings import Settings

_LONGEST_LIFE = 400 * 24 * 3600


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
