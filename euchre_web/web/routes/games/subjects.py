"""The game that a request is about: the visitor's own, a shared one, or an uploaded file."""

import logging
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request

from euchre_web.engine.seats import SEATS
from euchre_web.records import Record, RecordError
from euchre_web.refusal import Refusal
from euchre_web.store.history import start_of_game
from euchre_web.store.shares import Share, find_share
from euchre_web.tables.archive import BOT_NAMES
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.bodies import read_bytes
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.routes.games.upload_reader import read_upload
from euchre_web.web.routes.records import own_game
from euchre_web.web.site import Site, ThisSite, address_of

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Subject:
    record: Record  # of a game played here: finished hands only
    seat: int  # whose review it is
    names: list[str | None]
    owner: Share | None = None  # whose game it is, if it was played here
    level: str = ""
    started_at: float | None = None

    def require_over(self) -> None:
        """An uploaded game need not be: it is not being played here."""
        if self.owner and self.record.game.winner is None:
            raise Refusal("unfinished", "This game is not over yet.")


async def own_subject(game_id: str, request: Request, site: ThisSite, visitor: Visitor) -> Subject:
    if visitor is None:
        raise _no_game()
    return await _played_here(request, site, Share(visitor.id, game_id))


async def shared_subject(code: str, request: Request, site: ThisSite) -> Subject:
    share = await site.database.read(find_share, code)
    if share is None:
        raise Refusal("not_found", "No game is shared at this address. The link may have been withdrawn.")
    return await _played_here(request, site, share)


async def uploaded_subject(
    request: Request, site: ThisSite, seat: Annotated[int, Query(ge=0, le=SEATS[-1])] = 0
) -> Subject:
    site.limits.uploads.spend(address_of(request))
    data = await read_bytes(request, site.settings.max_upload_bytes)
    require_room(site)
    try:
        record = await site.reviews.run(read_upload, data, site.settings.max_upload_hands)
    except RecordError as error:
        raise Refusal("bad_message", str(error)) from None
    except BrokenExecutor as error:
        raise coach_failure(error) from None
    return Subject(record, seat, [name.strip() or None for name in record.players or [""] * len(SEATS)])


OwnGame = Annotated[Subject, Depends(own_subject)]
SharedGame = Annotated[Subject, Depends(shared_subject)]


def require_room(site: Site) -> None:
    """A review has one hand in the queue at a time, so this bounds the reviews in progress."""
    if site.reviews.jobs >= site.settings.max_reviews_at_once:
        raise Refusal("unavailable", "The coach is busy with other games. Try again in a minute.")


def coach_failure(error: Exception) -> Refusal:
    logger.warning("the review worker failed: %r", error)
    return Refusal("unavailable", "The coach cannot answer right now. Try again.")


async def _played_here(request: Request, site: Site, owner: Share) -> Subject:
    played = await own_game(site, owner.game_id, owner.player_id)
    table, translate = played.table, translator(language_of(request))
    if table.practice:
        raise _no_game()
    return Subject(
        played.record(owner.player_id),
        table.game_seats[owner.player_id],
        [played.people[seat].name if seat in played.people else translate(BOT_NAMES[seat]) for seat in SEATS],
        owner,
        table.options.level,
        await site.database.read(start_of_game, owner.game_id),
    )


def _no_game() -> Refusal:
    return Refusal("not_found", "You have no game at this address.")
