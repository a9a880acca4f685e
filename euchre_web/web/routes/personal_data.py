"""Exporting and deleting all that the site holds about a player."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy import Connection

from euchre_web.records import to_json
from euchre_web.refusal import Refusal
from euchre_web.store.history import PastGame, games_of_player, read_kept
from euchre_web.store.index import tables_of_player
from euchre_web.store.log import read_log
from euchre_web.store.players import Player
from euchre_web.store.shares import Share, code_of_share
from euchre_web.tables.archive import read_games
from euchre_web.tables.changes import changes_in
from euchre_web.web.requests import sessions
from euchre_web.web.requests.cookies import set_cookie
from euchre_web.web.site import ThisSite, address_of

router = APIRouter()

EXPORT_FORMAT = 1


async def me(player: sessions.Visitor) -> Player:
    if player is None:
        raise Refusal("not_found", "This site holds no data about this browser.")
    return player


Me = Annotated[Player, Depends(me)]


@router.get("/api/me/export")
async def export(request: Request, site: ThisSite, player: Me) -> Response:
    site.limits.exports.spend(address_of(request))
    games = await site.database.read(games_of_player, player.id)
    tables = [
        await site.database.read(_exported_table, table_id, player.id, games)
        for table_id in await site.database.read(tables_of_player, player.id)
    ]
    document = {"export": EXPORT_FORMAT, "player": player._asdict(), "tables": tables}
    headers = {"Content-Disposition": 'attachment; filename="euchre-data.json"', "Cache-Control": "no-store"}
    return Response(orjson.dumps(document), headers=headers, media_type="application/json")


@router.delete("/api/me", status_code=204)
async def delete(request: Request, response: Response, site: ThisSite, player: Me) -> None:
    await site.hub.forget(player.id)
    set_cookie(request, response, site.settings, sessions.COOKIE, "")


def _exported_table(
    connection: Connection, table_id: str, player_id: str, games: list[PastGame]
) -> orjson.Fragment:
    """Other people's chat is theirs, and a live hand is nobody's yet."""
    played = read_games(connection, table_id)
    own = [each for each in changes_in(read_log(connection, table_id)) if each.get("player") == player_id]
    table: dict[str, Any] = {
        "id": table_id,
        "names": list(dict.fromkeys(change["name"] for change in own if change.get("name"))),
        "chat": [change["text"] for change in own if change.get("text")],
        "games": [
            {
                "id": game.id,
                "seat": game.seat,
                "practice": game.practice,
                "started_at": game.started_at,
                "finished_at": game.finished_at,
                "share_code": code_of_share(connection, Share(player_id, game.id)),
                "statistics": game.statistics,
                "review": read_kept(connection, player_id, game.id, "review"),
                "record": to_json(played[game.id].record(player_id)),
            }
            for game in games
            if game.table_id == table_id
        ],
    }
    return orjson.Fragment(orjson.dumps(table))
