"""Exporting and deleting all that the site holds about a player."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from euchre_web.people.deletion import delete_all_of
from euchre_web.people.export import export_of
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.sessions import Me, set_secret
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()


@router.get("/api/me/export")
async def export(request: Request, site: ThisSite, player: Me) -> Response:
    site.limits.exports.spend(address_of(request))
    headers = {"Content-Disposition": 'attachment; filename="euchre-data.json"', **PRIVATE}
    document = export_of(site.database, site.events, player, site.export_turns)
    return StreamingResponse(document, headers=headers, media_type="application/json")


@router.delete("/api/me", status_code=204)
async def delete(request: Request, response: Response, site: ThisSite, player: Me) -> None:
    await delete_all_of(site.hub, site.events, player.id)
    set_secret(request, response, site, "")
