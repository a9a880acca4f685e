"""The HTTP routes that open and leave tables."""

import logging
from typing import Any

from fastapi import APIRouter, Request, Response

from euchre_web.tables import invitations, playing, seating
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Options
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.errors import not_found
from euchre_web.web.requests.messages import Named, NewTable
from euchre_web.web.requests.sessions import KnownPlayer, sign_in
from euchre_web.web.site import ThisSite, address_of

logger = logging.getLogger(__name__)
router = APIRouter()

SUSPICIOUS_FAILURES = 3


@router.post("/api/tables", status_code=201)
async def create_table(request: Request, response: Response, site: ThisSite) -> dict[str, Any]:
    wish = await read_json(request, site, NewTable)
    chosen = wish.chosen(may_list=site.settings.open_tables)
    site.limits.tables.spend(address_of(request))
    player = await sign_in(request, response, site, wish.name)

    def open_table(draft: Draft) -> None:
        seating.open_table(draft, player, Options().updated(chosen))
        if wish.listed:
            playing.set_options(draft, player.id, {"listed": True})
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
async def my_seat(
    table_id: str, site: ThisSite, player: KnownPlayer, socket_failures: int = 0
) -> dict[str, Any]:
    table = (await site.hub.room(table_id)).table
    table.require_member(player.id)
    if socket_failures >= SUSPICIOUS_FAILURES:
        logger.warning("a page reaches this server, but its WebSocket does not: a proxy must pass Upgrade on")
    return {"id": table.id, "seat": table.people.get(player.id), "status": table.status}


@router.delete("/api/tables/{table_id}/seat", status_code=204)
async def leave(table_id: str, site: ThisSite, player: KnownPlayer) -> None:
    room = await site.hub.room(table_id)

    def leave_if_seated(draft: Draft) -> None:
        if draft.table.member(player.id):
            seating.leave(draft, player.id, room.attendance.present)

    await room.change(leave_if_seated)


@router.get("/api/open-tables")
async def open_tables(request: Request, site: ThisSite) -> dict[str, Any]:
    site.limits.looks.spend(address_of(request))
    return {"tables": await site.hub.open_tables()}


@router.post("/api/open-tables/{table_id}")
async def join_open_table(
    table_id: str, request: Request, response: Response, site: ThisSite
) -> dict[str, Any]:
    if not site.settings.open_tables:
        raise not_found()
    wish = await read_json(request, site, Named)
    site.limits.joins.spend(address_of(request))
    room = await site.hub.room(table_id)
    player = await sign_in(request, response, site, wish.name)
    seat = await room.change(lambda draft: invitations.join_listed(draft, player, room.attendance.present))
    return {"id": table_id, "seat": seat}
