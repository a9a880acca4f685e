"""The indexes that find an event's log."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from euchre_web.store.aliases import add_alias
from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import event_codes, event_members, events, members, tables

# An event's log is named as its page is, and so are its tables' contest.
EVENT_LOG = "events/"
EVENTS = BatchInsert(events, "DO UPDATE SET status = excluded.status, active_at = excluded.active_at")
EVENT_MEMBERS = BatchInsert(event_members)
EVENT_CODES = BatchInsert(event_codes)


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


def hand_place_on(connection: Connection, player_id: str, earlier_id: str, season: Collection[str]) -> None:
    """The player takes over what `earlier_id` did in these events, and at their tables."""
    attended = set(season) & set(events_of_player(connection, earlier_id))
    EVENT_MEMBERS.run(connection, [{"player_id": player_id, "event_id": each} for each in attended])
    logs = [EVENT_LOG + each for each in attended]
    sat_at = select(tables.c.id).where(
        members.c.player_id == earlier_id,
        members.c.table_id == tables.c.id,
        tables.c.summary["contest"].as_string().in_(logs),
    )
    add_alias(connection, player_id, earlier_id, [*logs, *connection.scalars(sat_at)])
