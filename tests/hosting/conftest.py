from contextlib import closing

import pytest

from tests.hosting.programs import Postgres


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["database_url", "postgres_url"], ids=["sqlite", "postgresql"])
def any_database(request):
    return request.getfixturevalue(request.param)
