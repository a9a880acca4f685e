"""A player's games and figures."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from euchre_web.people.keys import should_offer_key
from euchre_web.store.history import company_of_player, games_of_player, runs_of_games
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import ThisSite

router = APIRouter()

GAMES_A_PAGE = 10
# A chart has room for this many.
MOST_RUNS = 20


@router.get("/history")
async def history_page(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    # One more than is shown tells the page that there are more.
    data = await history(request, site, visitor, GAMES_A_PAGE + 1)
    data["runs"] = await site.database.read(runs_of_games, visitor.id, MOST_RUNS) if visitor else []
    offer_key = visitor is not None and await site.database.read(should_offer_key, visitor.id)
    return site.pages.render(
        request, "history.html", player=visitor, offer_key=offer_key, data={**data, "page": GAMES_A_PAGE}
    )


@router.get("/api/me/games")
async def history(
    request: Request,
    site: ThisSite,
    visitor: Visitor,
    latest: Annotated[int | None, Query(ge=1, le=10**6)] = None,
    skip: Annotated[int, Query(ge=0, le=10**6)] = 0,
) -> dict[str, Any]:
    """The oldest first. Only a finished game has statistics."""
    if visitor is None:
        return {"games": []}
    games = await site.database.read(games_of_player, visitor.id, history_only=True, latest=latest, skip=skip)
    company = await site.database.read(
        company_of_player, visitor.id, [game.id for game in games] if latest else None
    )
    return {
        "games": [
            {
                "id": game.id,
                "table_id": game.table_id,
                "format": game.format,
                "rules": game.rules,
                "kind": site.pages.kind_of_euchre(request, game.rules),
                "undone": bool(game.undone),
                "seated": game.seated,
                "seat": game.seat,
                "started_at": game.started_at,
                "company": [{"seat": seat, "name": name} for seat, name in company[game.id].items()],
                "numbers": game.numbers,
                "departed": [
                    seat
                    for seat, number in enumerate(game.numbers)
                    if number and seat != game.seat and seat not in company[game.id]
                ],
                "statistics": game.statistics,
                "reviewed": game.reviewed,
                "accuracy": game.accuracy,
                "shared": game.shared,
            }
            for game in games
        ]
    }
