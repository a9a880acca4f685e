"""Erases abandoned tables. One with a finished or a shared game is someone's history, and is kept."""

import time
from collections.abc import Mapping

from sqlalchemy import Connection, delete, exists, func, select

from euchre_web.store.index import Summary
from euchre_web.store.log import ERASED, Entry, append_entries
from euchre_web.store.schema import (
    challenges,
    checkpoints,
    game_players,
    games,
    invites,
    log,
    members,
    presence,
    shares,
    tables,
    tries,
)

_GONE = "erased"


def abandoned_tables(connection: Connection, idle_since: float) -> dict[str, int]:
    """Each with its last revision."""
    own_game = games.c.table_id == tables.c.id
    idle = select(tables.c.id).where(
        tables.c.active_at < idle_since,
        tables.c.status.not_in(("finished", _GONE)),
        ~exists().where(own_game, games.c.finished_at.is_not(None), games.c.counts),
        ~exists().where(own_game, shares.c.game_id == games.c.id),
        ~exists().where(presence.c.table_id == tables.c.id),
    )
    # `active_at` stands still within a hand, so the log has the last word.
    query = (
        select(log.c.table_id, func.max(log.c.revision))
        .where(log.c.table_id.in_(idle))
        .group_by(log.c.table_id)
        .having(func.max(log.c.at) < idle_since)
    )
    return dict(connection.execute(query).all())


def tables_of_one(connection: Connection, player_id: str) -> dict[str, int]:
    """Those at which nobody else ever sat, each with its last revision."""
    others = members.alias()
    last = select(func.max(log.c.revision)).where(log.c.table_id == members.c.table_id).scalar_subquery()
    shared = exists().where(others.c.table_id == members.c.table_id, others.c.player_id != player_id)
    query = select(members.c.table_id, last).where(members.c.player_id == player_id, ~shared)
    return dict(connection.execute(query).all())


def erase_tables(connection: Connection, revisions: Mapping[str, int]) -> set[str]:
    """A marker takes each table's next revision, so that a move made meanwhile either wins or is refused."""
    markers = [Entry(id_, revision + 1, ERASED, Summary(_GONE, {})) for id_, revision in revisions.items()]
    erased = append_entries(connection, markers)
    their_games = select(games.c.id).where(games.c.table_id.in_(erased))
    for table in (game_players, shares, challenges):
        connection.execute(delete(table).where(table.c.game_id.in_(their_games)))
    for table in (games, checkpoints, invites, members, tries):
        connection.execute(delete(table).where(table.c.table_id.in_(erased)))
    connection.execute(delete(log).where(log.c.table_id.in_(erased), log.c.changes != ERASED))
    return erased


def drop_markers(connection: Connection) -> None:
    """After a day, no server still has the table in memory."""
    old = (tables.c.status == _GONE, tables.c.active_at < time.time() - 24 * 3600)
    connection.execute(delete(log).where(log.c.table_id.in_(select(tables.c.id).where(*old))))
    connection.execute(delete(tables).where(*old))
