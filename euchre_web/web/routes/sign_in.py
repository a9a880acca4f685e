"""The two ways to bring a player to another browser: a recovery key, and a link that works once."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field
from sqlalchemy import Connection

from euchre_web.people.keys import new_key, read_key
from euchre_web.people.merging import merge
from euchre_web.refusal import Refusal
from euchre_web.store import players
from euchre_web.store.history import count_games
from euchre_web.store.players import Player
from euchre_web.store.transfers import open_transfer, player_of_transfer, use_transfer
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.errors import error_message, status_of
from euchre_web.web.requests.messages import Message
from euchre_web.web.requests.sessions import Me, Visitor, device_label, set_secret
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()

_THIS_COMPUTER = re.compile(r"(.*\.)?localhost|127\.[\d.]+|::1?|0\.0\.0\.0")


class Merging(Message):
    merge: bool | None = None


class SignIn(Merging):
    key: Annotated[str, Field(max_length=200)]


@router.post("/api/me/key", status_code=201)
async def make_key(response: Response, site: ThisSite, player: Me) -> dict[str, str]:
    await site.database.write(players.set_key, player.id, read_key(key := new_key()))
    response.headers.update(PRIVATE)
    return {"key": key}


@router.get("/sign-in")
async def sign_in_page(request: Request, site: ThisSite) -> Response:
    return site.pages.render(request, "sign_in.html", code=None)


@router.post("/api/me/sign-in")
async def sign_in(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    wish = await read_json(request, site, SignIn)
    with site.limits.guess(address_of(request), site.limits.wrong_keys):
        player = await site.database.read(players.player_of_key, read_key(wish.key))
        if player is None:
            raise Refusal("bad_key", "That is not a recovery key of this site. Check it, and try again.")
    return await _question(request, site, visitor, player, wish) or await _become(
        request, site, visitor, player, wish
    )


@router.post("/api/me/move", status_code=201)
async def make_link(request: Request, site: ThisSite, player: Me) -> dict[str, Any]:
    seconds = site.settings.move_link_seconds
    path = f"/move/{await site.database.write(open_transfer, player.id, seconds)}"
    url = site.link(request, path)
    local = bool(_THIS_COMPUTER.fullmatch(urlsplit(url).hostname or ""))
    if local and site.lan_url:
        url, local = site.lan_url + path, False
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "seconds": seconds, "local": local, "qr": rows}


@router.get("/move/{code}")
async def move_page(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    """Changes nothing, since chat programs open links to preview them."""
    player = await _mover(site, code)
    games, is_here = await site.database.read(count_games, player.id), visitor and visitor.id == player.id
    return site.pages.render(
        request, "sign_in.html", code=code, player=player, games=games, is_here=is_here, data={"code": code}
    )


@router.post("/api/move/{code}")
async def move(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    wish, player = await read_json(request, site, Merging), await _mover(site, code)
    if question := await _question(request, site, visitor, player, wish):
        return question
    if not await site.database.write(use_transfer, code):
        raise _dead_link()
    return await _become(request, site, visitor, player, wish)


async def _question(
    request: Request, site: Site, earlier: Player | None, player: Player, wish: Merging
) -> Response | None:
    """Whether to merge, if this browser has games of its own and has not said."""
    if earlier is None or earlier.id == player.id or wish.merge is not None:
        return None
    if not (games := await site.database.read(count_games, earlier.id)):
        return None
    refusal = Refusal("has_games", "This browser has games of its own. Say whether to merge them.")
    return JSONResponse({**error_message(refusal, request), "games": games}, status_of(refusal))


async def _become(
    request: Request, site: Site, earlier: Player | None, player: Player, wish: Merging
) -> Response:
    is_same = earlier is not None and earlier.id == player.id
    if earlier and not is_same:
        # Unasked, only a player who would otherwise be lost for good.
        is_same = await site.database.read(_is_only_here, earlier.id) if wish.merge is None else wish.merge
        if is_same:
            await merge(site.hub, site.events, site.groups, earlier.id, player.id)
    secret = await site.database.write(players.add_device, player.id, device_label(request))
    if is_same:
        await site.database.write(players.end_device, player.id, players.device_id(request.state.secret))
        await site.sockets.end_outdated()
    set_secret(request, response := Response(status_code=204), site, secret)
    return response


def _is_only_here(connection: Connection, player_id: str) -> bool:
    return len(players.devices_of(connection, player_id)) == 1 and not players.has_key(connection, player_id)


async def _mover(site: Site, code: str) -> Player:
    if (player := await site.database.read(player_of_transfer, code)) is None:
        raise _dead_link()
    return player


def _dead_link() -> Refusal:
    return Refusal("not_found", "This link has expired or been used. Make a new one on your other device.")
