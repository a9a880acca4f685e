"""Invitations: the page that one opens, and the route that takes a seat by it."""

import re
from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from euchre_web.contests.events import commands
from euchre_web.contests.events.live import LiveEvent
from euchre_web.groups import commands as group_commands
from euchre_web.groups.registry import LiveGroup
from euchre_web.refusal import Refusal
from euchre_web.store.events import event_of_code
from euchre_web.store.groups import group_of_code
from euchre_web.store.index import table_of_code
from euchre_web.store.players import Player
from euchre_web.tables import invitations, watching
from euchre_web.tables.codes import CODE_LENGTH, read_code
from euchre_web.tables.draft import Draft
from euchre_web.tables.room import Room
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Joining
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.routes import groups
from euchre_web.web.routes.events import invitation_page, join_event
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()


@router.get("/join")
async def typed_code(site: ThisSite, code: str = "") -> Response:
    # An app on a phone's home screen has no other field to paste a link into.
    if moving := re.search(r"/move/[0-9a-f]{32}", code):
        return RedirectResponse(site.settings.base_path + moving[0], 303)
    if not (code := read_code(code)):
        raise invitations.dead_invitation()
    return RedirectResponse(f"{site.settings.base_path}/join/{code[: 2 * CODE_LENGTH]}", 303)


@router.api_route("/join/{code}", methods=["GET", "HEAD"])
async def invitation(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    """Takes no seat."""
    code = read_code(code)
    room, code = await _behind(request, site, code, visitor)
    if isinstance(room, LiveEvent):
        return await invitation_page(request, site, room, code, visitor)
    if isinstance(room, LiveGroup):
        return groups.invitation_page(request, site, room.state, visitor)
    table, present = room.table, room.attendance.present
    # A watcher may have come for a seat, unless the code is dead.
    is_open = code == table.invite_code or any(code == offer.code for offer in table.offers.values())
    if visitor and (visitor.id in table.people or (table.member(visitor.id) and not is_open)):
        return RedirectResponse(f"{site.settings.base_path}/tables/{table.id}", 303)
    absent = invitations.claimable(table, present) if code == table.invite_code else []
    can_watch = code == table.invite_code and (
        table.options.watchers or bool(visitor and table.member(visitor.id))
    )
    try:
        seat = invitations.seat_for(table, code, visitor.id if visitor else "", present)
    except Refusal:
        if not (absent or can_watch):
            raise
        seat = None
    return site.pages.render(
        request,
        "join.html",
        table=table,
        seat=seat,
        can_watch=can_watch,
        handed_back=code != table.invite_code,
        absent=[{"seat": each, **table.person_at(each)._asdict(), "id": None} for each in absent],
        host_seat=table.seat_of(table.host or ""),
        name=visitor.name if visitor else None,
        site_url=site.origin(request),
        data={"code": code},
    )


@router.get("/join/{code}/qr.svg")
async def invitation_qr(code: str, request: Request, site: ThisSite, lan: bool = False) -> Response:
    """Draws any code without looking it up, so it tells a guesser nothing."""
    path = f"/join/{read_code(code)[:CODE_LENGTH]}"
    image = BytesIO()
    link = site.lan_url + path if lan and site.lan_url else site.link(request, path)
    segno.make_qr(link, error="m").save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return Response(image.getvalue(), headers=PRIVATE, media_type="image/svg+xml")


@router.post("/api/invites/{code}")
async def join_table(
    code: str, request: Request, response: Response, site: ThisSite, visitor: Visitor
) -> dict[str, Any]:
    wish, code = await read_json(request, site, Joining), read_code(code)
    room, code = await _behind(request, site, code, visitor)
    if isinstance(room, LiveEvent):
        site.limits.joins.spend(address_of(request))
        await join_event(site, room, code, await sign_in(request, response, site, wish.name))
        return {"event": room.event.id}
    if isinstance(room, LiveGroup):
        site.limits.joins.spend(address_of(request))
        member = await sign_in(request, response, site, wish.name)
        return {"group": (await room.change(lambda group: group_commands.join(group, code, member))).id}
    known_id, attendance = visitor.id if visitor else "", room.attendance
    if wish.claim is None and not wish.watch:
        invitations.seat_for(room.table, code, known_id, attendance.present)
    if not any((each.player, each.refused) == (known_id, False) for each in room.table.claims):
        site.limits.joins.spend(address_of(request))
    player = await sign_in(request, response, site, wish.name)

    def enter(draft: Draft) -> int | None:
        if wish.claim is not None:
            return invitations.claim(draft, code, player.id, wish.claim, attendance.present)
        return (watching.watch if wish.watch else invitations.join)(draft, code, player, attendance.present)

    seat = await room.change(enter)
    response.status_code = 202 if seat is None and wish.claim is not None else 200
    return {"id": room.table.id, "seat": seat}


async def _behind(
    request: Request, site: Site, code: str, player: Player | None
) -> tuple[Room | LiveEvent | LiveGroup, str]:
    """The table, event or group that a code leads to, and its code there."""
    player_id = player.id if player else ""
    with site.limits.guess(address_of(request), site.limits.wrong_codes):
        if table_id := await site.database.read(table_of_code, code):
            room = await site.hub.room(table_id)
            if not room.table.member(player_id):
                invitations.check_code(room.table, code, player_id, room.attendance.present)
            return room, code
        if group_id := await site.database.read(group_of_code, code):
            group = await site.groups.live(group_id)
            group_commands.check_code(group.state, code, player_id)
            return group, code
        if (event_id := await site.database.read(event_of_code, code)) is None:
            raise invitations.dead_invitation()
        live = await site.events.live(event_id)
        # Last week's invitation may still be on the wall.
        while live.event.next and code == live.event.code:
            live = await site.events.live(live.event.next)
            code = live.event.code
        commands.check_code(live.event, code, player_id)
        return live, code
