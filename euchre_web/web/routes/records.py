"""A game's record, wherever the game comes from, and its proof and finished hands for those who played it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias

from fastapi import APIRouter, Depends, Request, Response

from euchre_web import coach
from euchre_web.engine.position import position
from euchre_web.engine.view import ALL_CARDS, view_of
from euchre_web.records import Record, RecordError, to_bytes, to_egn, to_json
from euchre_web.records.playing import positions
from euchre_web.refusal import Refusal
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.errors import not_found
from euchre_web.web.requests.streams import while_asked
from euchre_web.web.routes.games.frames import proof_of
from euchre_web.web.routes.games.reviewing import Reviewing
from euchre_web.web.routes.games.subjects import (
    Subject,
    own_subject,
    played_subject,
    shared_subject,
    table_subject,
)
from euchre_web.web.routes.games.uploads import uploaded_subject
from euchre_web.web.site import ThisSite

router = APIRouter()

Format: TypeAlias = Literal["json", "egn"]
PlayedGame = Annotated[Subject, Depends(played_subject)]


def _add_record_route(method: str, path: str, find: Callable[..., object]) -> None:
    @router.api_route(path, methods=[method])
    async def record(
        request: Request,
        site: ThisSite,
        subject: Annotated[Subject, Depends(find)],
        format: Format = "json",
        review: bool = False,
    ) -> Response:
        record, name = subject.record, subject.owner.game_id if subject.owner else "game"
        if review:
            made = await while_asked(request, (await Reviewing.begin(request, site, subject)).finished())
            record, name = coach.annotate(record, made, translator(language_of(request))), f"{name}-review"
        return await asyncio.to_thread(_file, record, name, format)


_add_record_route("GET", "/api/tables/{table_id}/record", table_subject)
_add_record_route("GET", "/api/games/{game_id}/record", played_subject)
_add_record_route("GET", "/api/games/{game_id}/file", own_subject)
_add_record_route("GET", "/api/shared/{code}/file", shared_subject)
_add_record_route("POST", "/api/upload/file", uploaded_subject)


@router.get("/api/games/{game_id}/proof")
async def proof(subject: PlayedGame) -> dict[str, Any]:
    if proof := proof_of(subject.record):
        return proof
    raise not_found()


@router.get("/api/games/{game_id}/hands/{number}")
async def open_hand(number: int, subject: PlayedGame) -> dict[str, Any]:
    """Everyone's cards in a finished hand, as its play began."""
    game = subject.record.game
    if not 1 <= number <= len(game.hands):
        raise Refusal("unfinished", "That hand is not over yet.")
    begun = next(each for each in positions(game, number) if each.hand.phase in ("play", "over"))
    hand = game.hands[number - 1]
    return {
        "position": position(view_of(begun.hand, begun.score, ALL_CARDS), number),
        "moves": list(zip(hand.actors, hand.actions, strict=True)),
    }


def _file(record: Record, name: str, format: Format) -> Response:
    try:
        document = to_egn(record) if format == "egn" else to_json(record)
    except RecordError as error:
        raise Refusal.because("unsupported", error) from None
    headers = {"Content-Disposition": f'attachment; filename="euchre-{name}.{format}"', **PRIVATE}
    return Response(to_bytes(document), headers=headers, media_type="application/json")
