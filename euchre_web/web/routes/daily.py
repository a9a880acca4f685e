"""The daily deals."""

from datetime import date
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Request, Response

from euchre_web.contests import daily
from euchre_web.refusal import Refusal
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Named
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()

_zone_names = cache(available_timezones)


class Beginning(Named):
    time_zone: str | None = None


@router.get("/daily")
@router.get("/daily/{day}")
async def page(request: Request, site: ThisSite, visitor: Visitor, day: str | None = None) -> Response:
    data = {"date": day and _date(day, "not_found").isoformat(), "url": site.link(request, "/daily")}
    name = visitor.name if visitor else None
    return site.pages.render(request, "daily.html", name=name, site_url=site.origin(request), data=data)


@router.get("/api/daily")
async def standings(
    request: Request, site: ThisSite, visitor: Visitor, date: str | None = None, time_zone: str | None = None
) -> dict[str, Any]:
    site.limits.looks.spend(address_of(request))
    day = None if date is None else _date(date, "bad_message")
    return await daily.status(site.hub, visitor, _zone(site, time_zone), day)


@router.post("/api/daily")
async def play(request: Request, response: Response, site: ThisSite) -> dict[str, str]:
    wish = await read_json(request, site, Beginning)
    zone = _zone(site, wish.time_zone)
    site.limits.tables.spend(address_of(request))
    table_id, is_new = await daily.begin(site.hub, await sign_in(request, response, site, wish.name), zone)
    response.status_code = 201 if is_new else 200
    return {"id": table_id, "url": site.link(request, f"/tables/{table_id}")}


def _date(text: str, refusal_code: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal(refusal_code, "That is not a date. Write one as 2027-01-31.") from None


def _zone(site: Site, name: str | None) -> ZoneInfo:
    if name is None:
        return site.settings.time_zone
    if name not in _zone_names():
        raise Refusal(
            "bad_message", "'time_zone' must be the IANA name of a time zone, such as America/Detroit."
        )
    return ZoneInfo(name)
