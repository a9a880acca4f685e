"""A try is a match between a player and a puzzle, rated by OpenSkill on a scale like Elo's."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

from euchre_web.coach.puzzles.puzzle import USUAL_RATING

# With this `beta`, a lead of 400 is odds of ten to one. `tau` keeps a rating able to move.
_MODEL = BradleyTerryFull(beta=123.0, tau=8.0)
PUZZLE_DOUBT = 200.0


class Rating(NamedTuple):
    rating: float = USUAL_RATING
    doubt: float = 250.0


def after_try(player: Rating, puzzle: Rating, *, solved: bool) -> tuple[Rating, Rating]:
    sides = [[_MODEL.rating(float(each.rating), float(each.doubt))] for each in (player, puzzle)]
    (first,), (second,) = _MODEL.rate(sides, scores=[float(solved), float(not solved)])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)
