"""Puzzles."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator
from sqlalchemy import Connection

from euchre_web.coach.habits import HABITS
from euchre_web.coach.puzzles.puzzle import THEMES, Wish, reason_of, view_of
from euchre_web.engine.position import position
from euchre_web.people.puzzles import Posed, find_puzzle, next_puzzle, rating_of, try_puzzle
from euchre_web.records.notation import read_action
from euchre_web.refusal import Refusal
from euchre_web.store.puzzles import Try, find_try
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.coaching import in_words
from euchre_web.web.requests.messages import Message
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.site import ThisSite, address_of
from euchre_web.words import N_

router = APIRouter()


class Answer(Message):
    action: Annotated[str, AfterValidator(read_action)]


@router.api_route("/puzzles", methods=["GET", "HEAD"])
async def puzzle_page(request: Request, site: ThisSite, habit: str = "", theme: str = "") -> Response:
    data = {"habit": habit if habit in HABITS else None, "theme": theme if theme in THEMES else None}
    return site.pages.render(request, "puzzle.html", data=data, habit=HABITS.get(habit))


@router.get("/api/puzzles/{puzzle_id}")
async def puzzle(
    puzzle_id: str,
    request: Request,
    response: Response,
    site: ThisSite,
    visitor: Visitor,
    habit: str | None = None,
    theme: str | None = None,
) -> dict[str, Any]:
    """The id may be `next`. One that is named, and that the player has tried, comes with its `answer`."""
    site.limits.puzzles.spend(address_of(request))
    if habit is not None and habit not in HABITS:
        raise Refusal("bad_message", "There is no habit called {name}.", name=repr(habit[:40]))
    if theme is not None and theme not in THEMES:
        raise Refusal("bad_message", "The theme must be one of these: {names}.", names=", ".join(THEMES))
    response.headers.update(PRIVATE)
    return await site.database.read(
        _pose, request, visitor.id if visitor else "", puzzle_id, Wish(theme, habit)
    )


@router.post("/api/puzzles/{puzzle_id}")
async def answer(
    puzzle_id: str, request: Request, response: Response, site: ThisSite, visitor: Visitor
) -> dict[str, Any]:
    site.limits.puzzles.spend(address_of(request))
    action = (await read_json(request, site, Answer)).action
    posed = await site.database.read(find_puzzle, visitor.id if visitor else "", puzzle_id)
    if action not in (legal := view_of(posed.puzzle).legal):
        template = N_("'{action}' cannot be chosen here. The choices are: {legal}.")
        raise Refusal("bad_message", template, action=action, legal=", ".join(legal))
    player = await sign_in(request, response, site, None)
    rating, first = await site.database.write(try_puzzle, player.id, posed, action)
    return _marked(request, posed, action, first) | {"rating": round(rating.rating)}


def _pose(
    connection: Connection, request: Request, player_id: str, puzzle_id: str, wish: Wish
) -> dict[str, Any]:
    is_next = puzzle_id == "next"
    posed = (
        next_puzzle(connection, player_id, wish) if is_next else find_puzzle(connection, player_id, puzzle_id)
    )
    view, first = view_of(posed.puzzle), None if is_next else find_try(connection, player_id, posed.id)
    return {
        "id": posed.id,
        "position": posed.puzzle["position"],
        "legal": view.legal,
        "view": position(view, 1),
        "theme": next(name for name in THEMES if Wish(name).is_met_by(posed.puzzle)),
        "own": bool(posed.own),
        "rating": round(rating_of(connection, player_id).rating),
        **({"answer": _marked(request, posed, first.action, first)} if first else {}),
    }


def _marked(request: Request, posed: Posed, action: str, first: Try | None) -> dict[str, Any]:
    puzzle, own = posed.puzzle, posed.own
    return {
        "action": action,
        "solved": action not in puzzle["costs"],
        "best": puzzle["best"],
        "reason": in_words(request, reason_of(puzzle, action)),
        "costs": puzzle["costs"],
        "first": first and {"action": first.action, "change": first.change},
        "from": own and {"game": own.game_id, "hand": own.hand, "index": own.place},
    }
