"""A player's games, and the statistics and reviews that are kept for them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Integer, cast, func, select, true, update

from euchre_web.store.schema import game_players, games, members, players, shares


class PastGame(NamedTuple):
    id: str
    table_id: str
    format: str
    counts: bool
    rules: Mapping[str, Any]
    numbers: Sequence[int | None]
    started_at: float
    finished_at: float | None
    undone: bool | None
    seat: int
    took_part: bool
    statistics: Mapping[str, Any] | None
    accuracy: float | None
    reviewed: bool
    shared: bool
    seated: bool


_IN_HISTORY = games.c.counts & game_players.c.took_part
_SUMMED = ("calls", "made", "euchred", "loners", "lone_marches", "marches", "euchres")


def games_of_player(
    connection: Connection,
    player_id: str,
    *,
    history_only: bool = False,
    latest: int | None = None,
    skip: int = 0,
) -> list[PastGame]:
    """The oldest first: all, or the `latest` few but for the last `skip`."""
    shared = select(shares.c.code).where(shares.c.player_id == player_id, shares.c.game_id == games.c.id)
    seated = select(members).where(
        members.c.player_id == player_id, members.c.table_id == games.c.table_id, members.c.seat.is_not(None)
    )
    query = (
        select(*games.c[PastGame._fields[: PastGame._fields.index("seat")]])
        .add_columns(*game_players.c["seat", "took_part", "statistics", "accuracy"])
        .add_columns(game_players.c.review.is_not(None), shared.exists(), seated.exists())
        .join(game_players, game_players.c.game_id == games.c.id)
        .where(game_players.c.player_id == player_id, _IN_HISTORY if history_only else true())
        .order_by(games.c.started_at.desc(), games.c.id.desc())
    )
    return [PastGame(*row) for row in connection.execute(query.limit(latest).offset(skip))][::-1]


def count_games(connection: Connection, player_id: str, most: int | None = None) -> int:
    mine = (game_players.c.player_id == player_id, game_players.c.game_id == games.c.id, _IN_HISTORY)
    return (
        connection.scalar(
            select(func.count()).select_from(select(games.c.id).where(*mine).limit(most).subquery())
        )
        or 0
    )


def runs_of_games(connection: Connection, player_id: str, most: int) -> list[dict[str, float]]:
    """The player's finished games, in order, in up to `most` runs of about the same length. Each has sums."""
    figures = game_players.c.statistics
    each = (
        select(func.ntile(most).over(order_by=games.c.started_at).label("run"), games.c.started_at)
        .add_columns(game_players.c.accuracy, game_players.c.review.is_not(None).label("reviewed"))
        .add_columns(figures["won"].as_boolean().label("won"))
        .add_columns(*(figures[name].as_integer().label(name) for name in _SUMMED))
        .where(game_players.c.player_id == player_id, game_players.c.game_id == games.c.id)
        .where(_IN_HISTORY, figures.is_not(None))
        .subquery()
    )
    sums = {
        "games": func.count(),
        "first_at": func.min(each.c.started_at),
        "last_at": func.max(each.c.started_at),
        "graded": func.count(each.c.accuracy),
        "accuracy": func.coalesce(func.sum(each.c.accuracy), 0),
        **{name: func.sum(cast(each.c[name], Integer)) for name in ("won", "reviewed", *_SUMMED)},
    }
    query = select(*(total.label(name) for name, total in sums.items())).group_by(each.c.run)
    return [dict(row) for row in connection.execute(query.order_by(each.c.run)).mappings()]


def company_of_player(
    connection: Connection, player_id: str, game_ids: Sequence[str] | None
) -> dict[str, dict[int, str | None]]:
    """By game, the present names of the people in the other seats. It has an entry for any game."""
    mine, theirs = game_players.alias(), game_players.alias()
    query = (
        select(theirs.c.game_id, theirs.c.seat, players.c.name)
        .join(mine, (mine.c.game_id == theirs.c.game_id) & (mine.c.seat != theirs.c.seat))
        .join(players, players.c.id == theirs.c.player_id)
        .where(mine.c.player_id == player_id, true() if game_ids is None else mine.c.game_id.in_(game_ids))
        .order_by(theirs.c.seat, players.c.created_at)
    )
    company: dict[str, dict[int, str | None]] = defaultdict(dict)
    for game_id, seat, name in connection.execute(query):
        company[game_id][seat] = name
    return company


def start_of_game(connection: Connection, game_id: str) -> float | None:
    started_at: float | None = connection.scalar(select(games.c.started_at).where(games.c.id == game_id))
    return started_at


def _row_of(player_id: str, game_id: str) -> ColumnElement[bool]:
    return (game_players.c.player_id == player_id) & (game_players.c.game_id == game_id)


def read_review(connection: Connection, player_id: str, game_id: str) -> Any:
    return connection.scalar(select(game_players.c.review).where(_row_of(player_id, game_id)))


def keep_review(connection: Connection, player_id: str, game_id: str, review: Mapping[str, Any]) -> None:
    row = update(game_players).where(_row_of(player_id, game_id))
    connection.execute(row.values(review=review, accuracy=review["accuracy"]))
