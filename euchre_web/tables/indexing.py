"""Makes the index of games that an earlier release stored without one. It runs with the migrations."""

import logging
import time

from sqlalchemy import Connection

from euchre_web.store.index import tables_to_index, write_game
from euchre_web.store.log import read_log
from euchre_web.tables.changes import apply_change, changes_in
from euchre_web.tables.entries import game_index
from euchre_web.tables.table import Table

logger = logging.getLogger(__name__)


def index_old_games(connection: Connection) -> None:
    if table_ids := tables_to_index(connection):
        logger.warning("upgrading the games of %d tables, which is done only once", len(table_ids))
    for table_id in table_ids:
        rows, table = read_log(connection, table_id), Table(table_id)
        deleted = {change["player"] for change in changes_in(rows) if change["do"] == "forget"}
        for revision, row in enumerate(rows, 1):
            before = table
            for change in changes_in([row]):
                table = apply_change(table, change)
            if game := game_index(before, table, revision):
                parts = [part for part in game.parts if part.player_id not in deleted]
                write_game(connection, game._replace(parts=parts), time.time())
