"""Puts the site together."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from euchre_web import bots
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.engine.shuffle import next_deal
from euchre_web.groups.registry import GroupRegistry
from euchre_web.jobs.workers import Workers
from euchre_web.people.devices import OpenSockets
from euchre_web.people.reviews import Reviews
from euchre_web.store.database import Database
from euchre_web.store.log import LogWriter
from euchre_web.store.peers import Peers
from euchre_web.store.stored_log import Logs
from euchre_web.supervisor import Supervisor
from euchre_web.tables.attendance import Timing
from euchre_web.tables.bot_players import BotPlayers
from euchre_web.tables.draft import Deals
from euchre_web.tables.hub import Hub
from euchre_web.tables.indexing import index_old_tables
from euchre_web.tables.room import Services
from euchre_web.tables.sweeping import keep_sweeping
from euchre_web.web.rendering.pages import Pages
from euchre_web.web.requests.refusals import EXPLAINED, explain
from euchre_web.web.routes import (
    analysis,
    challenges,
    chart,
    daily,
    event_paper,
    events,
    groups,
    health,
    history,
    invitations,
    learn,
    pages,
    personal_data,
    puzzles,
    records,
    sign_in,
    skill,
    tables,
)
from euchre_web.web.routes.games import own_games, viewer
from euchre_web.web.routes.socket import connection
from euchre_web.web.serving.access import Access
from euchre_web.web.serving.guard import Guard
from euchre_web.web.serving.limits import Limits
from euchre_web.web.serving.mount import Mount
from euchre_web.web.serving.network import lan_url
from euchre_web.web.serving.tunnel import Tunnel
from euchre_web.web.settings import Settings
from euchre_web.web.site import Site

SEARCH_NICENESS = 5
REVIEW_NICENESS = 10
READER_IDLE_SECONDS = 20
MOST_SEARCH_WORKERS = 4
_PLAYING = (connection, health, tables, invitations, pages)
_CONTESTS = (daily, challenges, events, event_paper, groups)
_LOOKING_BACK = (records, viewer, own_games, history, personal_data, sign_in, learn)
_PRACTISING = (analysis, chart, puzzles, skill)


def create_app(settings: Settings, deals: Deals = next_deal) -> FastAPI:
    """Opens the database, or raises `StorageError` or `CannotListen`. Only tests pass `deals`."""
    site = _open_site(settings, deals)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(site.database):
            _start_background_work(site)
            try:
                yield
            finally:
                await site.supervisor.stop()

    app = FastAPI(lifespan=lifespan, openapi_url=None, exception_handlers=dict.fromkeys(EXPLAINED, explain))
    app.state.site = site
    for family in (*_PLAYING, *_CONTESTS, *_LOOKING_BACK, *_PRACTISING):
        app.include_router(family.router)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, settings=settings)
    app.add_middleware(Access)
    app.add_middleware(Mount, base_path=settings.base_path)
    return app


def _start_background_work(site: Site) -> None:
    settings, start, logs = site.settings, site.supervisor.start, site.hub.services.logs
    start("table clocks", site.hub.keep_time)
    start("events", site.events.run)
    start("news from other servers", logs.follow_peers)
    eager = settings.background_reviews and bots.can_search()
    start("stored jobs", partial(site.reviews.queue.run, in_background=eager))
    if settings.warm_up and bots.can_search():
        site.search.start_after = site.reviewers.start_after = start("compiling", site.search.prepare_aside)
    if bots.can_search():
        start("compiling", site.hub.prepare_for_a_crowd)
    if site.database.is_shared:
        start("ended devices", partial(site.sockets.keep_checking, settings.lease_seconds / 4))
    if site.tunnel:
        site.tunnel.listeners.append(lambda url: site.hub.tell_all({"type": "site", "url": url}))
        start("tunnel", site.tunnel.keep_open)
    if settings.retention_days:
        start("retention", partial(keep_sweeping, logs, settings.retention_days))


def _open_site(settings: Settings, deals: Deals) -> Site:
    tunnel = Tunnel(settings) if settings.share else None
    database, supervisor = Database(settings.database, index_old_tables), Supervisor()
    workers = partial(Workers, supervisor, seconds=settings.job_seconds, megabytes=settings.job_megabytes)
    cores = min(MOST_SEARCH_WORKERS, (os.cpu_count() or 1) // settings.workers or 1)
    search = workers(settings.search_workers or cores, SEARCH_NICENESS, prepare=bots.warm_up)
    own = settings.review_workers
    reviewers = workers(own, REVIEW_NICENESS, prepare=bots.warm_up) if own else search
    readers = workers(own or 1, REVIEW_NICENESS, idle_seconds=READER_IDLE_SECONDS, kept=0)
    reviews = Reviews(database, supervisor, reviewers, settings.lease_seconds)
    timing = Timing(
        cover_away=settings.cover_away_seconds,
        cover_idle=settings.cover_idle_seconds,
        host_away=settings.host_away_seconds,
        unload=settings.unload_seconds,
    )
    logs = Logs(database, LogWriter(database), _peers_on(database, settings), supervisor)
    hub = Hub(Services(logs, BotPlayers(search), deals, timing), lists_tables=settings.open_tables)
    return Site(
        settings,
        database,
        supervisor,
        hub,
        Limits(settings),
        Pages(settings),
        search,
        reviewers,
        readers,
        reviews,
        EventRegistry(hub),
        GroupRegistry(logs),
        OpenSockets(database),
        tunnel,
        lan_url(settings),
    )


def _peers_on(database: Database, settings: Settings) -> Peers:
    if not database.is_shared:
        return Peers(database)
    # Its driver is an extra.
    from euchre_web.store.postgres_peers import PostgresPeers

    return PostgresPeers(database, settings.lease_seconds)
