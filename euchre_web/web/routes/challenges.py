"""Challenging a friend to the same deals."""

from typing import Any

from fastapi import APIRouter, Request, Response

from euchre_web.contests import challenges, seals
from euchre_web.refusal import Refusal
from euchre_web.store.contests import note_checked, open_challenge
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Named
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.routes.games.subjects import OwnGame
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()


@router.post("/api/games/{game_id}/challenge")
async def challenge(request: Request, site: ThisSite, subject: OwnGame) -> dict[str, str]:
    site.limits.looks.spend(address_of(request))
    subject.require_over()
    assert subject.table and subject.owner
    await seals.require_unsealed(site.events, subject.table)
    if not subject.table.can_challenge:
        raise Refusal("illegal", "Only an ordinary game against bots can be a challenge.")
    return {
        "url": site.link(request, f"/challenge/{await site.database.write(open_challenge, subject.owner)}")
    }


@router.get("/challenge/{code}")
async def page(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    site.limits.looks.spend(address_of(request))
    found = await site.database.read(challenges.read_challenge, code)
    return site.pages.render(
        request,
        "challenge.html",
        challenger=found.table.sitters[found.seat].name,
        rules=found.table.rules,
        name=visitor.name if visitor else None,
        site_url=site.origin(request),
        data={"code": code, "url": site.link(request, f"/challenge/{code}")},
    )


@router.get("/api/challenges/{code}")
async def status(
    code: str, request: Request, site: ThisSite, visitor: Visitor, game: str | None = None
) -> dict[str, Any]:
    site.limits.looks.spend(address_of(request))
    told = await site.database.read(challenges.status_of, code, visitor.id if visitor else "", game)
    if told["own"] and told["tries"]:
        await site.database.write(note_checked, code)
    return told


@router.post("/api/challenges/{code}")
async def accept(code: str, request: Request, response: Response, site: ThisSite) -> dict[str, str]:
    wish = await read_json(request, site, Named)
    site.limits.tables.spend(address_of(request))
    found = await site.database.read(challenges.read_challenge, code)
    table_id, is_new = await challenges.accept(
        site.hub, found, await sign_in(request, response, site, wish.name)
    )
    response.status_code = 201 if is_new else 200
    return {"id": table_id, "url": site.link(request, f"/tables/{table_id}")}
