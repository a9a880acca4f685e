"""Who has a socket to which table on which server, in PostgreSQL. Leases go by the database's clock."""

from collections.abc import Collection, Mapping

from sqlalchemy import ARRAY, Connection, Double, Text, any_, cast, delete, func, insert, select, update

from euchre_web.store.schema import log, presence, servers

# A notice holds under 8,000 bytes.
TABLES_A_NOTICE = 400
_NOW = cast(func.extract("epoch", func.now()), Double)


def channel_of(server_id: str) -> str:
    return f"euchre_{server_id}"


def renew_lease(connection: Connection, server_id: str, seconds: float) -> bool:
    """False if the lease is new, so that none of the server's presence is stored."""
    lease = update(servers).where(servers.c.id == server_id).values(expires_at=_NOW + seconds)
    if connection.execute(lease).rowcount:
        return True
    connection.execute(insert(servers).values(id=server_id, expires_at=_NOW + seconds))
    return False


def end_leases(connection: Connection, server_id: str | None = None) -> set[str]:
    """Ends this server's lease, or else those that have run out. Gives the tables that lost someone."""
    over = servers.c.id == server_id if server_id else servers.c.expires_at < _NOW
    ended = connection.scalars(delete(servers).where(over).returning(servers.c.id)).all()
    if not ended:
        return set()
    rows = delete(presence).where(presence.c.server_id.in_(ended))
    return set(connection.scalars(rows.returning(presence.c.table_id)))


def write_presence(connection: Connection, server_id: str, present: Mapping[str, Collection[str]]) -> None:
    if present:
        mine = delete(presence).where(presence.c.server_id == server_id)
        connection.execute(mine.where(presence.c.table_id == any_(cast(list(present), ARRAY(Text)))))
    rows = [
        {"table_id": table_id, "server_id": server_id, "player_id": player_id}
        for table_id, player_ids in present.items()
        for player_id in player_ids
    ]
    if rows:
        connection.execute(insert(presence), rows)


def read_presence(connection: Connection, table_ids: list[str], not_on: str) -> dict[str, set[str]]:
    query = (
        select(presence.c.table_id, presence.c.player_id)
        .join(servers, servers.c.id == presence.c.server_id)
        .where(presence.c.table_id == any_(cast(table_ids, ARRAY(Text))))
        .where(servers.c.id != not_on, servers.c.expires_at >= _NOW)
    )
    present: dict[str, set[str]] = {}
    for table_id, player_id in connection.execute(query):
        present.setdefault(table_id, set()).add(player_id)
    return present


def read_revisions(connection: Connection, table_ids: list[str]) -> dict[str, int]:
    wanted = func.unnest(cast(table_ids, ARRAY(Text))).column_valued("id", Text)
    latest = select(func.coalesce(func.max(log.c.revision), 0)).where(log.c.table_id == wanted)
    return dict(connection.execute(select(wanted, latest.scalar_subquery())).all())


def notify_others(connection: Connection, server_id: str, table_ids: list[str]) -> None:
    """Each other server is told of its own tables. With nobody to tell, NOTIFY's global lock is not taken."""
    tables = func.string_agg(presence.c.table_id.distinct(), " ")
    for start in range(0, len(table_ids), TABLES_A_NOTICE):
        some = cast(table_ids[start : start + TABLES_A_NOTICE], ARRAY(Text))
        connection.execute(
            select(func.pg_notify(channel_of("") + presence.c.server_id, tables))
            .where(presence.c.table_id == any_(some), presence.c.server_id != server_id)
            .group_by(presence.c.server_id)
        )
