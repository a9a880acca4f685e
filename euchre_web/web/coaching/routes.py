"""All of this package's routes."""

from fastapi import APIRouter

from euchre_web.web.coaching import history, learn, moving, own_games, personal_data, viewer

router = APIRouter()
for part in (viewer, own_games, history, personal_data, moving, learn):
    router.include_router(part.router)
