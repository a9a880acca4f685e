"""A family's group, from making it to its records."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.table_page import play_out
from tests.browser.visiting import assert_sound, open_as
from tests.groups.family import Family


def test_a_group_is_made_and_joined_and_its_game_is_remembered(server, visit):
    ann, hao = visit(server, DESKTOP), visit(server, PHONE, "zh-CN")
    ann.goto("/")
    ann.click("text=Start a group")
    ann.wait_for_selector("#create:enabled")
    ann.fill("[name=name]", "Ann")
    ann.fill("[name=title]", "<周日>")
    ann.fill("[name=call_url]", "https://call.example/us")
    ann.click("summary")
    ann.check("[name=target][value='5']")
    assert_sound(ann)
    ann.click("#create")
    expect(ann.locator("#invite-dialog")).to_be_visible()

    hao.goto(ann.input_value("#invite-link"))
    assert_sound(hao)
    hao.wait_for_selector("#take-seat:enabled")
    hao.fill("[name=name]", "浩")
    hao.click("#take-seat")
    expect(hao.locator("h1")).to_have_text("<周日>")
    expect(hao.locator("#call")).to_have_attribute("href", "https://call.example/us")
    expect(ann.locator("#standings tbody tr")).to_have_count(2)

    ann.keyboard.press("Escape")
    ann.click("#to-table")
    expect(hao.locator("#present")).to_contain_text("Ann")
    hao.click("#to-table")
    hao.wait_for_selector("#lobby")
    ann.click("#start")
    play_out(ann, hao)
    ann.goto("/")
    ann.click("#groups a")
    expect(ann.locator("#standings tbody td:last-child")).to_have_text(["1", "1"])
    expect(ann.locator("#games a")).to_contain_text("Ann and 浩")
    ann.click("text=Together and against")
    expect(ann.locator("#pairs tbody tr")).to_contain_text("浩")
    assert_sound(ann)


def test_the_keeper_joins_two_members_and_removes_one_whose_page_then_closes(server, visit):
    family = Family(server.url, 1, title="周日")
    for name in ("安", "安", "浩"):
        family.arrive(name)
    family.change("rename", name="李")
    family.play(*family.people)
    keeper = open_as(visit(server, PHONE, "zh-CN"), family.people[0], f"/groups/{family.id}")
    removed = open_as(visit(server), family.people[3], f"/groups/{family.id}")
    assert_sound(keeper)
    keeper.click("details.panel summary")
    keeper.click("#members li:nth-child(3) button")
    assert_sound(keeper)
    keeper.select_option("#member-actions select", "2")
    keeper.click("#confirm")
    expect(keeper.locator("#members bdi")).to_have_text(["李", "安", "浩"])
    keeper.click("#members li:nth-child(3) button")
    keeper.click("#member-actions .danger")
    keeper.click("#confirm")
    expect(keeper.locator("#standings tbody tr")).to_have_count(2)
    expect(removed.locator("main")).to_contain_text("The keeper removed you from this group.")
