"""The indexes that find a group, and the running totals of its games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import combinations_with_replacement
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, func, select, true, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import game_players, group_games, group_members, group_totals, groups

GROUP_LOG = "groups/"
GROUPS = BatchInsert(
    groups, "DO UPDATE SET title = excluded.title, code = excluded.code, active_at = excluded.active_at"
)
GROUP_MEMBERS = BatchInsert(group_members, "DO UPDATE SET number = excluded.number")
_GAMES = BatchInsert(group_games)
_COUNTS = ("together", "won", "first_won", "second_won")
_TOTALS = BatchInsert(
    group_totals,
    "DO UPDATE SET " + ", ".join(f"{name} = group_totals.{name} + excluded.{name}" for name in _COUNTS),
)


def group_of_code(connection: Connection, code: str) -> str | None:
    group_id: str | None = connection.scalar(select(groups.c.id).where(groups.c.code == code))
    return group_id


def groups_of_player(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """The latest first. `number` is None in one that the player is no longer in."""
    mine = (group_members.c.player_id == player_id, group_members.c.group_id == groups.c.id)
    query = select(groups.c.id, groups.c.title, group_members.c.number).where(*mine)
    return [dict(row) for row in connection.execute(query.order_by(groups.c.active_at.desc())).mappings()]


def count_game(
    connection: Connection, group_id: str, players: Sequence[str | None], game: Mapping[str, Any]
) -> None:
    """A game at the group's table, with its `players` by seat. It counts if two of them are members."""
    # Holding the group's row, so that no other server renumbers its members meanwhile.
    its = update(groups).where(groups.c.id == group_id)
    if not connection.execute(its.values(active_at=game["finished_at"])).rowcount:
        return
    seated = (
        group_members.c.group_id == group_id,
        group_members.c.player_id.in_(list(filter(None, players))),
    )
    rows = connection.execute(select(*group_members.c["player_id", "number"]).where(*seated))
    known = {row.player_id: row.number for row in rows}
    numbers = [known.get(each or "") for each in players]
    if len(set(numbers) - {None}) > 1:
        zone = ZoneInfo(
            connection.execute(select(groups.c.time_zone).where(groups.c.id == group_id)).scalar_one()
        )
        year = datetime.fromtimestamp(game["finished_at"], zone).year
        row = {**game, "group_id": group_id, "year": year, "numbers": numbers}
        _GAMES.run(connection, [row])
        _add_up(connection, group_id, [row])


def renumber_games(connection: Connection, group_id: str, old: int, new: int) -> None:
    """Two members are one. A game in which both played counts once, from the seat of `new`."""
    its, kept = group_games.c.group_id == group_id, []
    for game in connection.execute(select(group_games).where(its)).mappings().all():
        instead = None if new in game["numbers"] else new
        numbers = [instead if each == old else each for each in game["numbers"]]
        this = group_games.c.game_id == game["game_id"]
        if len(set(numbers) - {None}) < 2:
            connection.execute(delete(group_games).where(this))
            continue
        kept.append({**game, "numbers": numbers})
        if old in game["numbers"]:
            connection.execute(update(group_games).where(this).values(numbers=numbers))
    connection.execute(delete(group_totals).where(group_totals.c.group_id == group_id))
    _add_up(connection, group_id, kept)


def totals_of(
    connection: Connection, group_id: str, year: int | None
) -> dict[tuple[int, int], dict[str, int]]:
    """By pair of members, the lower number first. A member's own games are those together with themselves."""
    pair = group_totals.c["first_number", "second_number"]
    query = (
        select(*pair, *(func.sum(group_totals.c[name]) for name in _COUNTS)).group_by(*pair).order_by(*pair)
    )
    query = query.where(
        group_totals.c.group_id == group_id, true() if year is None else group_totals.c.year == year
    )
    return {(a, b): dict(zip(_COUNTS, sums, strict=True)) for a, b, *sums in connection.execute(query)}


def years_of(connection: Connection, group_id: str) -> list[int]:
    query = select(group_totals.c.year).where(group_totals.c.group_id == group_id).distinct()
    return sorted(connection.scalars(query))


def past_games(
    connection: Connection, group_id: str, player_id: str, before: float | None, limit: int
) -> list[dict[str, Any]]:
    """The latest first. `yours` is whether the player has a review of it."""
    yours = select(game_players).where(
        game_players.c.player_id == player_id, game_players.c.game_id == group_games.c.game_id
    )
    query = select(
        *group_games.c["game_id", "finished_at", "numbers", "sides", "score", "winner"],
        yours.exists().label("yours"),
    )
    query = query.where(
        group_games.c.group_id == group_id, true() if before is None else group_games.c.finished_at < before
    )
    rows = connection.execute(query.order_by(group_games.c.finished_at.desc()).limit(limit))
    return [{str(name): value for name, value in row.items()} for row in rows.mappings()]


def _add_up(connection: Connection, group_id: str, games: Iterable[Mapping[Any, Any]]) -> None:
    totals: defaultdict[tuple[int, int, int], Counter[str]] = defaultdict(Counter)
    for game in games:
        sides = {number: side for number, side in zip(game["numbers"], game["sides"], strict=True) if number}
        for first, second in combinations_with_replacement(sorted(sides), 2):
            counts, winners = (
                totals[game["year"], first, second],
                [sides[each] == game["winner"] for each in (first, second)],
            )
            if sides[first] == sides[second]:
                counts.update(together=1, won=int(winners[0]))
            else:
                counts.update(first_won=int(winners[0]), second_won=int(winners[1]))
    rows = [
        {
            "group_id": group_id,
            "year": year,
            "first_number": first,
            "second_number": second,
            **{name: counts[name] for name in _COUNTS},
        }
        for (year, first, second), counts in sorted(totals.items())
    ]
    _TOTALS.run(connection, rows)
