"""The puzzles that come with the program, and which of them suits a player next."""

import hashlib
import json
import random
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from euchre_web.coach.puzzles.puzzle import Puzzle, Wish

# What `euchre-web mine` prints.
PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")
# The next puzzle is one of this many that are nearest the player's rating.
_NEAREST = 12


@cache
def shipped() -> dict[str, Puzzle]:
    """By an id made from the position, so that a puzzle keeps its rating if the file is made again."""
    puzzles = map(json.loads, PUZZLE_FILE.read_bytes().splitlines())
    return {hashlib.sha256(json.dumps(each["position"]).encode()).hexdigest()[:12]: each for each in puzzles}


def pick(
    rating: float, ratings: Mapping[str, float], tried: Sequence[str], wish: Wish, rng: random.Random
) -> str:
    """`ratings` are those of the puzzles that have been tried here. `tried` is the player's, oldest first."""
    puzzles, done = shipped(), set(tried)
    recent = [puzzles[id_] for id_ in tried[-2:] if id_ in puzzles]
    pool = [id_ for id_ in puzzles if Wish(wish.theme).is_met_by(puzzles[id_])]
    # Each wish gives way if nothing is left that meets it.
    pool = [id_ for id_ in pool if wish.is_met_by(puzzles[id_])] or pool
    fresh = [id_ for id_ in pool if id_ not in done]
    if not fresh:
        return random.choice(pool)
    if recent and recent[-1]["obvious"]:
        fresh = [id_ for id_ in fresh if not puzzles[id_]["obvious"]] or fresh
    themes = {each["theme"] for each in recent}
    fresh = [id_ for id_ in fresh if puzzles[id_]["theme"] not in themes] or fresh
    fresh.sort(key=lambda id_: abs(ratings.get(id_, puzzles[id_]["rating"]) - rating))
    return rng.choice(fresh[:_NEAREST])
