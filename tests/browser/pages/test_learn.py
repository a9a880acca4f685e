from playwright.sync_api import expect

from euchre_web import coach
from tests.browser.checks import assert_accessible, assert_fits, assert_translated
from tests.browser.chromium import PHONE


def test_the_rules_show_real_cards_and_a_wrong_answer_is_explained(visit, coached):
    page = visit(coached)
    page.goto("/learn")
    expect(page.get_by_role("img", name="jack of diamonds").first).to_be_visible()
    expect(page.locator("#rules")).to_contain_text("Canadian loner")
    assert_accessible(page)
    page.click("#next-lesson")
    page.click("#begin")
    expect(page.locator("#prompt")).to_be_focused()
    expect(page.locator("#board .held [data-card]")).to_have_count(5)
    page.get_by_role("button", name="ace of diamonds").press("Enter")
    expect(page.locator("#feedback")).to_contain_text("The rules do not allow that")
    assert_accessible(page)
    page.get_by_role("button", name="jack of diamonds, left bower").press("Enter")
    expect(page.locator("#board .trick [data-card=Jd]")).to_be_visible()
    expect(page.locator("#next-question")).to_be_focused()
    assert page.goto("/learn/no-such-lesson").status == 404


def test_every_lesson_can_be_finished_on_a_phone_in_chinese(visit, coached):
    page = visit(coached, PHONE, "zh-CN")
    for lesson in coach.lessons():
        page.goto(f"/learn/{lesson['id']}")
        page.press("#begin", "Enter")
        assert_fits(page)
        for number, question in enumerate(lesson["questions"]):
            if number:
                page.keyboard.press("Enter")
            offered = page.locator("[data-action]").evaluate_all("(all) => all.map((c) => c.dataset.action)")
            assert sorted(offered) == sorted(question["answers"])
            right = next(action for action, answer in question["answers"].items() if answer["right"])
            page.press(f'[data-action="{right}"]', "Enter")
            assert_translated(page)
        expect(page.locator("#finished a").first).to_be_focused()
    assert_accessible(page)
    page.goto("/learn")
    expect(page.locator("#lessons em:visible")).to_have_count(5)
    assert_fits(page)
    assert_translated(page)
