"""Hints, reviews, statistics and lessons. Arguments and results pickle, for a worker process."""

from euchre_web.coach.course import lesson_positions, lessons
from euchre_web.coach.game_statistics import statistics
from euchre_web.coach.hints import hint
from euchre_web.coach.report import advice, annotate
from euchre_web.coach.reviews import combine, model_name, review, review_hand
from euchre_web.coach.text import action_text, render

__all__ = [
    "action_text",
    "advice",
    "annotate",
    "combine",
    "hint",
    "lesson_positions",
    "lessons",
    "model_name",
    "render",
    "review",
    "review_hand",
    "statistics",
]
