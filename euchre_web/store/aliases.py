"""A person who was two players, or whose seat was handed to their new browser, is in a log under both ids."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select

from euchre_web.store.batches import BatchInsert
from euchre_web.store.jobs import add_jobs, review_key
from euchre_web.store.schema import aliases, event_members, game_players, games, group_members, members

_ALIASES, _MEMBERS, _GAME_PLAYERS = map(BatchInsert, (aliases, members, game_players))
_COPIED = ("game_id", "seat", "statistics", "review", "took_part", "accuracy")


def add_alias(connection: Connection, player_id: str, earlier_id: str, log_ids: Collection[str]) -> None:
    """In these logs, the player is also whoever `earlier_id` was, and gets their finished games."""
    known = aliases_of(connection, earlier_id, log_ids)
    rows = [
        {"player_id": player_id, "log_id": log_id, "earlier_id": each}
        for log_id in log_ids
        for each in {earlier_id, *known[log_id]} - {player_id}
    ]
    _ALIASES.run(connection, rows)
    theirs = (game_players.c.player_id == earlier_id, game_players.c.game_id == games.c.id)
    finished = (games.c.table_id.in_(log_ids), games.c.finished_at.is_not(None))
    query = select(*game_players.c[_COPIED], games.c.table_id).where(*theirs, *finished, games.c.counts)
    parts = [
        dict(zip((*_COPIED, "table_id"), row, strict=True), player_id=player_id)
        for row in connection.execute(query)
    ]
    _GAME_PLAYERS.run(connection, parts)
    tables = {part["table_id"] for part in parts}
    _MEMBERS.run(
        connection, [{"player_id": player_id, "table_id": each, "shown": "never"} for each in tables]
    )
    # The job finds the review kept, and adds it to the player's skill.
    add_jobs(connection, [review_key(player_id, p["game_id"]) for p in parts if p["took_part"]])


def merge_aliases(connection: Connection, old_id: str, new_id: str) -> None:
    """The new player is whoever the old one was, in every log."""
    known = aliases_of(connection, old_id)
    for prefix, column in (
        ("", members.c.table_id),
        ("events/", event_members.c.event_id),
        ("groups/", group_members.c.group_id),
    ):
        for id_ in connection.scalars(select(column).where(column.table.c.player_id == old_id)):
            known[prefix + id_].append(old_id)
    rows = [(log_id, each) for log_id, earlier in known.items() for each in earlier if each != new_id]
    _ALIASES.run(
        connection, [{"player_id": new_id, "log_id": log_id, "earlier_id": each} for log_id, each in rows]
    )


def aliases_of(
    connection: Connection, player_id: str, log_ids: Collection[str] | None = None
) -> defaultdict[str, list[str]]:
    """By log, the player's earlier ids."""
    query = select(aliases.c.log_id, aliases.c.earlier_id).where(aliases.c.player_id == player_id)
    found = defaultdict(list)
    for log_id, earlier_id in connection.execute(
        query if log_ids is None else query.where(aliases.c.log_id.in_(log_ids))
    ):
        found[log_id].append(earlier_id)
    return found
