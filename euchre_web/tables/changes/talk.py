"""Changes to what has been said and settled at the table."""

from euchre_web.tables.changes.common import Change, Kinds, announced
from euchre_web.tables.table import Table

RECEIPTS_KEPT = 32


def _options(table: Table, change: Change) -> Table:
    before, table = table.options, table._replace(options=table.options.updated(change["values"]))
    for name in ("tracker", "chat", "hints"):
        if (on := getattr(table.options, name)) != getattr(before, name) and table.host:
            table = announced(table, f"{name}_{'on' if on else 'off'}", table.host)
    return table if table.options.watchers else table._replace(watchers=(), line=())


def _say(table: Table, change: Change) -> Table:
    return announced(table, change["do"], change["player"], change["text"])


def _receipt(table: Table, change: Change) -> Table:
    latest = (*table.receipts.get(change["by"], ())[1 - RECEIPTS_KEPT :], change["id"])
    return table._replace(receipts={**table.receipts, change["by"]: latest})


KINDS: Kinds = {
    "options": _options,
    "receipt": _receipt,
    "chat": _say,
    "phrase": _say,
    "react": _say,
}
