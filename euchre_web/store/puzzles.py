"""Tries at puzzles, the ratings that they move, and each player's own mistakes to be set again."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import own_puzzles, puzzle_ratings, puzzle_tries

_ADD_RATING = BatchInsert(puzzle_ratings)


class Try(NamedTuple):
    """With the player's rating after it."""

    puzzle_id: str
    number: int
    action: str
    solved: bool
    rating: float
    doubt: float
    change: int
    at: float


class OwnPuzzle(NamedTuple):
    id: str
    game_id: str
    hand: int
    place: int  # the move's index in its hand
    puzzle: Any
    made_at: float
    due_at: float | None  # None once it is solved


def _tries(player_id: str) -> Any:
    return select(*puzzle_tries.c[Try._fields]).where(puzzle_tries.c.player_id == player_id)


def tries_of(connection: Connection, player_id: str) -> list[Try]:
    """The oldest first. There is one at most for each shipped puzzle."""
    return [Try(*row) for row in connection.execute(_tries(player_id).order_by(puzzle_tries.c.number))]


def latest_try(connection: Connection, player_id: str) -> Try | None:
    row = connection.execute(_tries(player_id).order_by(puzzle_tries.c.number.desc()).limit(1)).first()
    return Try(*row) if row else None


def find_try(connection: Connection, player_id: str, puzzle_id: str) -> Try | None:
    row = connection.execute(_tries(player_id).where(puzzle_tries.c.puzzle_id == puzzle_id)).first()
    return Try(*row) if row else None


def add_try(connection: Connection, player_id: str, made: Try) -> None:
    connection.execute(insert(puzzle_tries).values(player_id=player_id, **made._asdict()))


def ratings_of_puzzles(connection: Connection) -> dict[str, float]:
    return dict(connection.execute(select(puzzle_ratings.c.id, puzzle_ratings.c.rating)).all())


def lock_rating(connection: Connection, puzzle_id: str, rating: float, doubt: float) -> tuple[float, float]:
    """The puzzle's rating and doubt, which are these until it has been tried."""
    _ADD_RATING.run(connection, [{"id": puzzle_id, "rating": rating, "doubt": doubt}])
    row = connection.execute(
        select(puzzle_ratings).where(puzzle_ratings.c.id == puzzle_id).with_for_update()
    ).one()
    return row.rating, row.doubt


def keep_rating(connection: Connection, puzzle_id: str, rating: float, doubt: float) -> None:
    connection.execute(
        update(puzzle_ratings).where(puzzle_ratings.c.id == puzzle_id).values(rating=rating, doubt=doubt)
    )


def _own(player_id: str) -> Any:
    return select(*own_puzzles.c[OwnPuzzle._fields]).where(own_puzzles.c.player_id == player_id)


def own_puzzles_of(connection: Connection, player_id: str) -> list[OwnPuzzle]:
    return [OwnPuzzle(*row) for row in connection.execute(_own(player_id).order_by(own_puzzles.c.made_at))]


def find_own_puzzle(connection: Connection, player_id: str, puzzle_id: str) -> OwnPuzzle | None:
    row = connection.execute(_own(player_id).where(own_puzzles.c.id == puzzle_id)).first()
    return OwnPuzzle(*row) if row else None


def due_puzzles(connection: Connection, player_id: str) -> list[OwnPuzzle]:
    due = _own(player_id).where(own_puzzles.c.due_at <= time.time()).order_by(*own_puzzles.c["due_at", "id"])
    return [OwnPuzzle(*row) for row in connection.execute(due)]


def add_own_puzzles(connection: Connection, player_id: str, added: Sequence[OwnPuzzle], kept: int) -> None:
    """Only the latest `kept` of a player's stay."""
    rows: list[Mapping[str, Any]] = [{"player_id": player_id, **each._asdict()} for each in added]
    connection.execute(insert(own_puzzles), rows)
    mine = own_puzzles.c.player_id == player_id
    latest = select(own_puzzles.c.id).where(mine).order_by(own_puzzles.c.made_at.desc()).limit(kept)
    connection.execute(delete(own_puzzles).where(mine, own_puzzles.c.id.not_in(latest)))


def postpone(connection: Connection, puzzle_id: str, due_at: float | None) -> None:
    """Only while it is due, so that a second try changes nothing."""
    is_due = (own_puzzles.c.id == puzzle_id, own_puzzles.c.due_at <= time.time())
    connection.execute(update(own_puzzles).where(*is_due).values(due_at=due_at))
