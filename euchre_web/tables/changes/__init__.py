"""Every change that a table's log can hold, and what it does. Stored logs must replay for ever."""

from collections.abc import Sequence

import orjson
from sqlalchemy import Connection, Row

from euchre_web.store.log import Change, changes_in, rows_with
from euchre_web.tables.changes import game, invitations, merging, people, talk
from euchre_web.tables.table import Table

__all__ = ["Change", "apply_change", "changes_in", "rows_by", "without_words_of"]
_KINDS = game.KINDS | people.KINDS | talk.KINDS | invitations.KINDS | merging.KINDS


def apply_change(table: Table, change: Change) -> Table:
    return _KINDS[change["do"]](table, change)


def rows_by(connection: Connection, table_ids: Sequence[str], player_id: str) -> Sequence[Row[str, int, str]]:
    """The rows that can hold a player's name or chat. A move names its player by another key."""
    return rows_with(connection, table_ids, f'"player":"{player_id}"')


def without_words_of(player_id: str, row: str) -> str:
    """A row of the log, less the player's name and chat."""
    changes = orjson.loads(row)
    for change in changes:
        if change.get("player") == player_id:
            change.update(dict.fromkeys(change.keys() & {"name", "text"}))
    return orjson.dumps(changes).decode()
