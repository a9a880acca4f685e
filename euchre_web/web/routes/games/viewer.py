"""The viewer's pages, and the routes that every game in it has, wherever the game comes from."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.sse import EventSourceResponse
from starlette.requests import HTTPConnection

from euchre_web.store.index import is_seated
from euchre_web.store.shares import code_of_share
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests.streams import stream_to
from euchre_web.web.routes.games.frames import replay_of
from euchre_web.web.routes.games.reviewing import Reviewing
from euchre_web.web.routes.games.subjects import (
    OwnGame,
    SharedGame,
    Subject,
    own_subject,
    recognise_reader,
    shared_subject,
)
from euchre_web.web.routes.games.uploads import uploaded_subject
from euchre_web.web.site import ThisSite

router = APIRouter()


@router.get("/games/{game_id}")
async def own_page(game_id: str, request: Request, site: ThisSite, subject: OwnGame) -> Response:
    assert subject.owner and subject.table
    seated = await site.database.read(is_seated, subject.table.id, subject.owner.player_id)
    code = await site.database.read(code_of_share, subject.owner)
    data = {
        "source": "own",
        "api": f"/api/games/{game_id}",
        "game_id": game_id,
        "table_url": f"{site.settings.base_path}/tables/{subject.table.id}" if seated else None,
        "contest": subject.table.contest,
        "can_challenge": subject.table.can_challenge,
        "share_url": code and site.link(request, f"/shared/{code}"),
    }
    return site.pages.render(request, "game.html", data=data)


@router.get("/shared/{code}")
async def shared_page(code: str, request: Request, site: ThisSite, subject: SharedGame) -> Response:
    page = site.pages.render(request, "game.html", data={"source": "shared", "api": f"/api/shared/{code}"})
    await recognise_reader(request, page, site, subject)
    return page


@router.get("/upload")
async def upload_page(request: Request, site: ThisSite) -> Response:
    data = {"source": "upload", "api": "/api/upload", "most_bytes": site.settings.max_upload_bytes}
    return site.pages.render(request, "game.html", data=data)


def _add_routes(prefix: str, method: str, find: Callable[..., object]) -> None:
    found = Depends(find)

    @router.api_route(f"{prefix}/replay", methods=[method])
    async def replay(subject: Annotated[Subject, found]) -> Response:
        frames = await asyncio.to_thread(replay_of, subject.record)
        about = {"seat": subject.seat, **subject.about}
        return Response(orjson.dumps(about | frames), headers=PRIVATE, media_type="application/json")

    async def begin_review(
        connection: HTTPConnection, site: ThisSite, subject: Annotated[Subject, found]
    ) -> Reviewing:
        return await Reviewing.begin(connection, site, subject)

    begun = Depends(begin_review)

    @router.websocket(f"{prefix}/review/ws")
    async def review_socket(
        socket: WebSocket, site: ThisSite, reviewing: Annotated[Reviewing, begun]
    ) -> None:
        await stream_to(socket, site, reviewing.messages())

    @router.api_route(f"{prefix}/review", methods=[method], response_class=EventSourceResponse)
    async def review(reviewing: Annotated[Reviewing, begun]) -> AsyncIterator[dict[str, Any]]:
        async with aclosing(reviewing.messages()) as messages:
            async for message in messages:
                yield message


_add_routes("/api/games/{game_id}", "GET", own_subject)
_add_routes("/api/shared/{code}", "GET", shared_subject)
_add_routes("/api/upload", "POST", uploaded_subject)
