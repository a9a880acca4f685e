"""The rules, and the lessons."""

from collections.abc import Callable
from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from euchre_web import coach
from euchre_web.coach.course import QuestionData
from euchre_web.engine import Game
from euchre_web.records import Record
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.routes.games.frames import hand_replay
from euchre_web.web.site import ThisSite

router = APIRouter()


@router.api_route("/learn", methods=["GET", "HEAD"])
async def rules(request: Request, site: ThisSite) -> Response:
    return site.pages.render(request, "learn.html", lessons=_lessons(language_of(request)))


@router.get("/learn/{lesson_id}")
async def lesson(lesson_id: str, request: Request, site: ThisSite) -> Response:
    lessons = _lessons(language_of(request))
    for index, each in enumerate(lessons):
        if each["id"] == lesson_id:
            return site.pages.render(request, "lesson.html", lessons=lessons, index=index, data=each)
    raise HTTPException(404)


@cache
def _lessons(language: str) -> list[dict[str, Any]]:
    translate = translator(language)
    return [
        {
            "id": lesson["id"],
            "title": coach.render(lesson["title"], translate),
            "introduction": coach.render(lesson["introduction"], translate),
            "questions": [
                _question(question, coach.lesson_positions(lesson["id"], index)[-1], translate)
                for index, question in enumerate(lesson["questions"])
            ],
        }
        for lesson in coach.lessons()
    ]


def _question(question: QuestionData, game: Game, translate: Callable[[str], str]) -> dict[str, Any]:
    """A right answer comes with the position that follows it."""
    answers = {
        action: {
            **answer,
            "text": coach.render(answer["text"], translate),
            "position": _frame(game.act(action)) if answer["right"] else None,
        }
        for action, answer in question["answers"].items()
    }
    prompt = coach.render(question["prompt"], translate)
    return {"prompt": prompt, "position": _frame(game), "answers": answers}


def _frame(game: Game) -> object:
    return hand_replay(Record(game), 1)["frames"][-1]
