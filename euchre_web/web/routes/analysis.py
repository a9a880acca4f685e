"""The analysis board, and the coach's word on a move that was made."""

import asyncio
import secrets
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import NonNegativeInt, PositiveInt

from euchre_web import bots
from euchre_web.bots.protocol import read_request, write_request
from euchre_web.coach.analysis import analyse, why
from euchre_web.coach.by_score import at_each_score, scores_of
from euchre_web.coach.decisions import turn_at
from euchre_web.coach.hints import require_turn
from euchre_web.coach.position_editor import check_possible, in_each_seat, kitty_moves, next_moves
from euchre_web.coach.reasons.reason import in_third_person
from euchre_web.engine import EuchreError, SeatView
from euchre_web.engine.position import position
from euchre_web.records import Record
from euchre_web.records.notation import decode
from euchre_web.records.record import Place
from euchre_web.refusal import Refusal
from euchre_web.store.shares import Share
from euchre_web.tables.archive import record_of
from euchre_web.tables.playing import open_practice
from euchre_web.web.requests.bodies import read_bytes
from euchre_web.web.requests.coaching import ask_coach, in_words
from euchre_web.web.requests.sessions import Visitor, sign_in
from euchre_web.web.requests.streams import while_asked
from euchre_web.web.routes.games.subjects import SharedGame, Subject, no_game, own_game
from euchre_web.web.routes.games.uploads import uploaded_subject
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()


async def _posted_view(request: Request, site: ThisSite) -> SeatView:
    site.limits.analyses.spend(address_of(request))
    body = await read_bytes(request, site, site.settings.max_body_bytes)
    try:
        view = read_request(decode(body))
        check_possible(view)
    except EuchreError as error:
        raise Refusal.because("bad_message", error) from None
    return view


Posted = Annotated[SeatView, Depends(_posted_view)]


@router.api_route("/analysis", methods=["GET", "HEAD"])
async def analysis_page(request: Request, site: ThisSite) -> Response:
    return site.pages.render(request, "analysis.html")


def _on_turn(view: Posted) -> SeatView:
    try:
        require_turn(view)
    except EuchreError as error:
        raise Refusal.because("bad_message", error) from None
    return view


OnTurn = Annotated[SeatView, Depends(_on_turn)]


@router.post("/api/analysis/scores")
async def by_score(request: Request, site: ThisSite, view: OnTurn) -> dict[str, object]:
    return await while_asked(request, ask_coach(site, view.rules, at_each_score, view))


@router.post("/api/analysis")
async def analysis(request: Request, site: ThisSite, view: OnTurn) -> dict[str, Any]:
    found = await while_asked(request, ask_coach(site, view.rules, analyse, view))
    return {**found, "reason": in_words(request, found["reason"])}


@router.post("/api/analysis/position")
def set_up(view: Posted) -> dict[str, Any]:
    """What the board needs to show a position on anyone's turn, and to go on from it."""
    moves = next_moves(view)
    return {
        "request": write_request(view),
        "view": position(view, 1),
        "moves": moves,
        "kitty": {"size": view.rules.variant.kitty_taken, "after": kitty_moves(view, moves)},
        "seats": [write_request(each) for each in in_each_seat(view)],
        "scores": scores_of(view),
    }


@router.post("/api/analysis/table", status_code=201)
async def play_on(request: Request, response: Response, site: ThisSite, view: Posted) -> dict[str, str]:
    if view.turn is None:
        raise Refusal("bad_message", "This hand is over.")
    site.limits.tables.spend(address_of(request))
    try:
        game = await asyncio.to_thread(bots.sample_deal, view, secrets.randbits(32))
    except EuchreError as error:
        raise Refusal.because("bad_message", error) from None
    player = await sign_in(request, response, site, None)
    room = await site.hub.create(
        partial(open_practice, player=player, seat=view.seat, position=game, level=bots.DEFAULT_LEVEL)
    )
    return {"id": room.table.id, "url": site.link(request, f"/tables/{room.table.id}")}


def _move_asked(hand: PositiveInt, index: NonNegativeInt, request: Request, site: ThisSite) -> Place:
    site.limits.analyses.spend(address_of(request))
    return hand, index


Move = Annotated[Place, Depends(_move_asked)]


@router.get("/api/games/{game_id}/why")
async def why_in_own_game(
    game_id: str, move: Move, request: Request, site: ThisSite, visitor: Visitor
) -> dict[str, Any]:
    """Practice too, and while the game goes on: its record has only the finished hands."""
    if visitor is None:
        raise no_game()
    table = await own_game(site, game_id, visitor.id)
    record, seat = record_of(table, visitor.id), table.game_seats[visitor.id]
    return await _why(request, site, move, record, seat, Share(visitor.id, game_id))


@router.get("/api/shared/{code}/why")
async def why_in_shared_game(
    move: Move, request: Request, site: ThisSite, game: SharedGame
) -> dict[str, Any]:
    return await _why(request, site, move, game.record, game.seat, game.owner)


@router.post("/api/upload/why")
async def why_in_uploaded_game(
    move: Move, request: Request, site: ThisSite, game: Annotated[Subject, Depends(uploaded_subject)]
) -> dict[str, Any]:
    return await _why(request, site, move, game.record, game.seat, None)


async def _why(
    request: Request, site: Site, move: Place, record: Record, reader: int, owner: Share | None
) -> dict[str, Any]:
    (number, index), hands = move, record.game.hands
    if number > len(hands) or index >= len(hands[number - 1].actions):
        raise Refusal("not_found", "No finished hand of this game has that move.")
    turn = turn_at(record.game, number, index)
    if turn.view is None:
        raise Refusal(
            "bad_message", "This game does not show all the cards of the player who made that move."
        )
    review = await site.reviews.kept(owner) if owner else None
    grades = {(each["hand"], each["index"]): each for each in review["decisions"]} if review else {}
    found = await while_asked(request, ask_coach(site, turn.view.rules, why, turn, grades.get(move)))
    own = turn.view.seat == reader and move not in record.covered
    reason = in_words(request, found["reason"] if own else in_third_person(found["reason"]))
    return {"seat": turn.view.seat, "action": turn.action, "own": own, **found, "reason": reason}
