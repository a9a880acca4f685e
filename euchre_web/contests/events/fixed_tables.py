"""Keeps someone who cannot move at their table, by moving others."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from euchre_web.contests.events.event import Seating

Fixed: TypeAlias = Mapping[int | None, int]  # by person, their table from 0
NOBODY: Fixed = {}
Unit: TypeAlias = Literal["table", "side", "person"]
# The seats that move together.
SEATS_OF: dict[Unit, Sequence[Sequence[int]]] = {
    "table": [(0, 1, 2, 3)],
    "side": [(0, 2), (1, 3)],
    "person": [(0,), (1,), (2,), (3,)],
}


def at_their_tables(seating: Sequence[Seating], fixed: Fixed, *units: Unit) -> list[Seating]:
    """Exchanges the first of the `units` that takes nobody else from their own table."""
    tables = [list(table) for table in seating]
    for person, there in fixed.items():
        here = next((place for place, table in enumerate(tables) if person in table), there)
        exchanges = (
            (ours, theirs)
            for unit in (units if here != there else ())
            for ours in SEATS_OF[unit]
            for theirs in SEATS_OF[unit]
            if tables[here].index(person) in ours
            and all(fixed.get(tables[here][seat]) != here for seat in ours)
            and all(fixed.get(tables[there][seat]) != there for seat in theirs)
        )
        for a, b in zip(*next(exchanges, ((), ())), strict=True):
            tables[here][a], tables[there][b] = tables[there][b], tables[here][a]
    return list(tables)


def are_all_kept(tables: Sequence[Seating], fixed: Fixed) -> bool:
    return all(fixed.get(person, place) == place for place, table in enumerate(tables) for person in table)
