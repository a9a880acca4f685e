"""Refuses a score that an organiser types, if the rules cannot give it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from euchre_web.contests.events.event import Points
from euchre_web.engine import Rules
from euchre_web.engine.game import score_label
from euchre_web.refusal import Refusal


def check_hands(rules: Rules, hands: Sequence[Points]) -> None:
    for number, points in enumerate(hands, 1):
        if tuple(points) not in hand_scores(rules):
            raise Refusal(
                "bad_message",
                "Hand {number}: these rules cannot give {score} in one hand.",
                number=number,
                score=score_label(tuple(points)),
            )


def check_score(rules: Rules, score: Points) -> None:
    if score[1] not in _game_scores(rules).get(score[0], ()):
        raise Refusal(
            "bad_message",
            "These rules cannot give {score} in a round. Check both sides' points.",
            score=score_label(tuple(score)),
        )


def hand_scores(rules: Rules) -> set[tuple[int, ...]]:
    loners = range(1 + rules.loners * (1 + rules.defend_alone))
    points = {rules.variant.points_for(rules, tricks, alone)[1] for tricks in range(6) for alone in loners}
    passed = set() if rules.stick_the_dealer else {(0, 0)}
    return {(each, 0) for each in points} | {(0, each) for each in points} | passed


@lru_cache(8)
def _game_scores(rules: Rules) -> dict[int, set[int]]:
    """By the first side's points, those that the second side can have with them."""
    reached = {0: {0}}
    for _ in range(rules.hands or 0):
        before, reached = reached, defaultdict(set)
        for first, second in hand_scores(rules):
            for ours, theirs in before.items():
                reached[ours + first].update(map(second.__add__, theirs))
    return dict(reached)
