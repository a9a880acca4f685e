"""The five lessons, as data for a page."""

from typing import TypedDict

from euchre_web.coach.course import defending, going_alone, left_bower, ordering, second_round
from euchre_web.coach.course.lesson import Question
from euchre_web.engine import EuchreError, Game
from euchre_web.words import Phrase

COURSE = (left_bower.LESSON, ordering.LESSON, second_round.LESSON, going_alone.LESSON, defending.LESSON)
_LESSONS = {lesson.id: lesson for lesson in COURSE}


class Answer(TypedDict):
    right: bool
    legal: bool
    text: Phrase


class QuestionData(TypedDict):
    score: list[int]
    dealer: int
    up_card: str
    cards: list[list[str]]
    actions: list[str]
    prompt: Phrase
    answers: dict[str, Answer]  # every legal action, and every card that a learner might wrongly try


class LessonData(TypedDict):
    id: str
    title: Phrase
    introduction: Phrase
    questions: list[QuestionData]


def lessons() -> list[LessonData]:
    """In the order to take them. The learner has seat 0."""
    return [
        {
            "id": lesson.id,
            "title": Phrase(lesson.title),
            "introduction": Phrase(lesson.introduction),
            "questions": list(map(_data, lesson.questions)),
        }
        for lesson in COURSE
    ]


def lesson_positions(lesson_id: str, question: int) -> list[Game]:
    """The game after the deal and after each scripted action. Questions count from 0."""
    if lesson_id not in _LESSONS or not 0 <= question < len(_LESSONS[lesson_id].questions):
        raise EuchreError("there is no such lesson or question")
    return _LESSONS[lesson_id].questions[question].positions()


def answers_to(question: Question) -> dict[str, Answer]:
    texts = dict.fromkeys(question.right, question.why)
    texts |= {action: why for actions, why in question.wrong.items() for action in actions}
    legal = question.positions()[-1].legal_actions or ()
    return {
        action: {"right": action in question.right, "legal": action in legal, "text": Phrase(why)}
        for action, why in texts.items()
    }


def _data(question: Question) -> QuestionData:
    game, deal = question.positions()[-1], question.deal
    return {
        "score": list(question.score),
        "dealer": deal.dealer,
        "up_card": deal.up_card,
        "cards": [list(filter(None, held)) for held in deal.cards],
        "actions": list(game.hand.actions),
        "prompt": Phrase(question.prompt),
        "answers": answers_to(question),
    }
