"""The game that a request is about: the visitor's own, a shared one, or an uploaded file."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request

from euchre_web.records import Record
from euchre_web.refusal import Refusal
from euchre_web.store.history import start_of_game
from euchre_web.store.shares import Share, find_share
from euchre_web.tables.archive import BOT_NAMES, read_game, record_of
from euchre_web.tables.table import Table
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.sessions import Visitor
from euchre_web.web.site import Site, ThisSite


class Subject(NamedTuple):
    record: Record  # of a game played here: finished hands only
    seat: int  # whose review it is
    owner: Share | None  # whose game it is, if it was played here
    table: Table | None  # and the table as it was then
    about: Mapping[str, Any]  # what a replay says besides the play
    sealed: bool = False  # others may yet play its deals

    def require_over(self) -> None:
        """An uploaded game need not be: it is not being played here."""
        if self.table and self.table.status != "finished":
            raise Refusal("unfinished", "This game is not over yet.")

    def require_public(self) -> None:
        self.require_over()
        if self.sealed:
            raise Refusal(
                "sealed",
                "Others can still play these deals. You can share them once the day or the round is over.",
            )


def no_game() -> Refusal:
    return Refusal("not_found", "You have no game at this address.")


async def own_game(site: Site, game_id: str, player_id: str) -> Table:
    if (table := await site.database.read(read_game, game_id, player_id)) is None:
        raise no_game()
    return table


async def own_subject(game_id: str, request: Request, site: ThisSite, visitor: Visitor) -> Subject:
    if visitor is None:
        raise no_game()
    return await _played_here(request, site, Share(visitor.id, game_id))


async def shared_subject(code: str, request: Request, site: ThisSite) -> Subject:
    share = await site.database.read(find_share, code)
    if share is None:
        raise Refusal("not_found", "No game is shared at this address. The link may have been withdrawn.")
    return await _played_here(request, site, share)


OwnGame = Annotated[Subject, Depends(own_subject)]
SharedGame = Annotated[Subject, Depends(shared_subject)]


async def _played_here(request: Request, site: Site, owner: Share) -> Subject:
    table, translate = await own_game(site, owner.game_id, owner.player_id), translator(language_of(request))
    if not table.format.counts:
        raise no_game()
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
    sealed = await site.is_sealed(table)
    record = record_of(table, owner.player_id, unsealed=not sealed)
    return Subject(record, table.game_seats[owner.player_id], owner, table, about, sealed)
