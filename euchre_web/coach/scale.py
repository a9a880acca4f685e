"""The scale of skill: from points lost a hand to a rating, and from ratings to a chance of winning.

`benchmarks/skill.py` measures the figures here. Measure them again when the weights or the grading change.
"""

from euchre_web.engine import Rules

CLUB_RATING = 1500
# What a review finds each bot to lose a hand, in points.
LOSSES = {"random": 1.016, "casual": 0.132, "club": 0.005, "expert": 0.003}
# The rating that a point a hand costs.
SLOPE = 1270
# The odds of winning grow tenfold with each such lead in the mean rating of a side.
TENFOLD = 400
# The rules that leave a point, and the choices to be made, much as they are in the standard game.
RATED_RULES = {
    *("target", "hands", "stick_the_dealer", "canadian_loner", "lead_left_of_loner"),
    *("defend_alone", "going_under", "natural_trump"),
}


def is_rated(rules: Rules) -> bool:
    return rules.to_dict().keys() <= RATED_RULES


def rating_of(loss: float) -> float:
    return CLUB_RATING - SLOPE * (loss - LOSSES["club"])


def chance_against_club(rating: float) -> float:
    """Of winning a standard game with `club` as partner and as both opponents."""
    return 1 / (1 + float(10 ** ((CLUB_RATING - rating) / 2 / TENFOLD)))
