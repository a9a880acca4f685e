import gc
import random
import shutil
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from euchre_web import bots

settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("steady")


def pytest_collection_modifyitems(items):
    """The slowest first, so that no process is left with them at the end."""
    items.sort(
        key=lambda item: (not item.nodeid.startswith("tests/browser/"), item.path.stem != "test_every_state")
    )


@pytest.fixture(scope="session", autouse=True)
def quick_club():
    """It makes the same moves compiled or not, as tests/bots checks."""
    bots.warm_up_club()
    # The collector would go through every library's objects again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def same_cards(request, monkeypatch):
    """A test's in-process servers deal the same games on every run, so that none fails by a rare deal."""
    rng = random.Random(request.node.name)
    monkeypatch.setattr("euchre_web.tables.playing.secrets", SimpleNamespace(token_bytes=rng.randbytes))


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'euchre.db'}"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    from euchre_web.store.database import Database

    path = tmp_path_factory.mktemp("empty") / "euchre.db"
    Database(f"sqlite:///{path}").close()
    return path


@pytest.fixture
def start_server(database_url, empty_database, tmp_path):
    """Starts a server in a thread, with these settings."""
    from tests.servers import ThreadServer

    with ExitStack() as stack:

        def start(**settings):
            # Copying is far quicker than running every migration.
            if "database" not in settings and not (tmp_path / "euchre.db").exists():
                shutil.copy(empty_database, tmp_path)
            server = ThreadServer(settings.pop("database", database_url), **settings)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture(scope="session")
def postgres():
    from tests.hosting.programs import Postgres

    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["database_url", "postgres_url"], ids=["sqlite", "postgresql"])
def any_database(request):
    return request.getfixturevalue(request.param)
