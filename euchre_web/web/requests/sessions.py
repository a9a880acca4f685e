"""Who is asking, by the secret in their cookie."""

import logging
import time
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from euchre_web.people.devices import label_of
from euchre_web.people.names import clean_name
from euchre_web.refusal import Refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.players import Player, create_player, find_session, note_device, update_player
from euchre_web.web.requests.cookies import PLAYER_COOKIE, secrets_in, set_cookie
from euchre_web.web.site import Site, ThisSite

logger = logging.getLogger(__name__)
# How finely a device's last visit is kept.
SEEN_SECONDS = 600


async def visitor(connection: HTTPConnection, site: ThisSite) -> Player | None:
    secrets = secrets_in(connection)
    session = await site.database.read(find_session, secrets) if secrets else None
    connection.state.secret = session.secret if session else ""
    connection.state.player_id = session.player.id if session else ""
    if session and (session.last_seen or 0) < time.time() - SEEN_SECONDS and not site.database.is_failing:
        try:
            await site.database.write(note_device, session.secret, device_label(connection))
        except StorageError as error:
            logger.warning("a device's visit was not noted: %s", error)
    return session.player if session else None


def device_label(connection: HTTPConnection) -> str:
    return label_of(connection.headers.get("user-agent", ""))


Visitor = Annotated[Player | None, Depends(visitor)]


async def known_player(player: Visitor) -> Player:
    if player is None:
        raise Refusal("not_seated", "You do not have a seat at this table.")
    return player


async def me(player: Visitor) -> Player:
    if player is None:
        raise Refusal("not_found", "This site holds no data about this browser.")
    return player


KnownPlayer = Annotated[Player, Depends(known_player)]
Me = Annotated[Player, Depends(me)]


def set_secret(request: Request, response: Response, site: Site, secret: str) -> None:
    """In place of the one that `visitor` found. An empty one signs the browser out."""
    others = [each for each in secrets_in(request) if each != request.state.secret]
    set_cookie(request, response, site.settings, PLAYER_COOKIE, ".".join(filter(None, (secret, *others))))


async def sign_in(request: Request, response: Response, site: Site, typed_name: str | None) -> Player:
    """The visitor, made a player if need be. A name, if given, is kept for later tables too."""
    name = clean_name(typed_name, site.settings.max_name_length)
    player, secret = await visitor(request, site), request.state.secret
    if player is None:
        player, secret = await site.database.write(create_player, name, device_label(request))
    elif typed_name is not None and name != player.name:
        player = player._replace(name=name)
        await site.database.write(update_player, player)
    # Set again for a known player, since browsers cap a cookie's life.
    set_secret(request, response, site, secret)
    return player
