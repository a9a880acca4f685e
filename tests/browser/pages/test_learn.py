from playwright.sync_api import expect

from euchre_web import coach
from tests.browser.checks import assert_accessible, assert_fits, assert_translated
from tests.browser.chromium import PHONE
from tests.browser.table_page import MOVE


def test_the_rules_show_real_cards_and_a_wrong_answer_is_explained(visit, coached):
    page = visit(coached)
    page.goto("/rules")
    expect(page.get_by_role("img", name="jack of diamonds").first).to_be_visible()
    expect(page.locator("#rules")).to_contain_text("Canadian loner")
    assert_accessible(page)
    page.goto("/learn")
    assert_accessible(page)
    page.click("#lessons a")
    page.click("#begin")
    expect(page.locator("#prompt")).to_be_focused()
    expect(page.locator("[data-board] .board-hand [data-card]")).to_have_count(5)
    page.get_by_role("button", name="ace of diamonds").press("Enter")
    expect(page.locator("#feedback")).to_contain_text("The rules do not allow that")
    assert_accessible(page)
    page.get_by_role("button", name="jack of diamonds, left bower").press("Enter")
    expect(page.locator("[data-board] .board-trick [data-card=Jd]")).to_be_visible()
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
            offered = page.locator(MOVE).evaluate_all("(all) => all.map((c) => c.dataset.action)")
            assert sorted(offered) == sorted(question["answers"])
            right = next(action for action, answer in question["answers"].items() if answer["right"])
            page.press(f'[data-action="{right}"]', "Enter")
            assert_translated(page)
        expect(page.locator("#finished a").first).to_be_focused()
    assert_accessible(page)
    page.goto("/learn")
    expect(page.locator("#lessons em:visible")).to_have_count(5)
    expect(page.locator("#next-lesson")).to_have_attribute("href", "/learn/left-bower")
    assert_fits(page)
    assert_translated(page)


def test_a_double_tap_answers_one_question_and_a_lesson_keeps_its_place(visit, coached):
    lesson = coach.lessons()[1]
    first, second = (
        {answer["right"]: action for action, answer in question["answers"].items()}
        for question in lesson["questions"][:2]
    )
    page = visit(coached, PHONE)
    page.goto(f"/learn/{lesson['id']}")
    page.dblclick("#begin")
    expect(page.locator("#feedback")).to_be_empty()
    page.dblclick(f'[data-action="{first[True]}"]')
    expect(page.locator("#feedback")).to_contain_text("Right!")
    page.dblclick("#next-question")
    expect(page.locator("#prompt")).to_contain_text("Question 2")
    expect(page.locator("#feedback")).to_be_empty()

    page.click(f'[data-action="{second[False]}"]')
    page.click("a.language")
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(page.locator("#progress [data-state=done]")).to_have_count(1)
    expect(page.locator("#feedback")).to_have_attribute("data-right", "false")

    page.focus(f'[data-action="{second[True]}"]')
    for _ in range(4):
        page.keyboard.down("Enter")
    expect(page.locator("#feedback")).to_have_attribute("data-right", "true")
    expect(page.locator("#progress [data-state=done]")).to_have_count(2)
