"""What a kept review adds to a player: their skill, and their mistakes as puzzles."""

from typing import Any

from sqlalchemy import Connection

from euchre_web.coach import skill
from euchre_web.coach.reviews import Review, from_stored
from euchre_web.people.puzzles import keep_mistakes
from euchre_web.store import puzzles
from euchre_web.store.skill import counted_reviews, keep_totals, lock_player, mark_counted, read_totals


def count_game(connection: Connection, player_id: str, game_id: str, review: Review) -> None:
    """Once, however often the game is reviewed."""
    ended = mark_counted(connection, player_id, game_id)
    if ended is None or not lock_player(connection, player_id):
        return
    totals = totals_of(connection, player_id)
    skill.add_game(totals, review, game_id, ended)
    keep_totals(connection, player_id, totals)
    keep_mistakes(connection, player_id, game_id, review, ended)


def recount_skill(connection: Connection, player_id: str) -> None:
    """From the kept reviews, in the order in which the games ended."""
    totals = skill.no_games()
    for game_id, review, ended in counted_reviews(connection, player_id):
        skill.add_game(totals, from_stored(review), game_id, ended)
    keep_totals(connection, player_id, totals)


def totals_of(connection: Connection, player_id: str) -> skill.Totals:
    return read_totals(connection, player_id) or skill.no_games()


def practice_of(connection: Connection, player_id: str) -> dict[str, Any]:
    """For an export."""
    return {
        "skill": read_totals(connection, player_id),
        "puzzle_tries": [each._asdict() for each in puzzles.tries_of(connection, player_id)],
        "own_puzzles": [each._asdict() for each in puzzles.own_puzzles_of(connection, player_id)],
    }
