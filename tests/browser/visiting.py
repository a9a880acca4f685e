"""Pages opened by people whom a test has made as programs."""

import re

from tests.browser.checks import assert_accessible, assert_fits, assert_nothing_covered, assert_translated
from tests.browser.table_page import double_tap


def open_as(page, person, path):
    """A cookie is the host's, whatever its port, so it also holds through a line."""
    name, value = person.cookie.split("=", 1)
    page.context.add_cookies([{"name": name, "value": value, "url": person.url}])
    page.goto(path)
    return page


def double_tap_on_a_slow_line(page, selector, route):
    """The request is held until both taps are over, and there must be only one."""
    held = []
    page.route(route, lambda each: held.append(each) if each.request.method == "POST" else each.fallback())
    with page.expect_request(route):
        double_tap(page, selector)
    while not held:
        page.wait_for_timeout(20)
    [request] = held
    request.continue_()
    page.unroute(route)


def assert_sound(page):
    """A Chinese page must also have no English left."""
    assert_accessible(page)
    assert_fits(page)
    if page.get_attribute("html", "lang") == "zh-CN":
        assert_translated(page)


def assert_sound_table(page):
    assert_nothing_covered(page)
    assert_sound(page)


def answer_review(page, *answers):
    """Each is called with the socket of one request for a review. Later requests reach the server."""
    waiting = list(answers)
    page.route_web_socket(
        re.compile("/review"),
        lambda socket: waiting.pop(0)(socket) if waiting else socket.connect_to_server(),
    )
