"""Languages, themes and old browsers."""

import pytest
from playwright.sync_api import expect

from tests.coached import unfinished_game

PAPER = "getComputedStyle(document.body).backgroundColor"
LIGHT, DARK = "rgb(245, 239, 226)", "rgb(17, 24, 21)"
AS_SAFARI_15_0 = """
  for (const name of ['showModal', 'close', 'open']) delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed']) delete Array.prototype[name];
"""


def test_going_back_does_not_undo_a_change_of_language(visit, coached):
    page = visit(coached)
    page.goto("/?lang=en")
    page.click("nav a[href$=learn]")
    page.click("a.language")
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    page.go_back()
    expect(page.locator("#play-now")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")


@pytest.mark.parametrize(
    ("theme", "system", "paper"),
    [("dark", "light", DARK), ("light", "dark", LIGHT), ("system", "dark", DARK)],
)
def test_the_theme_holds_before_any_module_has_loaded(visit, coached, theme, system, paper):
    page = visit(coached, theme=theme)
    page.emulate_media(color_scheme=system)
    page.route("**/preferences.js", lambda route: route.abort())
    page.goto("/learn")
    assert page.evaluate(PAPER) == paper


def test_a_browser_that_is_too_old_is_told_so(visit, coached):
    page = visit(coached)
    page.goto("/")
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script("CSS.supports = (property) => property !== 'aspect-ratio'")
    page.reload()
    expect(page.locator("#too-old")).to_contain_text("Safari 15")


def test_dialogs_open_and_close_without_the_browsers_own(visit_as, coached):
    page = visit_as(unfinished_game(coached), "/healthz")
    page.add_init_script(AS_SAFARI_15_0)
    page.goto("/me")
    page.wait_for_selector(".old-dialog", state="attached")
    dialog, opener = page.locator("#delete-dialog"), page.locator("[data-opens=delete-dialog]")
    for close in (
        lambda: page.keyboard.press("Escape"),
        page.get_by_text("Keep my data").click,
        lambda: page.mouse.click(5, 5),
    ):
        opener.click()
        expect(dialog).to_be_in_viewport(ratio=1)
        expect(dialog.locator(":focus")).to_have_count(1)
        close()
        expect(dialog).to_be_hidden()
        expect(opener).to_be_focused()
