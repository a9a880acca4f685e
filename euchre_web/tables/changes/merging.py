"""The change by which two players become one."""

from collections.abc import Mapping
from typing import TypeVar

from euchre_web.store.log import Change
from euchre_web.tables.changes.common import Kinds
from euchre_web.tables.table import Person, Table

T = TypeVar("T")


def _merge(table: Table, change: Change) -> Table:
    """At most one of the two is at the table. Where both have an entry, that one's holds."""
    old, new = change["from"], change["into"]
    loser = new if table.member(old) else old

    def id_(each: T) -> T:
        return new if each == old else each

    def person(each: Person) -> Person:
        return each._replace(id=new) if each.id == old else each

    def keyed(by_player: Mapping[str, T]) -> dict[str, T]:
        return {
            id_(key): value for key, value in sorted(by_player.items(), key=lambda item: item[0] != loser)
        }

    return table._replace(
        seats=tuple(each and person(each) for each in table.seats),
        watchers=tuple(map(person, table.watchers)),
        sitters={seat: person(each) for seat, each in table.sitters.items()},
        host=id_(table.host),
        lender=id_(table.lender),
        line=tuple(map(id_, table.line)),
        movers=tuple(map(id_, table.movers)),
        barred=frozenset(map(id_, table.barred)),
        claims=tuple(claim for claim in table.claims if old not in (claim.player, claim.owner)),
        offers=keyed(table.offers),
        # The number that goes out of use stays taken.
        numbers=keyed(table.numbers)
        | ({old: table.numbers[loser]} if {old, new} <= table.numbers.keys() else {}),
        wins=keyed(table.wins),
        receipts=keyed(table.receipts),
        game_seats=keyed(table.game_seats),
        last_game=table.last_game and table.last_game._replace(sides=keyed(table.last_game.sides)),
    )


KINDS: Kinds = {"merge": _merge}
