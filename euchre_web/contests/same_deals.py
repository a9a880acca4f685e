"""What every contest on shared deals needs: one table for each try, and `club`'s result on those deals."""

import hashlib
from collections.abc import Callable
from functools import lru_cache

from euchre_web import bots
from euchre_web.engine import Game, Rules, seat_view
from euchre_web.store.players import Player
from euchre_web.store.tries import tries_of
from euchre_web.tables.draft import Deals, Draft
from euchre_web.tables.hub import Hub


def table_id_for(secret: bytes, *names: object) -> str:
    """Whoever opens this table opens the same one, so the log's key lets only one of them."""
    return hashlib.blake2b(repr(names).encode(), key=secret, digest_size=8).hexdigest()


async def take_try(
    hub: Hub, contest: str, table_id: str, player: Player, begin: Callable[[Draft], None]
) -> tuple[str, bool]:
    """The player's table, and whether it is new. Someone who left it gets their seat back."""
    # A try that came with a merge is at another table.
    for made in await hub.services.database.read(tries_of, player.id, contest):
        table_id = made.table_id

    def open_or_resume(draft: Draft) -> bool:
        table = draft.table
        if table.game is None:
            begin(draft)
        elif not table.people:
            draft.add("join", player=player.id, name=player.name, face=player.face, seat=min(table.sitters))
        return table.game is None

    return table_id, await (await hub.room(table_id, must_exist=False)).change(open_or_resume)


@lru_cache(16)
def played_by_club(deals: Deals, secret: bytes, rules: Rules) -> Game:
    game = Game.new(rules)
    while not game.is_over:
        if game.turn is None:
            game = game.deal(deals(secret, game))
        else:
            game = game.act(bots.choose(seat_view(game, game.turn), "club"))
    return game
