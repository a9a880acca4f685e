"""Folds one player into another. docs/reviewing.md says what happens where both did the same thing."""

import asyncio
from functools import partial
from typing import Any

from sqlalchemy import Connection, Table, delete, exists, select, update

from euchre_web.contests.events import commands
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.groups import commands as group_commands
from euchre_web.groups.registry import GroupRegistry
from euchre_web.people.skill import recount_skill
from euchre_web.store import schema
from euchre_web.store.aliases import merge_aliases
from euchre_web.store.index import tables_of_player
from euchre_web.store.jobs import add_missing_reviews
from euchre_web.store.players import delete_player, read_settings
from euchre_web.store.schema import challenges, game_players, games, players, puzzle_tries, tries
from euchre_web.store.skill import lock_player
from euchre_web.store.tries import drop_try
from euchre_web.tables import seating
from euchre_web.tables.hub import Hub
from euchre_web.tables.sweeping import LOGS_AT_ONCE

# The rest of the tables with a `player_id` end with the player, or are made again.
_MOVED = (
    schema.credentials,
    schema.members,
    schema.event_members,
    schema.group_members,
    schema.game_players,
    schema.shares,
    schema.challenges,
    schema.tries,
    schema.seen_games,
    schema.puzzle_tries,
    schema.own_puzzles,
)


async def merge(hub: Hub, events: EventRegistry, groups: GroupRegistry, old_id: str, new_id: str) -> None:
    """Can be run again if it is cut short: the old player's browsers change hands last."""
    database = hub.services.database
    for group in await groups.all_of(old_id):
        await group.change(partial(group_commands.merge_players, old_id=old_id, new_id=new_id))
    for live in await events.all_of(old_id):
        await live.change(partial(commands.merge_players, old_id=old_id, new_id=new_id))
    # A page that is open loses its seat until the end, so its table goes last.
    table_ids = sorted(await database.read(tables_of_player, old_id), key=hub.rooms.__contains__)
    rename = partial(seating.merge_players, old_id=old_id, new_id=new_id)
    for start in range(0, len(table_ids), LOGS_AT_ONCE):
        await asyncio.gather(
            *(hub.change_if_there(each, rename) for each in table_ids[start : start + LOGS_AT_ONCE])
        )
    await database.write(_merge_rows, old_id, new_id)


def _merge_rows(connection: Connection, old_id: str, new_id: str) -> None:
    if not all([lock_player(connection, each) for each in sorted((old_id, new_id))]):  # noqa: C419
        return
    merge_aliases(connection, old_id, new_id)
    _keep_first_tries(connection, (old_id, new_id))
    # Of two rows for one game, the one of whoever played it.
    connection.execute(
        delete(game_players).where(
            game_players.c.player_id == new_id,
            ~game_players.c.took_part,
            game_players.c.game_id.in_(
                select(game_players.c.game_id).where(game_players.c.player_id == old_id)
            ),
        )
    )
    for table in _MOVED:
        _move_rows(connection, table, old_id, new_id)
    _number_puzzle_tries(connection, new_id)
    _merge_profiles(connection, old_id, new_id)
    delete_player(connection, old_id)
    recount_skill(connection, new_id)
    add_missing_reviews(connection, new_id)


def _move_rows(connection: Connection, table: Table, old_id: str, new_id: str) -> None:
    """Where both have the same row, the old player's is left to be deleted."""
    moving, twin = update(table).where(table.c.player_id == old_id), table.alias()
    if table.c.player_id.primary_key:
        same = (twin.c[key.name] == key for key in table.primary_key if key.name != "player_id")
        moving = moving.where(~exists().where(twin.c.player_id == new_id, *same).correlate(table))
    connection.execute(moving.values(player_id=new_id))


def _keep_first_tries(connection: Connection, both: tuple[str, str]) -> None:
    """Only the first sight of a contest's deals is ranked. A challenger saw theirs first."""
    codes = connection.scalars(select(challenges.c.code).where(challenges.c.player_id.in_(both)))
    seen = {f"challenge/{code}" for code in codes}
    made = select(tries).where(tries.c.player_id.in_(both), tries.c.game_id == games.c.id)
    for row in connection.execute(made.order_by(games.c.started_at)).all():
        if row.contest in seen:
            drop_try(connection, row.player_id, row.contest)
        seen.add(row.contest)


def _number_puzzle_tries(connection: Connection, player_id: str) -> None:
    """In the order made, so the puzzle rating goes on from the latest."""
    mine = puzzle_tries.c.player_id == player_id
    made = connection.scalars(select(puzzle_tries.c.puzzle_id).where(mine).order_by(puzzle_tries.c.at)).all()
    for number, puzzle_id in enumerate(made, 1):
        connection.execute(
            update(puzzle_tries).where(mine, puzzle_tries.c.puzzle_id == puzzle_id).values(number=number)
        )


def _merge_profiles(connection: Connection, old_id: str, new_id: str) -> None:
    old, new = (
        connection.execute(select(players).where(players.c.id == each)).one() for each in (old_id, new_id)
    )
    profile = {
        "name": new.name or old.name,
        "face": old.face if new.face is None else new.face,
        "settings": _united(read_settings(connection, old_id), read_settings(connection, new_id)),
    }
    connection.execute(update(players).where(players.c.id == new_id).values(profile))


def _united(old: Any, new: Any) -> Any:
    """So lessons finished by either are finished. Where the two disagree, `new` holds."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _united(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return new + [each for each in old if each not in new]
    return new
