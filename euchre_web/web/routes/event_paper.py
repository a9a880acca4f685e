"""An event on paper, and the page that a table's printed card leads to."""

import asyncio
from typing import Annotated
from urllib.parse import urlsplit

import orjson
import segno
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from euchre_web.contests.events import paper
from euchre_web.contests.events.event import MOST_PEOPLE, Event
from euchre_web.contests.events.report import report_for
from euchre_web.contests.events.scores import card_key, require_card
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()

# For a chart by numbers, until the reader says how many are coming.
USUAL_PEOPLE = 12


@router.get("/events/{event_id}/print")
async def printable(
    event_id: str,
    request: Request,
    site: ThisSite,
    visitor: Visitor,
    people: Annotated[int | None, Query(ge=4, le=MOST_PEOPLE)] = None,
) -> Response:
    """With `people`, or while there are too few names, the evening is printed by numbers."""
    site.limits.exports.spend(address_of(request))
    live = await site.events.live(event_id)
    told = orjson.loads(await report_for(site.events, live, ""))
    event = live.event
    if event.plan.has_real_cards and not event.rounds and len(event.attending) < 4:
        people = people or USUAL_PEOPLE
    shown = paper.by_numbers(event, people) if people else event
    rounds = await asyncio.to_thread(paper.rotation, shown)
    has_cards = event.plan.has_real_cards and event.is_organiser(visitor.id if visitor else "")
    tables = max((len(each.tables) for each in rounds), default=0) if has_cards else 0
    return site.pages.render(
        request,
        "event_print.html",
        plan=event.plan,
        event=shown,
        people=people,
        rounds=rounds,
        score_cards=paper.score_cards(shown, rounds) if shown.plan.has_real_cards else {},
        table_cards=await asyncio.to_thread(
            lambda: [_table_card(request, site, event, table + 1) for table in range(tables)]
        ),
        data=told,
    )


def _table_card(request: Request, site: Site, event: Event, table: int) -> dict[str, str]:
    path = f"/events/{event.id}/tables/{table}?key={card_key(event, table)}"
    link = site.link(request, path)
    if site.lan_url and urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"):
        link = site.lan_url + path
    return {
        "link": link,
        "qr": segno.make_qr(link, error="m").svg_inline(border=4, light="#fff", omitsize=True),
    }


@router.get("/events/{event_id}/tables/{table}")
async def table_card(event_id: str, table: int, request: Request, site: ThisSite, key: str = "") -> Response:
    site.limits.looks.spend(address_of(request))
    event = (await site.events.live(event_id)).event
    require_card(event, table, key)
    # The cards are printed once for a season.
    while event.next:
        event = (await site.events.live(event.next)).event
    if event.id != event_id:
        return RedirectResponse(f"{site.settings.base_path}/events/{event.id}/tables/{table}?key={key}", 303)
    data = {"id": event_id, "table": table, "key": key}
    return site.pages.render(request, "event_table.html", plan=event.plan, data=data)
