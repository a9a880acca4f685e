"""A player's games and figures."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from euchre_web import coach
from euchre_web.store.history import PastGame, company_of_player, games_of_player, keep
from euchre_web.store.players import Player
from euchre_web.tables.archive import read_games
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import Site, ThisSite

router = APIRouter()


@router.get("/history")
async def history_page(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    data = {"games": await _history_of(site, visitor)}
    return site.pages.render(request, "history.html", player=visitor, data=data)


@router.get("/api/me/games")
async def history(site: ThisSite, visitor: Visitor) -> dict[str, Any]:
    return {"games": await _history_of(site, visitor)}


async def _history_of(site: Site, player: Player | None) -> list[dict[str, Any]]:
    """The oldest first, without practice hands. Only a finished game has statistics."""
    if player is None:
        return []
    games = [game for game in await site.database.read(games_of_player, player.id) if not game.practice]
    company = await site.database.read(company_of_player, player.id)
    new = await _work_out_statistics(site, player.id, games)
    return [
        {
            "id": game.id,
            "seat": game.seat,
            "started_at": game.started_at,
            "company": [{"seat": seat, "name": name} for seat, name in company.get(game.id, {}).items()],
            "statistics": game.statistics or new.get(game.id),
            "accuracy": game.accuracy,
            "shared": game.shared,
        }
        for game in games
    ]


async def _work_out_statistics(
    site: Site, player_id: str, games: list[PastGame]
) -> dict[str, Mapping[str, Any]]:
    """For finished games that have none yet. A table at a time, so that other requests get their turns."""
    due = {game.id: game.table_id for game in games if game.finished_at and not game.statistics}
    new: dict[str, Mapping[str, Any]] = {}
    for table_id in set(due.values()):
        new |= await site.database.read(_statistics_at, table_id, player_id, due)
    for game_id, statistics in new.items():
        await site.database.write(keep, player_id, game_id, "statistics", statistics)
    return new


def _statistics_at(
    connection: Connection, table_id: str, player_id: str, due: Mapping[str, str]
) -> dict[str, Mapping[str, Any]]:
    return {
        game_id: {
            **coach.statistics(played.record(player_id), played.table.game_seats[player_id]),
            "score": played.game.score,
        }
        for game_id, played in read_games(connection, table_id).items()
        if game_id in due
    }
