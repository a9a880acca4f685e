"""Erases abandoned tables, events and groups. One with a finished or a shared game is kept."""

import time
from collections.abc import Mapping

from sqlalchemy import Connection, Select, delete, exists, func, literal, select, update

from euchre_web.store.events import EVENT_LOG
from euchre_web.store.groups import GROUP_LOG
from euchre_web.store.log import erase_logs
from euchre_web.store.schema import (
    aliases,
    challenges,
    checkpoints,
    credentials,
    event_codes,
    event_members,
    events,
    game_players,
    games,
    group_games,
    group_members,
    group_totals,
    groups,
    invites,
    log,
    members,
    presence,
    seen_games,
    shares,
    tables,
    tries,
)

_GONE = "erased"
_EVENT_LOG_ID = literal(EVENT_LOG) + events.c.id
_GROUP_LOG_ID = literal(GROUP_LOG) + groups.c.id
# No browser keeps a cookie longer.
_COOKIE_SECONDS = 400 * 24 * 3600


def abandoned_logs(connection: Connection, idle_since: float) -> dict[str, int]:
    """Each with its last revision."""
    own_game = games.c.table_id == tables.c.id
    idle_tables = select(tables.c.id).where(
        tables.c.active_at < idle_since,
        tables.c.status.not_in(("finished", _GONE)),
        ~exists().where(own_game, games.c.finished_at.is_not(None), games.c.counts),
        ~exists().where(own_game, shares.c.game_id == games.c.id),
    )
    results = log.alias()
    idle_events = select(_EVENT_LOG_ID).where(
        events.c.active_at < idle_since,
        events.c.status != _GONE,
        ~exists().where(results.c.log_id == _EVENT_LOG_ID, results.c.changes.contains('"do":"result"')),
    )
    idle_groups = select(_GROUP_LOG_ID).where(
        groups.c.active_at < idle_since,
        groups.c.status != _GONE,
        ~exists().where(group_games.c.group_id == groups.c.id),
        ~exists().where(results.c.log_id == _GROUP_LOG_ID, results.c.changes.contains('"do":"event"')),
    )

    def still_idle(ids: Select[str]) -> dict[str, int]:
        """A table's `active_at` stands still within a hand, so the log has the last word."""
        query = (
            select(log.c.log_id, func.max(log.c.revision))
            .where(log.c.log_id.in_(ids), log.c.log_id.not_in(select(presence.c.log_id)))
            .group_by(log.c.log_id)
            .having(func.max(log.c.at) < idle_since)
        )
        return dict(connection.execute(query).all())

    return still_idle(idle_tables) | still_idle(idle_events) | still_idle(idle_groups)


def tables_of_one(connection: Connection, player_id: str) -> dict[str, int]:
    """Those where nobody else ever sat, and whose deals no friend tried, each with its last revision."""
    others = members.alias()
    last = select(func.max(log.c.revision)).where(log.c.log_id == members.c.table_id).scalar_subquery()
    shared = exists().where(others.c.table_id == members.c.table_id, others.c.player_id != player_id)
    tried = exists().where(
        games.c.table_id == members.c.table_id,
        challenges.c.game_id == games.c.id,
        tries.c.contest == "challenge/" + challenges.c.code,
    )
    query = select(members.c.table_id, last).where(members.c.player_id == player_id, ~shared, ~tried)
    return dict(connection.execute(query).all())


def erase(connection: Connection, revisions: Mapping[str, int]) -> set[str]:
    """Erases the logs that are still at these revisions, with their indexes, and gives their ids."""
    erased, gone = erase_logs(connection, revisions), {"status": _GONE, "active_at": time.time()}
    event_ids, group_ids = (
        [each.removeprefix(kind) for each in erased if each.startswith(kind)]
        for kind in (EVENT_LOG, GROUP_LOG)
    )
    their_games = select(games.c.id).where(games.c.table_id.in_(erased))
    for table in (game_players, shares, challenges, seen_games):
        connection.execute(delete(table).where(table.c.game_id.in_(their_games)))
    for table in (games, checkpoints, invites, members, tries):
        connection.execute(delete(table).where(table.c.table_id.in_(erased)))
    for table in (event_members, event_codes):
        connection.execute(delete(table).where(table.c.event_id.in_(event_ids)))
    for table in (group_members, group_games, group_totals):
        connection.execute(delete(table).where(table.c.group_id.in_(group_ids)))
    connection.execute(update(groups).where(groups.c.id.in_(group_ids)).values(title="", code=None, **gone))
    connection.execute(delete(aliases).where(aliases.c.log_id.in_(erased)))
    connection.execute(update(tables).where(tables.c.id.in_(erased)).values(summary={}, listed=False, **gone))
    connection.execute(update(events).where(events.c.id.in_(event_ids)).values(title="", **gone))
    return erased


def drop_old_devices(connection: Connection, idle_since: float) -> None:
    gone_since = min(idle_since, time.time() - _COOKIE_SECONDS)
    connection.execute(delete(credentials).where(credentials.c.last_seen < gone_since))


def drop_markers(connection: Connection) -> None:
    """After a day, no server still has an erased log in memory."""
    for index, log_id in ((tables, tables.c.id), (events, _EVENT_LOG_ID), (groups, _GROUP_LOG_ID)):
        old = (index.c.status == _GONE, index.c.active_at < time.time() - 24 * 3600)
        connection.execute(delete(log).where(log.c.log_id.in_(select(log_id).where(*old))))
        connection.execute(delete(index).where(*old))
