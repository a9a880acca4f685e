"""The daily deals."""

from datetime import date
from typing import Any

from fastapi import APIRouter, Request, Response

from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Named
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()


@router.get("/daily")
@router.get("/daily/{day}")
async def page(request: Request, site: ThisSite, visitor: Visitor, day: date | None = None) -> Response:
    data = {"date": day and day.isoformat(), "url": site.link(request, "/daily")}
    name = visitor.name if visitor else None
    return site.pages.render(request, "daily.html", name=name, site_url=site.origin(request), data=data)


@router.get("/api/daily")
async def standings(
    request: Request, site: ThisSite, visitor: Visitor, date: date | None = None
) -> dict[str, Any]:
    site.limits.looks.spend(address_of(request))
    return await site.daily.status(visitor, date)


@router.post("/api/daily")
async def play(request: Request, response: Response, site: ThisSite) -> dict[str, str]:
    wish = await read_json(request, site, Named)
    site.limits.tables.spend(address_of(request))
    table_id, is_new = await site.daily.begin(await sign_in(request, response, site, wish.name))
    response.status_code = 201 if is_new else 200
    return {"id": table_id, "url": site.link(request, f"/tables/{table_id}")}
