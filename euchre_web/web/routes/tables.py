"""The HTTP routes that open and join tables."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import select

from euchre_web.store.players import Player
from euchre_web.tables import playing, seating
from euchre_web.tables.codes import read_code
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room
from euchre_web.tables.table import Options
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Joining, NewTable
from euchre_web.web.requests.sessions import KnownPlayer, Visitor, sign_in
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()


@router.get("/healthz")
async def health(site: ThisSite) -> dict[str, str]:
    await site.database.read(lambda connection: connection.scalar(select(1)))
    return {"status": "ok"}


@router.post("/api/tables", status_code=201)
async def create_table(request: Request, response: Response, site: ThisSite) -> dict[str, Any]:
    wish = await read_json(request, site, NewTable)
    site.limits.tables.spend(address_of(request))
    player = await sign_in(request, response, site, wish.name)
    options = Options().updated(wish.model_dump(include={"level", "rules"}, exclude_none=True))

    def open_table(draft: Draft) -> None:
        seating.open_table(draft, player, options)
        if wish.start:
            playing.start(draft, player.id)

    table = (await site.hub.create(open_table)).table
    return {
        "id": table.id,
        "url": site.link(request, f"/tables/{table.id}"),
        "invite_code": table.invite_code,
        "invite_url": site.link(request, f"/join/{table.invite_code}"),
    }


@router.get("/api/tables/{table_id}")
async def my_seat(table_id: str, site: ThisSite, player: KnownPlayer) -> dict[str, Any]:
    table = (await site.hub.room(table_id)).table
    return {"id": table.id, "seat": table.seat_of(player.id), "status": table.status}


@router.post("/api/invites/{code}")
async def join_table(
    code: str, request: Request, response: Response, site: ThisSite, visitor: Visitor
) -> dict[str, Any]:
    wish = await read_json(request, site, Joining)
    code = read_code(code)
    room, _ = await follow_invitation(request, site, code, visitor)
    site.limits.joins.spend(address_of(request))
    player = await sign_in(request, response, site, wish.name)
    seat = await room.change(lambda draft: seating.join(draft, code, player))
    return {"id": room.table.id, "seat": seat}


async def follow_invitation(
    request: Request, site: Site, code: str, player: Player | None
) -> tuple[Room, int]:
    """The room, and the seat that joining would give. Takes no seat."""
    with site.limits.guess(address_of(request)):
        room = await site.hub.room_of_code(code)
        return room, seating.seat_for(room.table, code, player.id if player else "")
