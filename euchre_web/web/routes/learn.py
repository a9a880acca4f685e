"""The guided first hand, the lessons and the rules."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response

from euchre_web.coach.course import COURSE, answers_to, first_hand
from euchre_web.coach.course.lesson import Lesson, Question
from euchre_web.engine import Game
from euchre_web.records import Record
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.routes.games.frames import hand_replay
from euchre_web.web.site import ThisSite
from euchre_web.words import render

router = APIRouter()


@router.api_route("/learn", methods=["GET", "HEAD"])
async def contents(request: Request, site: ThisSite) -> Response:
    return site.pages.render(request, "learn.html", lessons=COURSE)


@router.get("/rules")
async def rules(request: Request, site: ThisSite, game: Literal["euchre", "bid"] = "euchre") -> Response:
    return site.pages.render(request, "rules.html", game=game)


@router.get("/first-hand")
async def guided_hand(request: Request, site: ThisSite) -> Response:
    data = _lesson(first_hand.LESSON.id, language_of(request))
    return site.pages.render(request, "lesson.html", lessons=COURSE, index=None, data=data)


@router.get("/learn/{lesson_id}")
async def lesson(lesson_id: str, request: Request, site: ThisSite) -> Response:
    for index, each in enumerate(COURSE):
        if each.id == lesson_id:
            data = _lesson(lesson_id, language_of(request))
            return site.pages.render(request, "lesson.html", lessons=COURSE, index=index, data=data)
    raise HTTPException(404)


@cache
def _lesson(lesson_id: str, language: str) -> dict[str, Any]:
    lesson: Lesson = next(each for each in (first_hand.LESSON, *COURSE) if each.id == lesson_id)
    translate = translator(language)
    return {
        "id": lesson.id,
        "title": translate(lesson.title),
        "introduction": translate(lesson.introduction),
        "questions": [_question(question, translate) for question in lesson.questions],
    }


def _question(question: Question, translate: Callable[[str], str]) -> dict[str, Any]:
    """A right answer comes with the positions that follow it."""
    game = question.positions()[-1]

    def after(action: str) -> list[dict[str, Any]]:
        return [
            _frame(each, question) for each in accumulate(question.then, Game.act, initial=game.act(action))
        ]

    answers = {
        action: {
            **answer,
            "text": render(answer["text"], translate),
            "positions": after(action) if answer["right"] else [],
        }
        for action, answer in answers_to(question).items()
    }
    return {
        "idea": question.idea and translate(question.idea),
        "prompt": translate(question.prompt),
        "why": translate(question.why),
        "position": _frame(game, question),
        "answers": answers,
    }


def _frame(game: Game, question: Question) -> dict[str, Any]:
    frame: dict[str, Any] = hand_replay(Record(game), 1)["frames"][-1]
    # A newcomer meets the bidding last.
    return frame | {"up_card_fate": None} if question.idea and game.hand.played else frame
