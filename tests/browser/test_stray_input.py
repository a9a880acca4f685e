"""A tap or key does what was under it when the player decided."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    control,
    double_tap,
    heard,
    join,
    make,
    open_lobby,
    open_seat,
    play_now,
    start_together,
)
from tests.games import deal_with

pytestmark = pytest.mark.usefixtures("passing_bots")


def own_moves(page):
    return [line for line in heard(page) if line.startswith("You: ")]


def test_a_double_tap_on_a_phrase_or_a_bid_does_one_thing(server, visit):
    host, friend = visit(server, PHONE), visit(server)
    start_together(host, friend)
    host.wait_for_selector(MOVE)
    bid = control(host, "order").bounding_box()
    host.click("#open-chat")
    # Whatever the font, a phrase now lies over the bid.
    host.locator("#phrases button").first.evaluate(
        "(button, {x, y}) => { button.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`; }", bid
    )
    double_tap(host, "#phrases button")
    expect(friend.locator("#chat-log")).to_contain_text("Hello!")
    expect(control(host, "order")).to_be_enabled()
    assert own_moves(host) == []

    double_tap(host, "#alone")
    expect(host.locator("#alone")).to_be_checked()
    double_tap(host, '[data-action="pass"]')
    make(friend, "pass")
    expect(control(host, "call s")).to_be_visible()
    expect(host.locator("#alone")).not_to_be_checked()
    host.check("#alone")
    expect(control(host, "call s alone")).to_contain_text("alone")


def test_a_held_key_plays_one_card(server, visit):
    page = visit(server)
    play_now(page)
    page.keyboard.press("o")
    for key, left in (("Enter", 4), ("1", 3)):
        page.wait_for_selector(f"{MOVE}:focus")
        for _ in range(4):
            page.keyboard.down(key)
            page.wait_for_selector(f"{MOVE}:focus")
        page.keyboard.up(key)
        expect(page.locator("#hand .card")).to_have_count(left)
    assert len(own_moves(page)) == 3


@pytest.mark.parametrize("field", ["#chat-form input", "#rename input"])
def test_typing_when_the_host_starts_makes_no_bid(server, visit, field):
    server.deals = [deal_with("Qh", 1)]
    host, friend = visit(server), visit(server)
    join(friend, open_lobby(host), "Hao")
    friend.click("#open-chat" if "chat" in field else '[data-seat="2"]')
    friend.wait_for_selector("dialog[open]")
    friend.locator(field).press_sequentially("I h")
    friend.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    host.click("#start")
    friend.wait_for_selector(MOVE)
    friend.keyboard.type("ope so, a lot")
    assert own_moves(friend) == []
    expect(friend.locator("#status")).to_contain_text("Your turn: order")
    if "chat" in field:
        expect(friend.locator(field)).to_have_value("I hope so, a lot")


def test_a_double_tap_changes_sides_once_and_removes_nobody(server, visit):
    host, friend = visit(server, PHONE), visit(server)
    join(friend, open_lobby(host), "Hao")
    open_seat(host, 2)
    double_tap(host, "text=Make opponent")
    expect(host.locator('[data-seat="1"]')).to_contain_text("Hao")
    expect(friend.locator('[data-seat="0"]')).to_contain_text("Opponent")
    open_seat(host, 1)
    double_tap(host, "#seat-choices >> text=Remove")
    expect(host.locator("#confirm-dialog")).to_contain_text("Remove Hao?")
    expect(host.locator('[data-seat="1"]')).to_contain_text("Hao")
    host.click("#confirm")
    expect(friend.locator("h1")).to_contain_text("removed you")
