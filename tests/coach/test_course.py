import json

import pytest

from euchre_web import bots, coach
from euchre_web.engine import EuchreError, seat_view

QUESTIONS = [
    pytest.param(coach.lesson_positions(lesson["id"], n)[-1], question["answers"], id=f"{lesson['id']}-{n}")
    for lesson in coach.lessons()
    for n, question in enumerate(lesson["questions"])
]


def test_there_are_five_lessons_as_plain_data():
    lessons = coach.lessons()
    assert len(lessons) == 5
    assert json.loads(json.dumps(lessons)) == lessons


@pytest.mark.parametrize(("game", "answers"), QUESTIONS)
def test_everything_that_a_learner_can_try_is_explained(game, answers):
    view = seat_view(game, 0)
    assert view.turn == 0
    assert set(answers) == (
        {f"play {card}" for card in view.cards} if view.phase == "play" else set(view.legal)
    )
    assert {action for action, answer in answers.items() if answer["legal"]} == set(view.legal)


@pytest.mark.parametrize(("game", "answers"), QUESTIONS)
def test_the_expert_agrees(game, answers):
    view = seat_view(game, 0)
    evaluations = [bots.evaluate(view, seed=seed) for seed in range(3)]
    worth = {action: sum(each.values[action] for each in evaluations) / 3 for action in view.legal}
    right = [worth[action] for action, answer in answers.items() if answer["right"]]
    wrong = [worth[action] for action in view.legal if not answers[action]["right"]]
    assert max(right) > max(wrong, default=0), worth
    assert min(right) > max(right) - 0.01, worth


@pytest.mark.parametrize(("lesson", "question"), [("none", 0), ("defending", -1), ("defending", 9)])
def test_a_question_that_does_not_exist_is_refused(lesson, question):
    with pytest.raises(EuchreError, match="no such lesson"):
        coach.lesson_positions(lesson, question)
