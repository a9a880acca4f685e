import pytest

from tests.browser.visiting import open_as
from tests.coached import coached  # noqa: F401


@pytest.fixture
def visit_as(visit, coached):  # noqa: F811
    """Opens a path in a browser that has this person's cookie."""

    def open_page(person, path, *options):
        page = visit(coached, *options)
        return open_as(page, person, path)

    return open_page
