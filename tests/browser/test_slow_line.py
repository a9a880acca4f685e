"""What was sent arrives once, or the player is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    control,
    double_tap,
    from_menu,
    heard,
    join,
    make,
    open_lobby,
    open_settings,
    play_now,
    say,
    start_together,
)
from tests.servers import eventually

SAID = "#chat-log li:not(.announcement)"

pytestmark = pytest.mark.usefixtures("passing_bots")


def test_chat_and_switches_arrive_once_through_delay_cuts_and_a_reload(server, visit, line_to):
    line = line_to(server)
    host, friend = visit(line), visit(server)
    join(friend, open_lobby(host), "Hao")
    line.delay = 0.3
    for name in ("tracker", "hints", "chat", "chat"):
        host.locator(f"#host-options [name={name}]").evaluate("(input) => input.click()")
    host.click("#open-chat")
    say(host, "one")
    host.keyboard.press("Enter")
    say(host, "two")
    expect(host.locator(SAID)).to_have_count(2)

    line.losing = {"down"}
    say(host, "unanswered")
    expect(friend.locator(SAID)).to_have_count(3)
    line.cut()
    say(host, "offline")
    expect(host.locator("#offline")).to_contain_text("2 things that you did will be sent")
    expect(host.locator("#unsent")).to_contain_text("Sending: offline")
    line.mend()
    expect(host.locator("#unsent")).to_be_empty()

    line.losing, line.delay = {"up"}, 0
    say(host, "before a reload")
    eventually(lambda: "up" in line.lost)
    line.mend()
    host.reload()
    lines = [f"Ann {text}" for text in ("one", "two", "unanswered", "offline", "before a reload")]
    for page in (friend, host):
        expect(page.locator(SAID)).to_have_text(lines)
        switches = page.locator("#host-options [role=switch]").evaluate_all(
            "(all) => all.map((one) => one.checked)"
        )
        assert switches == [False, True, True, True]
    expect(friend.locator("#unread")).to_contain_text("5 unread")
    friend.reload()
    expect(friend.locator("#unread")).to_contain_text("5 unread")


def test_moves_on_a_slow_line_are_made_once_and_offline_is_not_your_turn(server, visit, line_to):
    line = line_to(server)
    page = visit(line, PHONE)
    play_now(page)
    line.delay = 0.3
    double_tap(page, '[data-action="order"]')
    page.wait_for_selector('#hand [aria-disabled="false"]')
    line.losing = {"up"}
    make(page, "play Jh")
    eventually(lambda: line.lost)
    line.cut()
    expect(page.locator("#status")).to_have_text("Offline")
    assert "Your turn" not in page.title()
    line.mend()
    expect(page.locator(MOVE)).to_have_count(4)
    moves = [said for said in heard(page) if said.startswith("You: ")]
    assert moves == ["You: Order it up", "You: jack of hearts, right bower"]
    expect(page.locator("#toasts > *")).to_have_count(0)


def test_leaving_on_a_dead_line_says_so_and_can_be_tried_again(server, visit, line_to):
    line = line_to(server)
    host, friend = visit(server), visit(line)
    start_together(host, friend)
    from_menu(friend, "[data-opens=leave-dialog]")
    line.cut()
    friend.click("#leave")
    expect(friend.locator("#toasts")).to_contain_text("cannot be reached")
    line.mend()
    friend.click("#leave")
    expect(friend.locator("#play-now")).to_be_visible()
    expect(host.locator("#seat-top .name")).to_have_text("Rita")


def test_no_socket_is_tried_until_a_plain_request_succeeds(server, visit, line_to):
    line = line_to(server)
    page = visit(line)
    play_now(page)
    line.requests.clear()
    line.cut()
    page.wait_for_selector("#offline")
    eventually(lambda: len(line.requests) >= 3)
    assert not [request for request in line.requests if "/ws" in request]
    line.mend()
    expect(control(page, "pass")).to_be_enabled()


def test_a_proxy_that_passes_no_websocket_is_named(server, visit, line_to, caplog):
    line = line_to(server)
    line.passes_websockets = False
    page = visit(line)
    page.goto("/")
    page.click("#play-now")
    expect(page.locator("#offline")).to_contain_text("proxy")
    eventually(lambda: "WebSocket" in caplog.text)


def test_two_tabs_keep_each_others_settings(server, visit):
    first = visit(server)
    play_now(first)
    second = first.context.new_page()
    second.goto(first.url)
    for page, setting in ((first, "[name=felt][value=blue]"), (second, "[name=theme][value=dark]")):
        open_settings(page)
        page.check(setting)
    expect(first.locator("[name=theme][value=dark]")).to_be_checked()
    second.reload()
    expect(second.locator("html[data-felt=blue][data-theme=dark]")).to_be_attached()
