"""Nobody loses a seat, a result or the way back."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    ENDED,
    MOVE,
    PLAIN_DEAL,
    TOP_HEARTS,
    cards_of,
    control,
    join,
    make,
    open_lobby,
    open_seat,
    play_now,
    script_bots,
    start_together,
    unfolded,
)
from tests.games import deal_with


@pytest.fixture
def server(start_server, monkeypatch):
    server = start_server(cover_away_seconds=0)
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}, "9h": {}, "9d": {2: "order alone"}})
    return server


def test_after_wait_a_bot_can_still_cover(server, visit):
    host, friend = visit(server, PHONE), visit(server)
    start_together(host, friend)
    make(host, "pass")
    friend.goto("about:blank")
    host.click("#cover-2-on-turn >> text=Wait")
    expect(host.locator("#notices")).to_be_empty()
    host.click("#cover-later")
    expect(control(host, "call s")).to_be_enabled()


def test_a_friend_on_a_new_browser_is_let_back_into_their_seat(server, visit):
    host, friend, again = visit(server), visit(server), visit(server)
    invitation = start_together(host, friend)
    held = cards_of(friend)
    friend.goto("about:blank")
    expect(host.locator("#seat-top")).to_contain_text("Away")
    again.goto(invitation)
    again.click("button:has-text('Hao')")
    host.click("text=Let them in")
    again.wait_for_selector("#hand .card")
    assert cards_of(again) == held


def test_the_lobby_tells_people_apart_and_ends_no_link_unasked(server, visit):
    host, friend = visit(server, PHONE), visit(server)
    invitation = open_lobby(host)
    host.reload()
    expect(host.locator("#seat-map button")).to_have_count(4)
    expect(host.locator("[name=name]:visible")).to_have_count(0)
    for first in host.locator("#invite-link-copy, #start").all():
        expect(first).to_be_in_viewport(ratio=1)
    join(friend, invitation, "Ann")
    expect(host.locator('[data-seat="2"] bdi')).to_have_text("Ann (2)")

    face = host.locator('[data-seat="2"] .art')
    before = face.inner_html()
    open_seat(friend, 2)
    friend.get_by_label("Penguin").check()
    expect(face).not_to_have_js_property("innerHTML", before)

    table = friend.url
    friend.goto("about:blank")
    open_seat(host, 2)
    host.click("#seat-choices >> text=Hand seat back")
    expect(host.locator("#seat-link")).to_be_visible()
    assert host.input_value("#invite-link").endswith(invitation)
    friend.goto(table)
    expect(host.locator("#seat-link")).to_be_hidden()

    unfolded(host, "#renew-invite").click()
    expect(host.locator("#consequence")).to_contain_text("will stop working")
    host.click("#cancel")
    open_seat(host, 2)
    host.click("text=Make host")
    expect(friend.locator("#start")).to_be_visible()
    assert friend.input_value("#invite-link").endswith(invitation)


def test_a_result_outlasts_anothers_rematch_and_a_newcomer_has_not_won(server, visit):
    server.deals = [deal_with("9h", 3, s0=TOP_HEARTS), deal_with("9h", 0, s0=TOP_HEARTS)]
    host, friend, newcomer = visit(server, PHONE, claim=True), visit(server), visit(server)
    invitation = open_lobby(host)
    host.click("#game-options summary")
    host.check('[name=target][value="5"]')
    # Taking the rest does not depend on the tracker.
    unfolded(host, "#host-options [name=tracker]").uncheck()
    join(friend, invitation, "Hao")
    host.click("#start")
    host.check("#alone")
    make(host, "order alone")
    make(friend, "pass")
    host.check("#alone")
    make(host, "order alone")
    make(host, "discard 9h")
    make(host, "play Qh")
    expect(host.locator(ENDED)).to_contain_text("We win!")
    host.click("#open-last-trick")
    expect(host.locator("#last-trick li")).to_have_count(3)
    host.keyboard.press("Escape")

    unfolded(host, "text=Change rules").click()
    host.check('[name=target][value="11"]')
    host.check("[name=going_under]")
    expect(friend.locator("#table-options [data-rule=going_under]")).not_to_have_attribute("hidden", "")
    expect(friend.locator("#target")).to_have_text("Game ends at 5")
    host.keyboard.press("Escape")

    join(newcomer, invitation, "Cy")
    expect(newcomer.locator("#game-over-title")).to_have_text("Between games")
    expect(newcomer.locator("#review-link")).to_be_hidden()
    review = host.get_attribute("#review-link", "href")
    friend.click("#rematch")
    host.wait_for_selector(MOVE)
    host.reload()
    expect(host.locator("#game-over[data-kept]")).to_contain_text("We win! 8 – 0", use_inner_text=True)
    expect(host.locator("#review-link")).to_have_attribute("href", review)
    for page in (friend, newcomer):
        expect(page.locator("#game-over")).to_be_hidden()
    host.click("#close-game-over")
    host.reload()
    host.wait_for_selector(MOVE)
    expect(host.locator("#game-over")).to_be_hidden()


def test_sitting_out_names_the_turn_and_a_reload_does_not_skip_the_result(server, visit):
    server.deals = [deal_with("9d", 3, s2="9s Ts 9c Tc 9h")]
    page = visit(server, speed="fast")
    play_now(page)
    make(page, "pass")
    expect(page.locator("#status")).to_contain_text("You sit out · Otto to play")
    page.reload()
    expect(page.locator("#tip")).to_contain_text("Rita went alone in diamonds")


def test_a_reaction_appears_at_the_seat(server, visit):
    host, friend = visit(server), visit(server)
    start_together(host, friend)
    friend.click("#open-chat")
    friend.get_by_label("Applause").click()
    expect(host.locator('#seat-top [data-emoji="clap"]')).to_be_visible()
