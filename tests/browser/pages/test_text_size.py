"""One size of text for every page, and every page readable at twice the usual one."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_readable
from tests.browser.chromium import PHONE
from tests.clients import Person
from tests.coached import blundered_game, unfinished_game
from tests.groups.family import Family

ROOT_SIZE = "getComputedStyle(document.documentElement).fontSize"


def test_a_size_holds_on_every_page_and_builds_on_the_browsers_own(visit, coached):
    page = visit(coached)
    browser = page.context.new_cdp_session(page)
    browser.send("Page.enable")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 20}})
    page.goto("/")
    assert page.evaluate(ROOT_SIZE) == "20px"
    page.select_option(".text-size select", "150")
    page.route("**/preferences.js", lambda route: route.abort())
    page.goto("/learn")
    assert page.evaluate(ROOT_SIZE) == "30px"


def test_someone_who_chose_large_cards_has_large_text(visit, coached):
    page = visit(coached, largeCards=True)
    page.goto("/")
    expect(page.locator(".text-size select")).to_have_value("125")
    expect(page.locator("html")).to_have_attribute("data-large-cards", "")


@pytest.fixture(scope="module")
def regular(coached):
    """Someone with something on every page, and those pages with their dialogs."""
    family = Family(coached.url, 1, title="Sunday at Grandmother's", call_url="https://meet.example.org/a")
    ann, friend = family.people[0], family.arrive("Christopher")
    family.play(ann, friend)
    blundered_game(coached, unfinished_game(coached, ann))
    host, other = Person(coached.url, "Bartholomew"), Family(coached.url, 1)
    move = host.create()["invite_url"], host.http.post("/api/me/move").json()["url"]
    own = ["/", "/history", "/me", "/sign-in", "/groups/new", f"/groups/{family.id}", "/nowhere"]
    own += ["/learn", "/rules", "/rules?game=bid"]
    return ann, [*own, *move, f"/join/{other.code}"]


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_every_page_is_readable_on_a_phone(visit_as, regular, language):
    person, paths = regular
    page = visit_as(person, "/healthz", PHONE, language)
    for path in paths:
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
        assert_readable(page)
        for dialog in page.query_selector_all("dialog"):
            dialog.evaluate("(dialog) => dialog.showModal()")
            assert_readable(page)
            dialog.evaluate("(dialog) => dialog.remove()")
