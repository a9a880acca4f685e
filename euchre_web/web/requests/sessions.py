"""A player is the secret in a cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from euchre_web.refusal import Refusal
from euchre_web.store.players import Player, create_player, find_player, rename_player
from euchre_web.tables.talk import clean_name
from euchre_web.web.requests.cookies import set_cookie
from euchre_web.web.site import Site, ThisSite

COOKIE = "euchre_player"


async def visitor(connection: HTTPConnection, site: ThisSite) -> Player | None:
    secret = connection.cookies.get(COOKIE)
    return await site.database.read(find_player, secret) if secret else None


Visitor = Annotated[Player | None, Depends(visitor)]


async def known_player(player: Visitor) -> Player:
    if player is None:
        raise Refusal("not_seated", "You do not have a seat at this table.")
    return player


KnownPlayer = Annotated[Player, Depends(known_player)]


async def sign_in(request: Request, response: Response, site: Site, typed_name: str | None) -> Player:
    """The visitor, made a player if need be. A name, if given, is kept for later tables too."""
    name = clean_name(typed_name, site.settings.max_name_length)
    player = await visitor(request, site)
    if player is None:
        player, secret = await site.database.write(create_player, name)
    else:
        secret = request.cookies[COOKIE]
        if typed_name is not None and name != player.name:
            await site.database.write(rename_player, player.id, name)
            player = player._replace(name=name)
    # Set again for a known player, since browsers cap a cookie's life.
    set_cookie(request, response, site.settings, COOKIE, secret)
    return player
