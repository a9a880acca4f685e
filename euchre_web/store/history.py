"""A player's games, and the statistics and reviews that are kept for them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update

from euchre_web.store.schema import game_players, games, members, players, shares


class PastGame(NamedTuple):
    id: str
    table_id: str
    format: str
    counts: bool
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

    @property
    def is_history(self) -> bool:
        return self.counts and self.took_part


def games_of_player(connection: Connection, player_id: str) -> list[PastGame]:
    """The oldest first."""
    shared = select(shares.c.code).where(shares.c.player_id == player_id, shares.c.game_id == games.c.id)
    seated = select(members).where(
        members.c.player_id == player_id, members.c.table_id == games.c.table_id, members.c.seat.is_not(None)
    )
    query = (
        select(
            *games.c["id", "table_id", "format", "counts", "numbers", "started_at", "finished_at", "undone"]
        )
        .add_columns(*game_players.c["seat", "took_part", "statistics", "accuracy"])
        .add_columns(game_players.c.review.is_not(None), shared.exists(), seated.exists())
        .join(game_players, game_players.c.game_id == games.c.id)
        .where(game_players.c.player_id == player_id)
        .order_by(games.c.started_at, games.c.id)
    )
    return [PastGame(*row) for row in connection.execute(query)]


def company_of_player(connection: Connection, player_id: str) -> dict[str, dict[int, str | None]]:
    """By game, the present names of the people in the other seats. It has an entry for any game."""
    mine, theirs = game_players.alias(), game_players.alias()
    query = (
        select(theirs.c.game_id, theirs.c.seat, players.c.name)
        .join(mine, (mine.c.game_id == theirs.c.game_id) & (mine.c.seat != theirs.c.seat))
        .join(players, players.c.id == theirs.c.player_id)
        .where(mine.c.player_id == player_id)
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
