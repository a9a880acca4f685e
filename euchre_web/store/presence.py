"""Who listens to which log on which server, in PostgreSQL. Leases go by the database's clock."""

from collections.abc import Collection, Mapping, Sequence

import orjson
from sqlalchemy import ARRAY, Connection, Double, Text, any_, cast, delete, func, insert, text, update

from euchre_web.store.peers import Update
from euchre_web.store.schema import presence, servers

# A notice holds under 8,000 bytes.
LOGS_A_NOTICE = 300
_NOW = cast(func.extract("epoch", func.now()), Double)
CHANNEL_PREFIX = "euchre_"
_UPDATES = text("""
    SELECT
        ARRAY(
            SELECT changes FROM log
            WHERE log_id = pair->>0 AND revision > (pair->>1)::int ORDER BY revision
        ),
        ARRAY(
            SELECT player_id FROM presence JOIN servers ON servers.id = server_id
            WHERE log_id = pair->>0 AND server_id <> :server_id AND expires_at >= extract(epoch FROM now())
        )
    FROM json_array_elements(CAST(:since AS json)) WITH ORDINALITY AS wanted (pair, place) ORDER BY place
""")
_NOTIFY = text(f"""
    SELECT pg_notify('{CHANNEL_PREFIX}' || server_id, string_agg(DISTINCT log_id, ' ')) FROM presence
    WHERE log_id = ANY(string_to_array(:log_ids, ' ')) AND server_id <> :server_id GROUP BY server_id
""")


def renew_lease(connection: Connection, server_id: str, seconds: float) -> bool:
    """False if the lease is new, so that none of the server's presence is stored."""
    lease = update(servers).where(servers.c.id == server_id).values(expires_at=_NOW + seconds)
    if connection.execute(lease).rowcount:
        return True
    connection.execute(insert(servers).values(id=server_id, expires_at=_NOW + seconds))
    return False


def end_leases(connection: Connection, server_id: str | None = None) -> set[str]:
    """Ends this server's lease, or else those that have run out. Gives the logs that lost someone."""
    over = servers.c.id == server_id if server_id else servers.c.expires_at < _NOW
    ended = connection.scalars(delete(servers).where(over).returning(servers.c.id)).all()
    if not ended:
        return set()
    rows = delete(presence).where(presence.c.server_id.in_(ended))
    return set(connection.scalars(rows.returning(presence.c.log_id)))


def write_presence(connection: Connection, server_id: str, present: Mapping[str, Collection[str]]) -> None:
    if present:
        mine = delete(presence).where(presence.c.server_id == server_id)
        connection.execute(mine.where(presence.c.log_id == any_(cast(list(present), ARRAY(Text)))))
    rows = [
        {"log_id": log_id, "server_id": server_id, "player_id": player_id}
        for log_id, player_ids in present.items()
        for player_id in player_ids
    ]
    if rows:
        connection.execute(insert(presence), rows)


def read_updates(connection: Connection, server_id: str, since: Sequence[tuple[str, int]]) -> list[Update]:
    """For each log and revision: the later rows, and who is present on the other servers."""
    found = connection.execute(_UPDATES, {"server_id": server_id, "since": orjson.dumps(since).decode()})
    return [Update(rows, frozenset(player_ids)) for rows, player_ids in found]


def notify_others(connection: Connection, server_id: str, log_ids: list[str]) -> None:
    """Each other server is told of its own logs. With nobody to tell, NOTIFY's global lock is not taken."""
    for start in range(0, len(log_ids), LOGS_A_NOTICE):
        some = " ".join(log_ids[start : start + LOGS_A_NOTICE])
        connection.execute(_NOTIFY, {"server_id": server_id, "log_ids": some})
