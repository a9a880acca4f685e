"""How long the seat on turn has had. Never stored, so time in which the server was down is not counted."""

from collections.abc import Callable, Sequence

from euchre_web.tables.table import Table

# In seconds: what a page at its slowest takes to show each.
MOVE, TRICK, DEAL = 1.5, 2.0, 5.0
LONGEST_SHOW = 20.0


class TurnClock:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._moved_at = self._shown_at = now()

    def restart(self, at: float | None = None) -> bool:
        """From now, or from that moment if it is later than the turn's start. Gives whether it was."""
        at = self._now() if at is None else at
        is_later = at > self._shown_at
        self._moved_at, self._shown_at = max(self._moved_at, at), max(self._shown_at, at)
        return is_later

    def note(self, steps: Sequence[Table]) -> None:
        """The turn begins once the pages have had time to show these steps."""
        self._moved_at = now = self._now()
        for step in steps if steps[-1].options.clock else ():
            assert step.game
            hand = step.game.hand
            # Whoever moved had seen all that went before.
            begins = now if hand.actions and step.movers[-1] else max(now, self._shown_at)
            pause = DEAL if not hand.actions else TRICK if hand.tricks and not hand.trick else 0
            self._shown_at = min(begins + MOVE + pause, now + LONGEST_SHOW)
        self._shown_at = max(self._shown_at, now)

    @property
    def idle(self) -> float:
        return self._now() - self._moved_at

    def left(self, table: Table) -> float | None:
        """For the person on turn, if the table has a clock."""
        if (
            not table.options.clock
            or table.paused
            or table.status != "playing"
            or table.bot_on_turn is not None
        ):
            return None
        return max(0, round(self._shown_at + table.options.clock - self._now(), 1))
