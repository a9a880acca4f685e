"""Each player's running totals of skill."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from euchre_web.store.schema import game_players, games, players, skills


def lock_player(connection: Connection, player_id: str) -> bool:
    """Until the transaction ends, so that two servers take turns. False if the player is deleted."""
    return bool(connection.scalar(select(players.c.id).where(players.c.id == player_id).with_for_update()))


def mark_counted(connection: Connection, player_id: str, game_id: str) -> float | None:
    """When the game ended. None if it is in the totals already, or is gone."""
    row = (game_players.c.player_id == player_id, game_players.c.game_id == game_id)
    if not connection.execute(
        update(game_players).where(*row, game_players.c.counted.is_(None)).values(counted=True)
    ).rowcount:
        return None
    ended: float | None = connection.scalar(select(games.c.finished_at).where(games.c.id == game_id))
    return ended


def count_counted(connection: Connection, player_id: str) -> int:
    """The player's games whose reviews have been added up, whether or not they were rated."""
    counted = (game_players.c.player_id == player_id, game_players.c.counted.is_not(None))
    return connection.scalar(select(func.count()).where(*counted)) or 0


def counted_reviews(connection: Connection, player_id: str) -> Iterable[Row[str, Any, float]]:
    counted = (game_players.c.player_id == player_id, game_players.c.counted.is_not(None))
    query = select(games.c.id, game_players.c.review, games.c.finished_at).where(
        *counted, game_players.c.game_id == games.c.id
    )
    return connection.execute(query.order_by(games.c.finished_at))


def read_totals(connection: Connection, player_id: str) -> Any:
    return connection.scalar(select(skills.c.totals).where(skills.c.player_id == player_id))


def keep_totals(connection: Connection, player_id: str, totals: Mapping[str, Any]) -> None:
    connection.execute(delete(skills).where(skills.c.player_id == player_id))
    connection.execute(insert(skills).values(player_id=player_id, totals=totals))
