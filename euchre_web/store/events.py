"""Each event's log, and the indexes that find it."""

import time
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, delete, exists, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import event_codes, event_log, event_members, events

_APPEND = BatchInsert(event_log)
_EVENTS = BatchInsert(events, "DO UPDATE SET status = excluded.status, active_at = excluded.active_at")
_MEMBERS = BatchInsert(event_members)
_CODES = BatchInsert(event_codes)


def append_to_event(
    connection: Connection,
    event_id: str,
    revision: int,
    changes: str,
    title: str,
    status: str,
    player_ids: Sequence[str],
    codes: Sequence[str],
) -> bool:
    """False if the revision was taken, or the event has been erased."""
    now = time.time()
    row = {"event_id": event_id, "revision": revision, "changes": changes, "at": now}
    if (revision > 1 and not _exists(connection, event_id)) or not _APPEND.run(connection, [row]).rowcount:
        return False
    _EVENTS.run(connection, [{"id": event_id, "title": title, "status": status, "active_at": now}])
    _MEMBERS.run(connection, [{"player_id": each, "event_id": event_id} for each in player_ids])
    _CODES.run(connection, [{"code": each, "event_id": event_id} for each in codes])
    return True


def read_event_log(connection: Connection, event_id: str, after: int) -> list[str] | None:
    """None if there is no such event."""
    later = select(event_log.c.changes).where(event_log.c.event_id == event_id, event_log.c.revision > after)
    rows = list(connection.scalars(later.order_by(event_log.c.revision)))
    return rows if rows or _exists(connection, event_id) else None


def event_of_code(connection: Connection, code: str) -> str | None:
    event_id: str | None = connection.scalar(select(event_codes.c.event_id).where(event_codes.c.code == code))
    return event_id


def events_of_player(connection: Connection, player_id: str) -> list[str]:
    return list(
        connection.scalars(select(event_members.c.event_id).where(event_members.c.player_id == player_id))
    )


def current_events(connection: Connection, player_id: str, limit: int) -> list[dict[str, str]]:
    """The latest first. Of those that are over, only the latest: it leads to next week's."""
    mine = (event_members.c.player_id == player_id, event_members.c.event_id == events.c.id)
    query = select(*events.c["id", "title", "status"]).where(*mine).order_by(events.c.active_at.desc())
    rows = connection.execute(query.limit(limit)).mappings()
    return [dict(row) for place, row in enumerate(rows) if row["status"] != "finished" or not place]


def redact_event(connection: Connection, event_id: str, redact: Callable[[str], str]) -> None:
    its = event_log.c.event_id == event_id
    for row in connection.execute(select(event_log).where(its, event_log.c.changes.contains('"name"'))).all():
        if (redacted := redact(row.changes)) != row.changes:
            edit = update(event_log).where(its, event_log.c.revision == row.revision)
            connection.execute(edit.values(changes=redacted))


def erase_abandoned_events(connection: Connection, idle_since: float) -> None:
    """Those that never finished a game. Any other is someone's history, and may be part of a season."""
    has_result = exists().where(
        event_log.c.event_id == events.c.id, event_log.c.changes.contains('"do":"result"')
    )
    abandoned = list(
        connection.scalars(select(events.c.id).where(events.c.active_at < idle_since, ~has_result))
    )
    for table in (event_log, event_members, event_codes):
        connection.execute(delete(table).where(table.c.event_id.in_(abandoned)))
    connection.execute(delete(events).where(events.c.id.in_(abandoned)))


def _exists(connection: Connection, event_id: str) -> bool:
    return connection.scalar(select(events.c.id).where(events.c.id == event_id)) is not None
