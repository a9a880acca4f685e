"""The home page's tables, and invitations."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_translated
from tests.browser.chromium import PHONE
from tests.browser.visiting import assert_sound
from tests.clients import Person, play
from tests.coached import SURE_MARCH, unfinished_game


def test_a_table_is_left_only_on_purpose_and_one_between_games_is_listed(visit_as, coached):
    ann = unfinished_game(coached)
    unfinished, coached.deals = ann.table_id, [SURE_MARCH]
    code = ann.create(level="casual", rules={"target": 1}, start=False)["invite_code"]
    friend = Person(coached.url)
    friend.join(code)
    with ann.sit() as hers, friend.sit() as his:
        hers.send("start")
        hers.until(lambda state: state["hand"])
        play(hers, his)

    page = visit_as(ann, "/", PHONE, "zh-CN")
    expect(page.locator(f'[data-table="{ann.table_id}"]')).to_contain_text("本局结束")
    assert_accessible(page)
    assert_fits(page)
    assert_translated(page)

    row = page.locator(f'[data-table="{unfinished}"]')
    row.locator("button").dblclick()
    page.route("**/seat", lambda route: route.abort(), times=1)
    page.click("#remove")
    expect(page.locator("#toasts")).to_contain_text("服务器")
    expect(row).to_have_count(1)
    page.click("#remove")
    expect(row).to_have_count(0)
    expect(page.locator("[data-table] a")).to_be_focused()
    assert ann.http.get(f"/api/tables/{unfinished}").status_code == 403


@pytest.mark.parametrize("grant", [True, False])
def test_a_friend_on_a_new_browser_is_asked_who_they_are(start_server, visit, grant):
    server = start_server(cover_away_seconds=0)
    server.deals = [SURE_MARCH]
    ann = Person(server.url, "安")
    code = ann.create(level="casual")["invite_code"]
    seat = Person(server.url, "<b>浩</b>").join(code)
    with ann.sit() as hers:
        page = visit(server, PHONE)
        page.goto("/")
        page.fill("[name=code]", f"Come and play! {server.url}/join/{code}?lang=en&fbclid=x See you")
        page.keyboard.press("Enter")
        expect(page.locator("#take-seat")).to_have_text("Take a new seat")
        assert_accessible(page, ["light"])
        page.get_by_role("button", name="I am <b>浩</b>").click()
        hers.until(lambda state: state["table"]["claims"])
        page.reload()
        expect(page.locator("#claim-status")).to_be_visible()

        [claim] = hers.state["table"]["claims"]
        hers.send("answer_claim", claim=claim["id"], grant=grant)
        if grant:
            page.wait_for_url("**/tables/*")
            assert page.request.get(f"/api/tables/{ann.table_id}").json()["seat"] == seat
        else:
            expect(page.locator("#claim-fault")).to_be_visible()
            expect(page.locator("#take-seat")).to_be_visible()


def test_a_full_table_offers_to_watch_and_an_open_one_is_joined_from_home(start_server, visit):
    server = start_server(open_tables=True)
    ann, hao = Person(server.url, "安"), Person(server.url, "浩")
    code = ann.create(rules={"players": 2}, start=False, listed=True)["invite_code"]
    with ann.sit() as hers:
        page = visit(server, PHONE, "zh-CN")
        page.goto("/")
        expect(page.locator("#open-tables")).to_contain_text("1 个空位")
        assert_sound(page)
        page.click("[data-open-table]")
        page.wait_for_url(f"**/tables/{ann.table_id}")

        assert hao.try_to_join(code).status_code == 409
        page = visit(server, PHONE, "zh-CN")
        page.goto(f"/join/{code}")
        expect(page.locator("#take-seat")).to_have_count(0)
        page.fill("[name=name]", "梅")
        assert_sound(page)
        page.click("#watch")
        page.wait_for_url("**/tables/*")
        [watcher] = hers.until(lambda state: state["table"]["watchers"])["table"]["watchers"]
        assert watcher["name"] == "梅"
