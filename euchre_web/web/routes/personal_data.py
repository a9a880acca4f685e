"""What the site holds about a player: their devices and settings, and the export and deletion of it all."""

from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse, StreamingResponse
from pydantic import JsonValue, RootModel

from euchre_web.people.deletion import delete_all_of
from euchre_web.people.export import export_of
from euchre_web.refusal import Refusal
from euchre_web.store import players
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.sessions import Me, Visitor, set_secret
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()


class PlayerSettings(RootModel[dict[str, JsonValue]]):
    pass


@router.get("/me")
async def page(request: Request, site: ThisSite, player: Visitor) -> Response:
    if player is None:
        return RedirectResponse(f"{site.settings.base_path}/sign-in", 303)
    has_key = await site.database.read(players.has_key, player.id)
    return site.pages.render(
        request, "me.html", player=player, has_key=has_key, data=await devices(request, site, player)
    )


@router.get("/api/me/devices")
async def devices(request: Request, site: ThisSite, player: Me) -> dict[str, Any]:
    this = players.device_id(request.state.secret)
    found = await site.database.read(players.devices_of, player.id)
    return {"devices": [{**each, "this": each["id"] == this} for each in found]}


@router.delete("/api/me/devices/{device_id}", status_code=204)
async def end_device(
    device_id: str, request: Request, response: Response, site: ThisSite, player: Me
) -> None:
    if not await site.database.write(players.end_device, player.id, device_id):
        raise Refusal("not_found", "You have no such device.")
    await site.sockets.end_outdated()
    if device_id == players.device_id(request.state.secret):
        set_secret(request, response, site, "")


@router.get("/api/me/settings")
async def read_settings(response: Response, site: ThisSite, player: Me) -> dict[str, Any]:
    response.headers.update(PRIVATE)
    return await site.database.read(players.read_settings, player.id)


@router.put("/api/me/settings")
async def write_settings(request: Request, site: ThisSite, player: Me) -> dict[str, Any]:
    site.limits.settings.spend(player.id)
    # As JSON, which has no NaN for PostgreSQL to refuse.
    settings: dict[str, Any] = orjson.loads(
        (await read_json(request, site, PlayerSettings)).model_dump_json()
    )
    await site.database.write(players.write_settings, player.id, settings)
    return settings


@router.get("/api/me/export")
async def export(request: Request, site: ThisSite, player: Me) -> Response:
    site.limits.exports.spend(address_of(request))
    headers = {"Content-Disposition": 'attachment; filename="euchre-data.json"', **PRIVATE}
    document = export_of(site.database, site.events, site.groups, player, site.export_turns)
    return StreamingResponse(document, headers=headers, media_type="application/json")


@router.delete("/api/me", status_code=204)
async def delete(request: Request, response: Response, site: ThisSite, player: Me) -> None:
    await delete_all_of(site.hub, site.events, site.groups, player.id)
    await site.sockets.end_outdated()
    set_secret(request, response, site, "")
