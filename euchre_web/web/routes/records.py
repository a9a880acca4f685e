"""A game's record, for those who played it."""

from typing import Any, Literal, TypeAlias

from fastapi import APIRouter, Response

from euchre_web.engine.position import position
from euchre_web.engine.view import ALL_CARDS, view_of
from euchre_web.records import Record, RecordError, to_bytes, to_egn, to_json
from euchre_web.records.playing import positions
from euchre_web.refusal import Refusal
from euchre_web.tables.archive import record_of
from euchre_web.tables.table import Table
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.errors import not_found
from euchre_web.web.requests.sessions import KnownPlayer
from euchre_web.web.routes.games.frames import proof_of
from euchre_web.web.routes.games.subjects import own_game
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
    return record_file(await _record(site, table), table.game_id, format)


@router.get("/api/games/{game_id}/record")
async def game_record(game_id: str, site: ThisSite, player: KnownPlayer, format: Format = "json") -> Response:
    return record_file(await _record(site, await own_game(site, game_id, player.id)), game_id, format)


@router.get("/api/games/{game_id}/proof")
async def game_proof(game_id: str, site: ThisSite, player: KnownPlayer) -> dict[str, Any]:
    if proof := proof_of(await _record(site, await own_game(site, game_id, player.id))):
        return proof
    raise not_found()


@router.get("/api/games/{game_id}/hands/{number}")
async def open_hand(game_id: str, number: int, site: ThisSite, player: KnownPlayer) -> dict[str, Any]:
    """Everyone's cards in a finished hand, as its play began."""
    game = record_of(await own_game(site, game_id, player.id)).game
    if not 1 <= number <= len(game.hands):
        raise Refusal("unfinished", "That hand is not over yet.")
    begun = next(each for each in positions(game, number) if each.hand.phase in ("play", "over"))
    hand = game.hands[number - 1]
    return {
        "position": position(view_of(begun.hand, begun.score, ALL_CARDS), number),
        "moves": list(zip(hand.actors, hand.actions, strict=True)),
    }


async def _record(site: Site, table: Table) -> Record:
    return record_of(table, unsealed=not await site.is_sealed(table))


def record_file(record: Record, game_id: str, format: Format) -> Response:
    try:
        document = to_egn(record) if format == "egn" else to_json(record)
    except RecordError as error:
        raise Refusal.because("unsupported", error) from None
    headers = {
        "Content-Disposition": f'attachment; filename="euchre-{game_id}.{format}"',
        **PRIVATE,
    }
    return Response(to_bytes(document), headers=headers, media_type="application/json")
