"""Who is at a table and who has been gone for how long. Never stored: a restart begins it afresh."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from euchre_web.tables.table import Table
from euchre_web.tables.turn_clock import TurnClock


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    cover_away: float = 30
    cover_idle: float = 60
    host_away: float = 120
    unload: float = 300
    clock: Callable[[], float] = time.monotonic


class Attendance:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._away_since: dict[str, float] = {}
        self.turn = TurnClock(timing.clock)
        self.present: frozenset[str] = frozenset()

    def update(self, table: Table, present: frozenset[str]) -> None:
        now = self._timing.clock()
        self.present = present
        self._away_since = {id_: self._away_since.get(id_, now) for id_ in table.people if id_ not in present}

    def restart(self, at: float | None = None, *, turn: bool = True) -> bool:
        """Nobody is to blame for the time until `at`, or until now. Gives whether the turn begins afresh."""
        at = self._timing.clock() if at is None else at
        self._away_since = {id_: max(since, at) for id_, since in self._away_since.items()}
        return turn and self.turn.restart(at)

    def coverable(self, table: Table) -> frozenset[int]:
        """The seats that another player may now hand to a bot."""
        if (
            table.game is None
            or table.game.turn is None
            or (len(table.people) < 2 and not table.format.covers_absent)
        ):
            return frozenset()
        # Where covering is not asked for, it must not cut a longer clock short.
        patience = math.inf if table.format.covers_absent and table.options.clock else self._timing.cover_idle
        idle = table.game.turn if self.turn.idle >= patience else None
        return frozenset(
            seat
            for seat, person in enumerate(table.seats)
            if person and not person.covered
            if seat == idle or self._has_been_away(person.id, self._timing.cover_away)
        )

    def next_host(self, table: Table) -> str | None:
        """Who takes over, if the host has stayed away, or one who did is back."""
        if table.lender in self.present and table.lender in table.people:
            return table.lender
        if table.host and self._has_been_away(table.host, self._timing.host_away):
            return next((id_ for id_ in table.people if id_ in self.present), None)
        return None

    def _has_been_away(self, player_id: str, seconds: float) -> bool:
        since = self._away_since.get(player_id)
        return since is not None and self._timing.clock() - since >= seconds
