import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.clients import Person, play
from tests.coached import SURE_MARCH, blundered_game, remember_game, unfinished_game
from tests.store.copies import repeat_game


def test_charts_have_a_table_and_long_histories_are_grouped(visit_as, coached):
    ann = blundered_game(coached, unfinished_game(coached))
    page = visit_as(ann, "/history", DESKTOP)
    expect(page.locator(".chart")).to_have_count(6)
    expect(page.locator("#games a")).to_contain_text(["Loss" if ann.state["winner"] else "Win", "Unfinished"])
    assert (
        page.goto(page.get_by_role("link", name="Resume").get_attribute("href")).ok and "/tables/" in page.url
    )
    page.go_back()

    figures = [{"won": n >= 30, "calls": 3, "made": 2, "euchred": 1} for n in range(40)]
    coached.query(repeat_game, ann.game, figures)
    page.reload()
    expect(page.locator("#games > li")).to_have_count(10)
    for _ in range(4):
        expect(page.locator("#more-games")).not_to_have_attribute("aria-disabled", "true")
        page.click("#more-games")
    expect(page.locator("#games > li")).to_have_count(41)
    expect(page.locator("#more-games")).to_be_hidden()
    expect(page.locator(".chart b")).to_contain_text(["25%", "80", "120"])
    page.click("#figures summary")
    expect(page.locator("#figures-table tbody tr")).to_have_count(20)
    expect(page.locator("#figures-table tr").last.locator("th, td")).to_contain_text(
        ["39–40", "50", "80", "2", "1"]
    )
    assert_accessible(page)


def test_a_game_with_hints_counts_as_reviewed_and_keeps_a_friend_who_has_gone(visit_as, coached):
    coached.deals = [SURE_MARCH]
    ann, friend = Person(coached.url, "Ann"), Person(coached.url, "Hao")
    friend.join(ann.create(level="casual", rules={"target": 1})["invite_code"])
    with ann.sit() as hers, friend.sit() as his:
        hers.send("options", hints=True)
        while (state := play(hers, his, until=lambda state: state["hand"]["turn"] == 0))[
            "status"
        ] != "finished":
            hers.send("hint", version=state["version"])
            hers.next_of("hint")
            hers.act("pass" if "pass" in state["hand"]["legal"] else None)
    remember_game(ann, state)
    assert friend.http.delete("/api/me").status_code == 204

    page = visit_as(ann, f"/games/{ann.game}")
    expect(page.locator("#accuracy-label")).to_have_text("No accuracy: played with hints")
    page.goto("/history")
    expect(page.locator("#games a")).to_contain_text(re.compile("With Player 2.*Reviewed"))
    expect(page.locator("#charts")).to_contain_text("Reviewed 1 of 1")
