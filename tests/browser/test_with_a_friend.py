import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    PLAIN_DEAL,
    control,
    from_menu,
    join_by_link,
    make_any,
    open_seat,
    play_from_home,
    play_out,
    shown_invitation,
    unfolded,
)


def invite_link(page):
    page.click("#open-invite")
    link = shown_invitation(page)
    page.keyboard.press("Escape")
    return link


@pytest.mark.usefixtures("passing_bots")
def test_two_browsers_play_a_game_together_in_two_languages(server, visit):
    server.secret = bytes(32)
    host, friend = visit(server), visit(server, PHONE, "zh-CN")
    play_from_home(host, target=5)
    join_by_link(friend, invite_link(host), "<i>小明</i>")
    expect(host.locator("#seat-top .name")).to_have_text("<i>小明</i>")
    expect(host.locator("#toasts")).to_contain_text("<i>小明</i> joined the table.")
    assert ("Your turn" in host.title(), "轮到你" in friend.title()) == (True, False)

    friend.click("#open-chat")
    friend.click("text=祝好运！")
    host.click("#open-chat")
    host.fill("#chat-form input", "<img src=x> thanks")
    host.keyboard.press("Enter")
    expect(host.locator("#chat-log")).to_contain_text("Good luck!")
    expect(friend.locator("#chat-log")).to_contain_text("<img src=x> thanks")
    for page in (host, friend):
        page.keyboard.press("Escape")

    for page in (host, friend):
        page.wait_for_selector(MOVE)
        make_any(page)
    play_out(host, friend)
    assert host.inner_text("#final-score") == friend.inner_text("#final-score")
    unfolded(friend, "#swap-partners").click()
    expect(host.locator('.seat[data-team="them"]', has_text="小明")).to_be_visible()


def test_a_lobby_over_plain_http_and_a_cover(start_server, visit):
    server = start_server(cover_away_seconds=0)
    server.deals = [PLAIN_DEAL]
    host, friend = visit(server), visit(server, PHONE)
    host.goto(f"http://euchre.test:{server.port}/")
    host.click("#play-with-friends")
    host.click("#invite-link-copy")
    expect(host.locator("#toasts")).to_have_text("Link copied.")
    expect(host.locator("#invite-link-reach")).to_be_hidden()
    assert host.evaluate("isSecureContext") is False

    friend.goto("/")
    friend.fill("[name=code]", unfolded(host, "#invite-code").inner_text().lower())
    friend.keyboard.press("Enter")
    friend.wait_for_url("**/join/*")
    join_by_link(friend, friend.url, "Hao")
    expect(friend.locator("#invite-link-reach")).to_contain_text("Only this computer can open this link")
    open_seat(host, 2)
    host.click("text=Make opponent")
    host.click("#start")
    expect(host.locator("#seat-left .name")).to_have_text("Hao")

    table = friend.url
    friend.goto("about:blank")
    expect(host.locator("#seat-left")).to_contain_text("Away")
    host.click("#notices >> text=Let a bot cover")
    expect(host.locator("#seat-left")).to_contain_text("Bot covering")
    friend.goto(table)
    friend.click("text=Take my seat back")
    expect(host.locator("#seat-left")).not_to_contain_text("Bot covering")
    control(host, "pass").click()
    expect(control(friend, "pass")).to_be_visible()

    from_menu(friend, "[data-opens=leave-dialog]")
    friend.click("#leave")
    expect(friend.locator("#play-now")).to_be_visible()
    expect(host.locator("#seat-left .name")).to_have_text("Otto")
