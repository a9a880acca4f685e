"""Pages opened by people whom a test has made as programs."""

from tests.browser.checks import assert_accessible, assert_fits, assert_translated


def open_as(page, person, path):
    """A cookie is the host's, whatever its port, so it also holds through a line."""
    name, value = person.cookie.split("=", 1)
    page.context.add_cookies([{"name": name, "value": value, "url": person.url}])
    page.goto(path)
    return page


def assert_sound(page):
    """A Chinese page must also have no English left."""
    assert_accessible(page)
    assert_fits(page)
    if page.get_attribute("html", "lang") == "zh-CN":
        assert_translated(page)
