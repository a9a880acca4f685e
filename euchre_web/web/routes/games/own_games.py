"""What only a game's player may do with it: share it, and try a decision again."""

from functools import partial
from itertools import islice

from fastapi import APIRouter, Request
from pydantic import NonNegativeInt, PositiveInt

from euchre_web.contests.seals import require_unsealed
from euchre_web.records.playing import positions
from euchre_web.refusal import Refusal
from euchre_web.store.shares import open_share, withdraw_share
from euchre_web.tables.playing import open_practice
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.messages import Message
from euchre_web.web.requests.sessions import KnownPlayer
from euchre_web.web.routes.games.subjects import OwnGame
from euchre_web.web.site import ThisSite, address_of

router = APIRouter(prefix="/api/games/{game_id}")


class Decision(Message):
    hand: PositiveInt
    index: NonNegativeInt


@router.post("/share")
async def share(request: Request, site: ThisSite, subject: OwnGame) -> dict[str, str]:
    subject.require_over()
    assert subject.owner and subject.table
    await require_unsealed(site.events, subject.table)
    return {"url": site.link(request, f"/shared/{await site.database.write(open_share, subject.owner)}")}


@router.delete("/share", status_code=204)
async def withdraw(site: ThisSite, subject: OwnGame) -> None:
    assert subject.owner
    await site.database.write(withdraw_share, subject.owner)


@router.post("/practice", status_code=201)
async def practise(request: Request, site: ThisSite, subject: OwnGame, player: KnownPlayer) -> dict[str, str]:
    subject.require_over()
    wish, game = await read_json(request, site, Decision), subject.record.game
    actors = game.hands[wish.hand - 1].actors if wish.hand <= len(game.hands) else ()
    if wish.index >= len(actors) or actors[wish.index] != subject.seat:
        raise Refusal("bad_message", "That was not one of your turns.")
    site.limits.tables.spend(address_of(request))
    assert subject.table
    level = subject.table.options.level
    position = next(islice(positions(game, wish.hand), wish.index, None))
    room = await site.hub.create(
        partial(open_practice, player=player, seat=subject.seat, position=position, level=level)
    )
    return {"id": room.table.id, "url": site.link(request, f"/tables/{room.table.id}")}
