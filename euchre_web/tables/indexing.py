"""Makes the indexes that an earlier release did not keep, by replaying its tables after the migrations."""

import logging

from sqlalchemy import Connection, delete, select

from euchre_web.store.jobs import add_missing_reviews
from euchre_web.store.log import changes_in, write_index
from euchre_web.store.schema import aliases, game_players, log, members, players
from euchre_web.tables.changes import apply_change
from euchre_web.tables.entries import hand_overs, index_rows
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)


def index_old_tables(connection: Connection) -> None:
    """Those with a member whose `shown` is null, so a migration that empties it has all made again."""
    table_ids = connection.scalars(
        select(members.c.table_id).where(members.c.shown.is_(None)).distinct()
    ).all()
    if not table_ids:
        return
    logger.warning("upgrading the games of %d tables, which is done only once", len(table_ids))
    for table_id in table_ids:
        _index_table(connection, table_id)
    # The logs still have the ids of deleted players.
    for index in (members, game_players, aliases):
        connection.execute(delete(index).where(index.c.player_id.not_in(select(players.c.id))))
    add_missing_reviews(connection)


def _index_table(connection: Connection, table_id: str) -> None:
    table = Table(table_id)
    for row in connection.execute(select(log).where(log.c.log_id == table_id).order_by(log.c.revision)).all():
        before, changes = table, list(changes_in([row.changes]))
        for change in changes:
            table = apply_change(table, change)
        if table.status != before.status or any(each["do"] not in ("move", "receipt") for each in changes):
            write_index(connection, index_rows(before, table, row.revision, row.at))
            for query in hand_overs(before, changes):
                query(connection)
