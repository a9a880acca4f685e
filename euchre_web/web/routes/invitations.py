"""Invitations: the page that one opens, and the route that takes a seat by it."""

from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from euchre_web.refusal import Refusal
from euchre_web.store.index import table_of_code
from euchre_web.store.players import Player
from euchre_web.tables import invitations
from euchre_web.tables.codes import CODE_LENGTH, read_code
from euchre_web.tables.room import Room
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Joining
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()


@router.get("/join")
async def typed_code(site: ThisSite, code: str = "") -> Response:
    if not (code := read_code(code)):
        raise invitations.dead_invitation()
    return RedirectResponse(f"{site.settings.base_path}/join/{code[: 2 * CODE_LENGTH]}", 303)


@router.api_route("/join/{code}", methods=["GET", "HEAD"])
async def invitation(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    """Takes no seat."""
    code = read_code(code)
    room = await _room_of(request, site, code, visitor)
    table, present = room.table, room.attendance.present
    if visitor and visitor.id in table.people:
        return RedirectResponse(f"{site.settings.base_path}/tables/{table.id}", 303)
    absent = invitations.claimable(table, present) if code == table.invite_code else []
    try:
        seat = invitations.seat_for(table, code, visitor.id if visitor else "", present)
    except Refusal:
        if not absent:
            raise
        seat = None
    return site.pages.render(
        request,
        "join.html",
        table=table,
        seat=seat,
        handed_back=code != table.invite_code,
        absent=[{"seat": each, **table.person_at(each)._asdict(), "id": None} for each in absent],
        host_seat=table.seat_of(table.host or ""),
        name=visitor.name if visitor else None,
        site_url=site.link(request, "").removesuffix(site.settings.base_path),
        data={"code": code},
    )


@router.get("/join/{code}/qr.svg")
async def invitation_qr(code: str, request: Request, site: ThisSite, lan: bool = False) -> Response:
    """Draws any code without looking it up, so it tells a guesser nothing."""
    path = f"/join/{read_code(code)[:CODE_LENGTH]}"
    image = BytesIO()
    link = site.lan_url + path if lan and site.lan_url else site.link(request, path)
    segno.make_qr(link, error="m").save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/api/invites/{code}")
async def join_table(
    code: str, request: Request, response: Response, site: ThisSite, visitor: Visitor
) -> dict[str, Any]:
    wish, code = await read_json(request, site, Joining), read_code(code)
    room = await _room_of(request, site, code, visitor)
    known_id, attendance, claimed = visitor.id if visitor else "", room.attendance, wish.claim
    if claimed is None:
        invitations.seat_for(room.table, code, known_id, attendance.present)
    if not any((each.player, each.refused) == (known_id, False) for each in room.table.claims):
        site.limits.joins.spend(address_of(request))
    player = await sign_in(request, response, site, wish.name)
    seat = await room.change(
        lambda draft: (
            invitations.join(draft, code, player, attendance.present)
            if claimed is None
            else invitations.claim(draft, code, player.id, claimed, attendance.present)
        )
    )
    response.status_code = 202 if seat is None else 200
    return {"id": room.table.id, "seat": seat}


async def _room_of(request: Request, site: Site, code: str, player: Player | None) -> Room:
    player_id = player.id if player else ""
    with site.limits.guess(address_of(request)):
        if (table_id := await site.database.read(table_of_code, code)) is None:
            raise invitations.dead_invitation()
        room = await site.hub.room(table_id)
        if player_id not in room.table.people:
            invitations.check_code(room.table, code, player_id, room.attendance.present)
        return room
