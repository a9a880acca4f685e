"""The bots at the tables. Search runs in other processes, and gets shallower as they get busy."""

import asyncio
import logging

from prometheus_client import Counter

from euchre_web import bots
from euchre_web.engine import SeatView, seat_view
from euchre_web.jobs.workers import Workers
from euchre_web.tables import playing
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)

SEARCH_SECONDS = 1.0
# Bots at several tables often move at once, and a short wait costs less than a shallow search.
FULL_JOBS_A_WORKER, MOST_JOBS_A_WORKER = 10, 14
RETRY_SECONDS = 60
# With more tables than this, `club`'s second look would keep people's moves waiting.
CROWD = 400
_DECISIONS = Counter(
    "euchre_expert_decisions", "By how deep the search was: full, shallow or none.", ["search"]
)


def level_at(table: Table, seat: int) -> str:
    """A bot that partners or covers for a person is never `casual`."""
    helps_a_person = any(table.sides[each] == table.sides[seat] for each in table.people.values())
    return "club" if helps_a_person and table.options.level == "casual" else table.options.level


class BotPlayers:
    def __init__(self, workers: Workers) -> None:
        self.crowded = False
        self._workers = workers
        self._warming: asyncio.Task[None] | None = None

    def count_tables(self, in_use: int) -> None:
        if in_use > CROWD and not self.crowded:
            logger.warning("over %d tables are in use, so club plays without its second look", CROWD)
        self.crowded = in_use > CROWD

    async def search(self, table: Table) -> str | None:
        """The move of the expert on turn, if there is one with a choice to make and time to think."""
        seat = table.bot_on_turn
        if table.options.level != "expert" or table.game is None or seat is None:
            return None
        view = seat_view(table.game, seat)
        if len(view.legal) == 1:
            return None
        queued = self._workers.jobs / self._workers.count
        effort = 1 / max(1, queued + 2 - FULL_JOBS_A_WORKER)
        action = await self._think(view, effort) if self.warm_up() and queued < MOST_JOBS_A_WORKER else None
        _DECISIONS.labels("none" if action is None else "full" if effort == 1 else "shallow").inc()
        return action

    async def _think(self, view: SeatView, effort: float) -> str | None:
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                return await self._workers.run(bots.choose, view, "expert", effort=effort)
        except TimeoutError:
            logger.warning("search took over %s s, so club answers", SEARCH_SECONDS)
        except Exception:
            # The game must go on, whatever the fault.
            logger.exception("search failed, so club answers")
        return None

    def warm_up(self) -> bool:
        """Whether a worker can search now. If not, this sets one going, and again after a failure."""
        if not self._workers.ready and self._warming is None and bots.can_search():
            self._warming = asyncio.create_task(self._prepare())
        return self._workers.ready

    async def _prepare(self) -> None:
        try:
            await self._workers.run(int)
        except Exception:
            logger.exception("search could not be compiled, so club answers")
            await asyncio.sleep(RETRY_SECONDS)
        self._warming = None


def play_bots(draft: Draft, searched: str | None, *, crowded: bool) -> None:
    """Moves bots until a person is on turn, or an expert needs its own search."""
    while (seat := draft.table.bot_on_turn) is not None and draft.table.game:
        level = level_at(draft.table, seat)
        view = seat_view(draft.table.game, seat)
        # In a contest the bots must answer alike under any load.
        hurried = crowded and draft.table.contest is None
        playing.move(draft, searched or _scripted(draft.table) or _quick(view, level, hurried=hurried), None)
        if level == "expert":
            return


def time_out(draft: Draft) -> None:
    """`club` makes one move for the person on turn."""
    game = draft.table.game
    assert game and game.turn is not None
    draft.add("timed_out", seat=game.turn)
    playing.move(draft, bots.choose(seat_view(game, game.turn), "club"), None)


def _quick(view: SeatView, level: str, *, hurried: bool) -> str:
    if not hurried or level == "casual" or len(view.legal) == 1:
        return bots.choose(view, level, effort=0)
    from euchre_web.bots import club  # It loads NumPy.

    return club.choose(view, hurried=True)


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
