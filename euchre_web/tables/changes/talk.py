"""Changes to what has been said and settled at the table."""

from euchre_web.store.log import Change
from euchre_web.tables.changes.common import Kinds, announced
from euchre_web.tables.table import Table

RECEIPTS_KEPT = 32
_SWITCHES = ("tracker", "chat", "hints")


def _options(table: Table, change: Change) -> Table:
    """A table's first options. In the logs of 1.1.0, the host's later choices too."""
    table = _chosen(table, change, _SWITCHES)
    return table if table.options.watchers else table._replace(watchers=(), line=())


def _choose(before: Table, change: Change) -> Table:
    table = _chosen(before, change, (*_SWITCHES, "clock", "level", "rules"))
    is_closed = before.options.watchers and not table.options.watchers
    return table._replace(watchers=(), line=()) if is_closed else table


def _chosen(table: Table, change: Change, told: tuple[str, ...]) -> Table:
    before, table = table.options, table._replace(options=table.options.updated(change["values"]))
    for name in told:
        if (value := getattr(table.options, name)) != getattr(before, name) and table.host:
            kind = f"{name}_{'on' if value else 'off'}" if name in _SWITCHES else name
            table = announced(table, kind, table.host, str(value) if name in ("clock", "level") else None)
    return table


def _say(table: Table, change: Change) -> Table:
    return announced(table, change["do"], change["player"], change["text"])


def _receipt(table: Table, change: Change) -> Table:
    latest = (*table.receipts.get(change["by"], ())[1 - RECEIPTS_KEPT :], change["id"])
    return table._replace(receipts={**table.receipts, change["by"]: latest})


KINDS: Kinds = {
    "options": _options,
    "choose": _choose,
    "receipt": _receipt,
    "chat": _say,
    "phrase": _say,
    "react": _say,
}
