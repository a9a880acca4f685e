"""A player's games and figures."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from euchre_web.store.history import company_of_player, games_of_player
from euchre_web.store.players import Player
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import ThisSite

router = APIRouter()


@router.get("/history")
async def history_page(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    data = {"games": await site.database.read(_history_of, visitor)}
    return site.pages.render(request, "history.html", player=visitor, data=data)


@router.get("/api/me/games")
async def history(site: ThisSite, visitor: Visitor) -> dict[str, Any]:
    return {"games": await site.database.read(_history_of, visitor)}


def _history_of(connection: Connection, player: Player | None) -> list[dict[str, Any]]:
    """The oldest first. Only a finished game has statistics."""
    if player is None:
        return []
    company = company_of_player(connection, player.id)
    return [
        {
            "id": game.id,
            "table_id": game.table_id,
            "format": game.format,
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
        for game in games_of_player(connection, player.id)
        if game.is_history
    ]
