"""The site as an operating-system process, or as several that share one port."""

import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from logging.config import dictConfig

import uvicorn
from fastapi import FastAPI

from euchre_web.jobs.children import when_parent_ends
from euchre_web.store.database import Database
from euchre_web.store.engines import parse_url, sqlite_path
from euchre_web.store.errors import StorageError
from euchre_web.tables.indexing import index_old_tables
from euchre_web.web.app import create_app
from euchre_web.web.serving.logs import log_config
from euchre_web.web.serving.metrics import serve_metrics
from euchre_web.web.serving.network import CannotListen
from euchre_web.web.serving.server import make_server, uvicorn_options
from euchre_web.web.settings import Settings

logger = logging.getLogger(__name__)
# Moves make many small objects and almost no cycles, so the collector's default pace is wasted.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
_WORKERS_SETTINGS = "EUCHRE_WEB_WORKER_SETTINGS"


def run_site(
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[], None],
    on_tunnel: Callable[[str | None], None],
) -> None:
    """Until a signal stops it. `StorageError` and `CannotListen` come before `on_ready`."""
    dictConfig(log_config(settings))
    # As a container's first process, one with no handler would ignore the signal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if settings.workers == 1:
        app = _open_app(settings)
        if tunnel := app.state.site.tunnel:
            tunnel.listeners.append(on_tunnel)
        run = partial(make_server(app, settings).run, [listener])
    elif sqlite_path(parse_url(settings.database)):
        raise StorageError("several workers need PostgreSQL: add --database postgresql://…")
    else:
        Database(settings.database, index_old_tables).close()
        # uvicorn opens the port again, and its workers take no arguments.
        listener.close()
        os.environ[_WORKERS_SETTINGS] = settings.model_dump_json()
        options = settings.model_dump(include={"host", "port", "workers"}) | uvicorn_options(settings)
        run = partial(uvicorn.run, f"{__name__}:open_worker", factory=True, **options)
    on_ready()
    run()


def _open_app(settings: Settings) -> FastAPI:
    app = create_app(settings)
    serve_metrics(app.state.site)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return app


def open_worker() -> FastAPI:
    """A worker that fails is started again by its parent."""
    settings = Settings.model_validate_json(os.environ[_WORKERS_SETTINGS])
    dictConfig(log_config(settings))
    when_parent_ends(partial(os.kill, os.getpid(), signal.SIGTERM))
    try:
        return _open_app(settings)
    except (StorageError, CannotListen) as error:
        logger.error("a worker could not start: %s", error)
        sys.exit(1)
