"""The game that a request is about: the visitor's own, a shared one, or an uploaded file."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from euchre_web.contests import seals
from euchre_web.records import Record
from euchre_web.refusal import Refusal
from euchre_web.store.history import start_of_game
from euchre_web.store.shares import Share, find_share
from euchre_web.tables.archive import BOT_NAMES, read_game
from euchre_web.tables.table import Table
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.sessions import KnownPlayer, Visitor, sign_in
from euchre_web.web.site import Site, ThisSite, address_of


class Subject(NamedTuple):
    record: Record  # of a game played here: finished hands only
    seat: int  # whose review it is
    owner: Share | None  # whose game it is, if it was played here
    table: Table | None  # and the table as it was then
    about: Mapping[str, Any]  # what a replay says besides the play

    def require_over(self) -> None:
        """An uploaded game need not be: it is not being played here."""
        if self.table and self.table.status != "finished":
            raise Refusal("unfinished", "This game is not over yet.")


def no_game() -> Refusal:
    return Refusal("not_found", "You have no game at this address.")


async def own_game(site: Site, game_id: str, player_id: str) -> Table:
    if (table := await site.database.read(read_game, game_id, player_id)) is None:
        raise no_game()
    return table


async def played_subject(
    game_id: str, request: HTTPConnection, site: ThisSite, player: KnownPlayer
) -> Subject:
    """Any game that the player had a seat in, practice too."""
    return await _played_here(request, site, await own_game(site, game_id, player.id), player.id)


async def table_subject(
    table_id: str, request: HTTPConnection, site: ThisSite, player: KnownPlayer
) -> Subject:
    """The latest game at a table where the player has a seat."""
    table = (await site.hub.room(table_id)).table
    table.seat_of(player.id)
    if table.game_id is None:
        raise Refusal("not_started", "No game has started at this table.")
    return await _played_here(request, site, table, player.id)


async def own_subject(game_id: str, request: HTTPConnection, site: ThisSite, visitor: Visitor) -> Subject:
    """A game of the visitor's history."""
    if visitor is None or not (table := await own_game(site, game_id, visitor.id)).format.counts:
        raise no_game()
    return await _played_here(request, site, table, visitor.id)


async def shared_subject(code: str, request: HTTPConnection, site: ThisSite, visitor: Visitor) -> Subject:
    share = await site.database.read(find_share, code)
    if share is None:
        raise Refusal("not_found", "No game is shared at this address. The link may have been withdrawn.")
    table = await own_game(site, share.game_id, share.player_id)
    await seals.require_unsealed(site.events, table)
    if visitor and visitor.id != share.player_id:
        await seals.show_to(site.database, table, visitor.id)
    return await _played_here(request, site, table, share.player_id)


OwnGame = Annotated[Subject, Depends(own_subject)]
SharedGame = Annotated[Subject, Depends(shared_subject)]


async def recognise_reader(request: Request, page: Response, site: Site, subject: Subject) -> None:
    """A shared game with a challenge's deals gives its reader a cookie, by which a later try is known."""
    assert subject.table
    if await site.database.read(seals.challenge_with_deals_of, subject.table):
        site.limits.looks.spend(address_of(request))
        await sign_in(request, page, site, None)


async def _played_here(request: HTTPConnection, site: Site, table: Table, player_id: str) -> Subject:
    owner, translate = Share(player_id, table.game_id or ""), translator(language_of(request))
    people = [table.sitters.get(seat) for seat in range(len(table.seats))]
    about = {
        "names": [
            person.name if person else translate(BOT_NAMES[seat]) for seat, person in enumerate(people)
        ],
        "numbers": table.sitters_numbers,
        "faces": [person and person.face for person in people],
        "bots": [person is None for person in people],
        "started_at": await site.database.read(start_of_game, owner.game_id),
    }
    record = await seals.record_for(site.events, table, player_id)
    return Subject(record, {**table.people, **table.game_seats}[player_id], owner, table, about)
