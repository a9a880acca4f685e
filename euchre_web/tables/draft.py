"""Changes to a table that are not stored yet. They are committed together or not at all."""

from collections.abc import Callable
from typing import Any, TypeAlias

from euchre_web.engine import Deal, Game
from euchre_web.engine.shuffle import next_deal
from euchre_web.tables.changes import Change, apply_change
from euchre_web.tables.table import Table

# From a game's secret, and the game so far, to its next deal. Tests bring their own.
Deals: TypeAlias = Callable[[bytes, Game], Deal]


class Draft:
    __slots__ = ("changes", "deals", "steps", "table")

    def __init__(self, table: Table, deals: Deals = next_deal) -> None:
        self.table = table
        self.deals = deals
        self.changes: list[Change] = []
        self.steps: list[Table] = []  # the table after each move and deal

    def add(self, do: str, **fields: Any) -> None:
        self.apply({"do": do, **fields})

    def apply(self, change: Change) -> None:
        table = apply_change(self.table, change)
        if table.version != self.table.version:
            self.steps.append(table)
        self.table = table
        self.changes.append(change)
