import pytest

from tests.coached import coached  # noqa: F401


@pytest.fixture
def visit_as(visit, coached):  # noqa: F811
    """Opens a path in a browser that has this person's cookie."""

    def open_page(person, path, *options):
        page = visit(coached, *options)
        name, value = person.cookie.split("=", 1)
        page.context.add_cookies([{"name": name, "value": value, "url": coached.url}])
        page.goto(path)
        return page

    return open_page
