"""A player's puzzles: the next one, and what a try changes."""

import random
import secrets
import time
from typing import NamedTuple

from sqlalchemy import Connection

from euchre_web.coach.puzzles.puzzle import Puzzle, Wish
from euchre_web.coach.puzzles.ratings import PUZZLE_DOUBT, Rating, after_try
from euchre_web.coach.puzzles.shipped import pick, shipped
from euchre_web.coach.reviews import Review
from euchre_web.refusal import Refusal
from euchre_web.store import puzzles
from euchre_web.store.puzzles import OwnPuzzle, Try
from euchre_web.store.skill import lock_player

# A mistake comes back after this long, and again if it is missed.
RETURN_SECONDS = 3 * 24 * 3600
MISTAKES_A_GAME, MISTAKES_KEPT = 2, 60


class Posed(NamedTuple):
    id: str
    puzzle: Puzzle
    own: OwnPuzzle | None = None


def keep_mistakes(connection: Connection, player_id: str, game_id: str, review: Review, ended: float) -> None:
    mistakes = sorted(
        (each for each in review["decisions"] if each["puzzle"]), key=lambda each: -each["cost"]
    )
    added = [
        OwnPuzzle(
            secrets.token_hex(8),
            game_id,
            each["hand"],
            each["index"],
            each["puzzle"],
            ended,
            ended + RETURN_SECONDS,
        )
        for each in mistakes[:MISTAKES_A_GAME]
    ]
    if added:
        puzzles.add_own_puzzles(connection, player_id, added, MISTAKES_KEPT)


def next_puzzle(connection: Connection, player_id: str, wish: Wish) -> Posed:
    """A mistake that is due, if there is one. `player_id` is empty for a stranger."""
    for own in puzzles.due_puzzles(connection, player_id):
        if wish.is_met_by(own.puzzle):
            return Posed(own.id, own.puzzle, own)
    tries = puzzles.tries_of(connection, player_id)
    rating = tries[-1].rating if tries else Rating().rating
    # Asking again does not pass a hard one by.
    rng = random.Random(f"{player_id} {len(tries)}" if player_id else None)
    id_ = pick(rating, puzzles.ratings_of_puzzles(connection), [each.puzzle_id for each in tries], wish, rng)
    return Posed(id_, shipped()[id_])


def find_puzzle(connection: Connection, player_id: str, puzzle_id: str) -> Posed:
    if puzzle := shipped().get(puzzle_id):
        return Posed(puzzle_id, puzzle)
    # PostgreSQL refuses some text, such as a NUL.
    if puzzle_id.isalnum() and (own := puzzles.find_own_puzzle(connection, player_id, puzzle_id)):
        return Posed(puzzle_id, own.puzzle, own)
    raise Refusal("not_found", "There is no puzzle at this address.")


def rating_of(connection: Connection, player_id: str) -> Rating:
    latest = puzzles.latest_try(connection, player_id)
    return Rating(latest.rating, latest.doubt) if latest else Rating()


def try_puzzle(
    connection: Connection, player_id: str, posed: Posed, action: str
) -> tuple[Rating, Try | None]:
    """The player's rating now, and their first try. Their own mistakes are not rated."""
    solved = action not in posed.puzzle["costs"]
    if not lock_player(connection, player_id):
        return Rating(), None
    before = rating_of(connection, player_id)
    if posed.own:
        puzzles.postpone(connection, posed.id, None if solved else time.time() + RETURN_SECONDS)
        return before, None
    if first := puzzles.find_try(connection, player_id, posed.id):
        return before, first
    its = Rating(*puzzles.lock_rating(connection, posed.id, posed.puzzle["rating"], PUZZLE_DOUBT))
    after, its = after_try(before, its, solved=solved)
    puzzles.keep_rating(connection, posed.id, *its)
    latest = puzzles.latest_try(connection, player_id)
    number, change = latest.number + 1 if latest else 1, round(after.rating) - round(before.rating)
    first = Try(posed.id, number, action, solved, *after, change, time.time())
    puzzles.add_try(connection, player_id, first)
    return after, first
