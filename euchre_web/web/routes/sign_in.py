"""Bringing a player to another device, by a link that works once."""

import re
from typing import Any
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response

from euchre_web.refusal import Refusal
from euchre_web.store.history import count_games
from euchre_web.store.transfers import open_transfer, player_of_transfer, use_transfer
from euchre_web.web.requests import sessions
from euchre_web.web.site import ThisSite

router = APIRouter()

_THIS_COMPUTER = re.compile(r"(.*\.)?localhost|127\.[\d.]+|::1?|0\.0\.0\.0")


@router.post("/api/me/move", status_code=201)
async def make_link(request: Request, site: ThisSite, player: sessions.Me) -> dict[str, Any]:
    seconds = site.settings.move_link_seconds
    path = f"/move/{await site.database.write(open_transfer, player.id, seconds)}"
    url = site.link(request, path)
    local = bool(_THIS_COMPUTER.fullmatch(urlsplit(url).hostname or ""))
    if local and site.lan_url:
        url, local = site.lan_url + path, False
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "seconds": seconds, "local": local, "qr": rows}


@router.get("/move/{code}")
async def offer(code: str, request: Request, site: ThisSite, visitor: sessions.Visitor) -> Response:
    """Changes nothing, since chat programs open links to preview them."""
    player = await site.database.read(player_of_transfer, code)
    if player is None:
        raise _dead_link()
    return site.pages.render(
        request,
        "move.html",
        player=player,
        games=await site.database.read(count_games, player.id),
        earlier=visitor,
        earlier_games=await site.database.read(count_games, visitor.id) if visitor else 0,
        data={"code": code},
    )


@router.post("/api/move/{code}", status_code=204)
async def accept(
    code: str, request: Request, response: Response, site: ThisSite, _: sessions.Visitor
) -> None:
    secret = await site.database.write(use_transfer, code, request.state.secret)
    if secret is None:
        raise _dead_link()
    sessions.set_secret(request, response, site, secret)


def _dead_link() -> Refusal:
    return Refusal("not_found", "This link has expired or been used. Make a new one on your other device.")
