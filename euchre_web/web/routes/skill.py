"""A player's rating, and the habits that cost them most."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from euchre_web.coach import scale, skill
from euchre_web.coach.habits import HABITS
from euchre_web.people.skill import totals_of
from euchre_web.store.jobs import count_jobs
from euchre_web.store.puzzles import latest_try
from euchre_web.store.skill import count_counted
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()


@router.get("/skill")
async def skill_page(request: Request, response: Response, site: ThisSite, visitor: Visitor) -> Response:
    return site.pages.render(request, "skill.html", data=await my_skill(request, response, site, visitor))


@router.get("/api/me/skill")
async def my_skill(request: Request, response: Response, site: ThisSite, visitor: Visitor) -> dict[str, Any]:
    site.limits.skills.spend(address_of(request))
    response.headers.update(PRIVATE)
    return await site.database.read(_skill_of, visitor.id if visitor else None, language_of(request))


def _skill_of(connection: Connection, player_id: str | None, language: str) -> dict[str, Any]:
    # First: a review that ends meanwhile is then counted twice for a moment, and never not at all.
    pending = count_jobs(connection, player_id) if player_id else 0
    counted = count_counted(connection, player_id or "")
    totals, translate = totals_of(connection, player_id or ""), translator(language)
    rating, error = skill.shown(*skill.rating_with_error(totals)) if totals["games"] else (None, None)
    tried = latest_try(connection, player_id or "")
    return {
        "rating": rating,
        "error": error,
        "games": totals["games"],
        "unrated": max(counted - totals["games"], 0),
        "pending": pending,
        "parts": [part._asdict() for part in skill.losses_by_part(totals)],
        "leaks": [
            {**leak._asdict(), "cost": round(leak.cost, 2), "text": translate(HABITS[leak.habit])}
            for leak in skill.leaks(totals)
        ],
        "chance": None if rating is None else round(scale.chance_against_club(rating), 3),
        "course": list(map(_shown, totals["course"])),
        "bots": {name: round(scale.rating_of(loss)) for name, loss in scale.LOSSES.items()},
        "puzzles": tried and {"rating": round(tried.rating), "tried": tried.number},
    }


def _shown(point: skill.Point) -> skill.Point:
    rating, error = skill.shown(point["rating"], point["error"])
    return {**point, "rating": rating, "error": error}
