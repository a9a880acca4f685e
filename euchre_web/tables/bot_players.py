"""The bots at the tables. Search runs in other processes, and gets shallower as they get busy."""

import asyncio
import logging

from prometheus_client import Counter

from euchre_web import bots
from euchre_web.engine import SeatView, seat_view
from euchre_web.engine.seats import partner_of
from euchre_web.jobs.workers import Workers
from euchre_web.tables import playing
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)

SEARCH_SECONDS = 1.0
MOST_JOBS_A_WORKER = 6
_DECISIONS = Counter(
    "euchre_expert_decisions", "By how deep the search was: full, shallow or none.", ["search"]
)


def level_at(table: Table, seat: int) -> str:
    """A bot that partners or covers for a person is never `casual`."""
    helps_a_person = table.seats[seat] or table.seats[partner_of(seat)]
    return "club" if helps_a_person and table.options.level == "casual" else table.options.level


class BotPlayers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._warming: asyncio.Task[None] | None = None

    async def search(self, table: Table) -> str | None:
        """The move of the expert on turn, if there is one with a choice to make and time to think."""
        seat = table.bot_on_turn
        if table.options.level != "expert" or table.game is None or seat is None:
            return None
        view = seat_view(table.game, seat)
        if len(view.legal) == 1:
            return None
        queued = self._workers.jobs / self._workers.count
        effort = 1 / max(1, queued + 0.5)
        action = await self._think(view, effort) if self.warm_up() and queued < MOST_JOBS_A_WORKER else None
        _DECISIONS.labels("none" if action is None else "full" if effort == 1 else "shallow").inc()
        return action

    async def _think(self, view: SeatView, effort: float) -> str | None:
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                return await self._workers.run(bots.choose, view, "expert", effort=effort)
        except Exception as error:
            logger.warning("search failed, so club answers: %r", error)
            return None

    def warm_up(self) -> bool:
        """Whether search is compiled. The first call starts that."""
        if self._warming is None:
            self._warming = asyncio.create_task(self._compile())
        return self._warming.done()

    async def _compile(self) -> None:
        try:
            await self._workers.run(bots.warm_up)
        except Exception as error:
            logger.warning("search could not be compiled: %r", error)


def play_bots(draft: Draft, searched: str | None) -> None:
    """Moves bots until a person is on turn, or an expert needs its own search."""
    while (seat := draft.table.bot_on_turn) is not None and draft.table.game:
        level = level_at(draft.table, seat)
        playing.move(draft, searched or _quick_move(seat_view(draft.table.game, seat), level), None)
        if level == "expert":
            return


def _quick_move(view: SeatView, level: str) -> str:
    if level != "casual":
        try:
            return bots.choose(view, "club")
        except Exception:
            logger.exception("club failed, so casual answers")
    return bots.choose(view, "casual")
