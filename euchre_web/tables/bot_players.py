"""The bots at the tables. `expert` searches in other processes, and `club` stands in when that cannot be."""

import asyncio
import gc
import logging

from prometheus_client import Counter

from euchre_web import bots
from euchre_web.engine import SeatView, seat_view
from euchre_web.jobs.children import keep_scipy_out
from euchre_web.jobs.workers import Workers
from euchre_web.tables import playing
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)

SEARCH_SECONDS = 2.0
# A compiled search loads within this time, and a table waits for that.
LOAD_SECONDS = 5.0
# With more than this waiting, a search would be too late.
MOST_JOBS_A_WORKER = 20
_DECISIONS = Counter("euchre_expert_decisions", "By whether `expert` searched: full, or none.", ["search"])


def level_at(table: Table, seat: int) -> str:
    """A bot that partners or covers for a person is never `casual`."""
    level = table.options.level
    if level == "casual" and any(table.sides[each] == table.sides[seat] for each in table.people.values()):
        return "club"
    return level


class BotPlayers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def speed_up_club(self) -> None:
        """Loads its compiled form into this process. Its moves stay the same, so only a crowd needs it."""
        await (self._workers.start_after or self._workers.prepare_aside())
        keep_scipy_out()
        await asyncio.to_thread(bots.warm_up_club)
        # Or every full collection would walk through all that Numba has made.
        gc.freeze()

    async def search(self, table: Table) -> str | None:
        """The move of the expert on turn, if there is one and it can think."""
        seat, workers = table.bot_on_turn, self._workers
        if table.options.level != "expert" or table.game is None or seat is None:
            return None
        view = seat_view(table.game, seat)
        if len(view.legal) == 1:
            return view.legal[0]
        is_ready = bots.can_search() and await workers.becomes_ready(LOAD_SECONDS)
        if is_ready and bots.is_bid_family(view.rules):
            is_ready = await workers.has_prepared(bots.warm_up_bid, LOAD_SECONDS)
        has_room = workers.jobs < workers.count * MOST_JOBS_A_WORKER
        action = await self._think(view) if is_ready and has_room else None
        _DECISIONS.labels("full" if action else "none").inc()
        return action

    async def _think(self, view: SeatView) -> str | None:
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                return await self._workers.run(bots.choose, view, "expert")
        except TimeoutError:
            logger.warning("search took over %s s, so club answers", SEARCH_SECONDS)
        except Exception:
            # The game must go on, whatever the fault.
            logger.exception("search failed, so club answers")
        return None


def play_bots(draft: Draft, searched: str | None) -> None:
    """Moves bots until a person is on turn, or an expert needs its own search."""
    while (seat := draft.table.bot_on_turn) is not None and draft.table.game:
        level, view = level_at(draft.table, seat), seat_view(draft.table.game, seat)
        if level == "expert":
            playing.move(draft, searched or bots.choose(view, "club"), None, stood_in=not searched)
            return
        playing.move(draft, _scripted(draft.table) or bots.choose(view, level), None)


def time_out(draft: Draft) -> None:
    """`club` makes one move for the person on turn."""
    game = draft.table.game
    assert game and game.turn is not None
    draft.add("timed_out", seat=game.turn)
    playing.move(draft, bots.choose(seat_view(game, game.turn), "club"), None)


def _scripted(table: Table) -> str | None:
    """The earlier game's next move, for as long as this hand is the same as that one."""
    if not (table.game and (earlier := table.script[len(table.game.hands) - 1 :])):
        return None
    made = table.game.hand.actions
    is_same = tuple(earlier[0][: len(made)]) == made and len(earlier[0]) > len(made)
    return (
        earlier[0][len(made)]
        if is_same and earlier[0][len(made)] in (table.game.legal_actions or ())
        else None
    )
