"""Groups: their pages, and the routes that make, keep and report them."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.requests import HTTPConnection

from euchre_web.engine import Rules
from euchre_web.groups import commands
from euchre_web.groups.group import Group
from euchre_web.groups.registry import LiveGroup
from euchre_web.groups.report import report_of, results_of, table_report
from euchre_web.groups.season import season_of
from euchre_web.groups.table import go_to_table, room_in_use, send_away
from euchre_web.people.keys import should_offer_key
from euchre_web.people.names import clean_name
from euchre_web.spreadsheet import to_csv
from euchre_web.store.log import Changes, change
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code, new_id
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests import group_messages as asked
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.sessions import KnownPlayer, Visitor, sign_in
from euchre_web.web.requests.streams import stream_to
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()
LOOK_SECONDS = 1
Year = Annotated[int | None, Query(ge=1970, le=9999)]


async def own_group(group_id: str, site: ThisSite, visitor: Visitor) -> LiveGroup:
    live = await site.groups.live(group_id)
    live.state.require_member(visitor.id if visitor else "")
    return live


OwnGroup = Annotated[LiveGroup, Depends(own_group)]


@router.get("/groups/new")
async def new_page(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    return site.pages.render(request, "group_new.html", name=visitor.name if visitor else None)


@router.get("/groups/{group_id}")
async def page(request: Request, site: ThisSite, live: OwnGroup, player: KnownPlayer) -> Response:
    offer_key = await site.database.read(should_offer_key, player.id)
    data = await _report(request, site, live.state, player.id, live.state.this_year)
    return site.pages.render(request, "group.html", player=player, offer_key=offer_key, data=data)


def invitation_page(request: Request, site: Site, group: Group, visitor: Player | None) -> Response:
    if visitor and group.member_of(visitor.id) in group.current:
        return RedirectResponse(f"{site.settings.base_path}/groups/{group.id}", 303)
    return site.pages.render(
        request,
        "group_join.html",
        group=group,
        rules=Rules.from_dict(group.rules),
        site_url=site.origin(request),
        name=visitor.name if visitor else None,
        data={"code": group.code},
    )


@router.post("/api/groups", status_code=201)
async def create(request: Request, response: Response, site: ThisSite) -> dict[str, str]:
    wish = await read_json(request, site, asked.NewGroup)
    site.limits.groups.spend(address_of(request))
    keeper, zone = (
        await sign_in(request, response, site, wish.name),
        wish.time_zone or site.settings.time_zone,
    )
    values = {
        "title": wish.title,
        "call_url": wish.call_url,
        "rules": wish.rules or {},
        "time_zone": zone.key,
    }
    live = await site.groups.live(new_id(), must_exist=False)
    return _links(request, site, await live.change(lambda _: commands.opening(values, keeper)))


@router.get("/api/groups/{group_id}")
async def report(
    request: Request,
    site: ThisSite,
    live: OwnGroup,
    player: KnownPlayer,
    year: Year = None,
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
    format: Literal["json", "csv"] = "json",
) -> Response:
    site.limits.looks.spend(address_of(request))
    if format == "json":
        return JSONResponse(
            await _report(request, site, live.state, player.id, year, before), headers=PRIVATE
        )
    rows = (await site.database.read(results_of, live.state, year))["standings"]
    named = ({**row, "name": row["name"] or f"Player {row['number']}"} for row in rows)
    saved = {
        **PRIVATE,
        "Content-Disposition": f'attachment; filename="euchre-group-{year or "all-years"}.csv"',
    }
    return Response(
        to_csv(("rank", "number", "name", "played", "won"), named), headers=saved, media_type="text/csv"
    )


@router.websocket("/api/groups/{group_id}/ws")
async def news(group_id: str, socket: WebSocket, site: ThisSite, player: KnownPlayer) -> None:
    async def messages() -> AsyncGenerator[object, None]:
        told = None
        while True:
            live = await own_group(group_id, site, player)
            room = await room_in_use(site.hub, live.state)
            last_game = room and room.table.last_game
            # A new `version` means that the rest of the report has changed.
            message = {
                "type": "group",
                "table": table_report(room),
                "version": f"{live.revision} {last_game and last_game.id}",
            }
            if message != told:
                yield (told := message)
            await asyncio.sleep(LOOK_SECONDS)

    await stream_to(socket, site, messages())


@router.post("/api/groups/{group_id}/table")
async def table(
    request: Request, response: Response, site: ThisSite, live: OwnGroup, player: KnownPlayer
) -> dict[str, Any]:
    site.limits.joins.spend(address_of(request))
    room, is_new = await go_to_table(site.hub, live, player)
    response.status_code = 201 if is_new else 200
    url = site.link(request, f"/tables/{room.table.id}")
    return {"id": room.table.id, "url": url, "seat": room.table.people.get(player.id)}


@router.post("/api/groups/{group_id}/changes", status_code=204)
async def change_group(request: Request, site: ThisSite, live: OwnGroup, player: KnownPlayer) -> None:
    wish = (await read_json(request, site, asked.GroupChange)).root
    site.limits.event_changes.spend(player.id)
    group = await live.change(lambda group: _decide(group, player.id, wish, site.settings.max_name_length))
    if isinstance(wish, asked.AboutMember) and wish.type == "remove":
        await send_away(site.hub, group, group.players_of(wish.number))


def _decide(group: Group, player_id: str, wish: asked.Wish, longest_name: int) -> Changes:
    me = group.require_member(player_id).number
    if isinstance(wish, asked.Rename):
        yield from commands.rename(group, me, clean_name(wish.name, longest_name))
        return
    if wish.type == "leave":
        yield from commands.leave(group, me)
        return
    group.require_keeper(player_id)
    match wish:
        case asked.Describe():
            yield change("describe", values=wish.values)
        case asked.Plain():
            yield change("link", code=new_code())
        case asked.AboutMember(type="remove"):
            yield from commands.remove(group, wish.number)
        case asked.AboutMember():
            yield change("keeper", number=group.member(wish.number).number)
        case asked.SamePerson():
            yield from commands.same_person(group, wish.number, wish.kept)


async def _report(
    request: Request, site: Site, group: Group, player_id: str, year: int | None, before: float | None = None
) -> dict[str, Any]:
    return {
        **_links(request, site, group),
        **await site.database.read(report_of, group, player_id, year, before),
        **await season_of(site.events, group, year),
        "kind": site.pages.kind_of_euchre(request, group.rules),
        "table": table_report(await room_in_use(site.hub, group)),
    }


def _links(request: HTTPConnection, site: Site, group: Group) -> dict[str, str]:
    return site.links_to(request, "groups", group.id, group.code)
