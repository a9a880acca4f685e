"""Every change that a table's log can hold, and what it does. Stored logs must replay for ever."""

from collections.abc import Iterable, Iterator

import orjson

from euchre_web.tables.changes import game, invitations, people, talk
from euchre_web.tables.changes.common import Change
from euchre_web.tables.table import Table

__all__ = ["Change", "apply_change", "changes_in", "without_words_of"]
_KINDS = game.KINDS | people.KINDS | talk.KINDS | invitations.KINDS


def apply_change(table: Table, change: Change) -> Table:
    return _KINDS[change["do"]](table, change)


def changes_in(rows: Iterable[str]) -> Iterator[Change]:
    for row in rows:
        yield from orjson.loads(row)


def without_words_of(player_id: str, row: str) -> str:
    """A row of the log, less the player's name and chat."""
    changes = orjson.loads(row)
    for change in changes:
        if change.get("player") == player_id:
            change.update(dict.fromkeys(change.keys() & {"name", "text"}))
    return orjson.dumps(changes).decode()
