"""Undo, the end of a game, and asking a bot why."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_nothing_covered
from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    PLAIN_DEAL,
    TOP_HEARTS,
    cards_of,
    control,
    double_tap,
    hand_number,
    heard,
    make,
    open_table,
    play_out,
    play_until,
    script_bots,
    unfolded,
)
from tests.browser.visiting import answer_review, assert_sound_table
from tests.games import deal_with


@pytest.mark.usefixtures("passing_bots")
def test_undo_goes_back_one_move_for_each_tap_in_every_tab(server, visit, line_to):
    line = line_to(server)
    page = visit(line, PHONE)
    open_table(page)
    expect(page.locator("#undo")).to_be_disabled()
    make(page, "order")
    make(page, "play Jh")
    make(page, "play Jd")
    expect(page.locator(MOVE)).to_have_count(3)
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(MOVE)
    page.bring_to_front()
    line.delay = 0.3
    double_tap(page, "#undo")
    for tab in (page, other):
        expect(tab.locator(MOVE)).to_have_count(4)
        expect(tab.locator('#tracker [data-card="Jd"]')).to_have_attribute("data-mark", "mine")
        expect(tab.locator("#tally [data-won]")).to_have_count(1)
    page.click("#undo")
    line.delay = 0
    page.reload()
    expect(page.locator(MOVE)).to_have_count(5)
    expect(page.locator("#open-last-trick")).to_be_hidden()
    page.keyboard.press("u")
    expect(control(page, "order")).to_be_visible()
    expect(page.locator("#aids")).to_be_hidden()
    assert "Your move is taken back." in heard(page)


def test_a_forced_card_that_is_taken_back_is_not_played_again_unasked(server, visit, monkeypatch):
    server.deals = [deal_with("9h", 0, s0="9s Jh Jd Ah Kh", s1="As Ks Qs Js Ts")]
    script_bots(monkeypatch, {"9h": {}})
    page = visit(server, playForced=True)
    open_table(page)
    make(page, "order")
    make(page, "discard 9h")
    expect(page.locator(MOVE)).to_have_count(4)
    page.click("#undo")
    expect(page.locator(MOVE)).to_have_count(1)
    page.click("#undo")
    expect(page.locator("#status")).to_have_text("Discard a card")


def test_game_over_leads_to_the_costliest_choice_and_to_a_challenge(start_server, visit, monkeypatch):
    server = start_server(background_reviews=True)
    server.deals = [deal_with("9h", 3, s0=TOP_HEARTS)]
    script_bots(monkeypatch, {"9h": {}})
    page = visit(server, PHONE)
    answer_review(page, lambda socket: socket.close())
    open_table(page, rules={"hands": 1})
    make(page, "order")
    play_out(page)
    expect(page.locator("#game-over-title")).to_have_text("We win!")
    expect(page.locator("#highlights-note")).to_contain_text("connection was lost")
    button_at = page.locator("#rematch").bounding_box()
    page.reload()
    expect(page.locator("#costliest-words")).to_have_text("Make trumpHand 1", timeout=240_000)
    expect(page.locator("#luck-of-play")).to_have_text(re.compile("^−"))
    assert_sound_table(page)
    assert page.locator("#rematch").bounding_box() == button_at
    page.click("#costliest-choice")
    expect(page.locator("#moment")).to_contain_text("Order it up alone")
    page.go_back()
    unfolded(page, "#challenge").click()
    page.wait_for_url("**/challenge/*")


def test_level_scores_are_a_draw(server, visit, monkeypatch):
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}})
    page = visit(server)
    open_table(page, rules={"hands": 1, "stick_the_dealer": False})
    play_out(page)
    expect(page.locator("#game-over-title")).to_have_text("A draw")


@pytest.mark.usefixtures("passing_bots")
def test_a_hint_counts_in_points_in_a_game_of_set_length_and_a_bot_says_why(server, visit):
    server.secret = bytes(32)
    page = visit(server, PHONE, "zh-CN")
    open_table(page, rules={"hands": 2})
    page.click("#ask-hint")
    expect(page.locator("#hint li b").first).to_have_text(re.compile(r"^\+[0-4]\.\d\d$"), timeout=240_000)
    held = cards_of(page)
    make(page, "order")
    play_until(page, hand_number(2))
    page.click("#open-last-trick")
    expect(page.locator("#last-trick-dialog-title")).to_have_text("上一副的最后一墩")
    page.keyboard.press("Escape")
    expect(page.locator("#open-last-hand")).to_be_visible()
    play_until(page, "#tally [data-won]")
    page.click("#open-last-trick")
    expect(page.locator("#last-trick-dialog-title")).to_have_text("上一墩")
    page.click("#show-last-hand")
    expect(page.locator("#why-moves button")).to_have_count(16)
    assert not any(page.locator(f'[data-move="play {card}"]').count() for card in held)
    page.click('#everyones-cards [data-card="Ah"]')
    expect(page.locator('[data-move="play Ah"]')).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#why-answer tbody")).to_contain_text("A♥")
    page.click('[data-move^="discard"]')
    expect(page.locator("#why-answer tbody tr")).to_have_count(6)
    assert_sound_table(page)


def test_a_rough_hint_says_so(start_server, visit):
    page = visit(start_server(rough_answers=True), PHONE)
    open_table(page)
    page.wait_for_selector(MOVE)
    page.click("#ask-hint")
    expect(page.locator("#hint [data-rough]")).to_have_text(
        "A quick estimate: the coach could not do its full search just now."
    )


def test_the_table_and_the_replay_say_when_club_stood_in_for_expert(server, visit, monkeypatch):
    monkeypatch.setattr("euchre_web.bots.can_search", lambda: False)
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}})
    page = visit(server, PHONE)
    open_table(page, level="expert", rules={"hands": 1})
    page.wait_for_selector(MOVE)
    expect(page.locator("#board")).not_to_contain_text("stood in")
    make(page, "pass")
    expect(page.locator("#board .seat", has_text="Club stood in")).to_have_count(3)
    assert_nothing_covered(page)
    play_out(page)
    answer_review(page, lambda socket: None)
    page.goto(page.get_attribute("#review-link", "href") + "#1.2")
    expect(page.locator("#caption")).to_contain_text("Club stood in for Expert on this move.")
