"""A game's record, for those who played it."""

from typing import Literal, TypeAlias

from fastapi import APIRouter, Response

from euchre_web.records import Record, RecordError, to_bytes, to_egn, to_json
from euchre_web.refusal import Refusal
from euchre_web.store.index import table_of_game
from euchre_web.tables.archive import PlayedGame, read_games
from euchre_web.web.requests.sessions import KnownPlayer
from euchre_web.web.site import Site, ThisSite

router = APIRouter()

Format: TypeAlias = Literal["json", "egn"]


@router.get("/api/tables/{table_id}/record")
async def table_record(
    table_id: str, site: ThisSite, player: KnownPlayer, format: Format = "json"
) -> Response:
    table = (await site.hub.room(table_id)).table
    table.seat_of(player.id)
    if table.game_id is None:
        raise Refusal("not_started", "No game has started at this table.")
    played = (await site.database.read(read_games, table_id))[table.game_id]
    return record_file(played.record(), table.game_id, format)


@router.get("/api/games/{game_id}/record")
async def game_record(game_id: str, site: ThisSite, player: KnownPlayer, format: Format = "json") -> Response:
    return record_file((await own_game(site, game_id, player.id)).record(), game_id, format)


@router.get("/api/games/{game_id}/proof")
async def game_proof(game_id: str, site: ThisSite, player: KnownPlayer) -> dict[str, str | bool | None]:
    record = (await own_game(site, game_id, player.id)).record()
    if record.proof is None:
        raise Refusal("not_found", "There is nothing at this address.")
    try:
        record.proof.check(record.game)
    except RecordError:
        return {**record.proof._asdict(), "verified": False}
    return {**record.proof._asdict(), "verified": record.proof.secret is not None}


async def own_game(site: Site, game_id: str, player_id: str) -> PlayedGame:
    table_id = await site.database.read(table_of_game, game_id, player_id)
    if table_id is None:
        raise Refusal("not_found", "You have no game at this address.")
    return (await site.database.read(read_games, table_id))[game_id]


def record_file(record: Record, game_id: str, format: Format) -> Response:
    try:
        document = to_egn(record) if format == "egn" else to_json(record)
    except RecordError as error:
        raise Refusal("unsupported", str(error)) from None
    headers = {
        "Content-Disposition": f'attachment; filename="euchre-{game_id}.{format}"',
        "Cache-Control": "no-store",
    }
    return Response(to_bytes(document), headers=headers, media_type="application/json")
