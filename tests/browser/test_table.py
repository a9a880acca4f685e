"""The feel of the table: what taps do, and what the settings change."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, settle
from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    PLAIN_DEAL,
    TOP_HEARTS,
    cards_of,
    control,
    from_menu,
    hand_number,
    heard,
    make,
    open_settings,
    play_from_home,
    play_now,
    play_until,
    script_bots,
    unfolded,
)
from tests.games import deal_with


@pytest.fixture(autouse=True)
def plain_deal(server, monkeypatch):
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}, "9h": {}})


def test_the_left_bower_moves_in_with_trump_and_an_illegal_card_says_why(server, visit):
    server.deals = [deal_with("Qh", 2, s0="Jd 9d Th Ac 9s", s3="Ad Kd Qd Td Ks", s2="9c")]
    page = visit(server, PHONE)
    play_now(page)
    assert cards_of(page) == ["9s", "Th", "Ac", "Jd", "9d"]
    make(page, "order")
    page.wait_for_selector(MOVE)
    assert cards_of(page) == ["Jd", "Th", "Ac", "9d", "9s"]
    expect(page.locator("#hand .bower")).to_have_text("Left")
    control(page, "play Jd").tap(force=True)
    expect(page.locator("#toasts")).to_have_text("J♦ is trump, so it cannot follow diamonds.")
    expect(page.locator("#hand [data-dimmed]")).to_have_count(4)


def test_pass_tapped_twice_is_one_pass_and_no_error(server, visit):
    page = visit(server, PHONE)
    play_now(page)
    control(page, "pass").dblclick()
    expect(control(page, "call s")).to_be_visible()
    assert heard(page).count("You: Pass") == 1
    expect(page.locator("#toasts > *")).to_have_count(0)


def test_turning_the_phone_mid_trick_keeps_every_card_on_the_screen(server, visit):
    page = visit(server, PHONE)
    play_now(page)
    make(page, "order")
    make(page, "play 9s")
    page.wait_for_selector(MOVE)
    for width, height in ((640, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        cards = page.locator("#hand .card, #trick .card").all()
        assert len(cards) > 4
        for card in cards:
            expect(card).to_be_in_viewport(ratio=1)
        assert_fits(page)


def test_a_card_moves_at_once_and_comes_back_if_it_is_refused(server, visit):
    page, held_back = visit(server), []

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(
            lambda sent: held_back.append((socket, sent)) if "play" in sent else upstream.send(sent)
        )

    page.route_web_socket("**/ws", relay)
    play_now(page)
    make(page, "order")
    make(page, "play Ac")
    expect(page.locator('#trick [data-card="Ac"]')).to_be_visible()
    while not held_back:
        page.wait_for_timeout(10)
    socket, sent = held_back[0]
    refusal = {
        "type": "error",
        "id": json.loads(sent)["id"],
        "code": "illegal",
        "message": "It is not your turn.",
    }
    socket.send(json.dumps(refusal))
    expect(page.locator("#trick .card")).to_have_count(0)
    expect(control(page, "play Ac")).to_be_enabled()


def test_confirming_takes_two_taps_and_settings_are_remembered(server, visit):
    page = visit(server, PHONE)
    play_now(page)
    open_settings(page)
    for setting in ("confirm", "fourColour"):
        page.check(f"[name={setting}]")
    page.keyboard.press("Escape")
    page.click("#open-menu")
    page.select_option(".text-size select", "125")
    page.keyboard.press("Escape")
    page.click("#tracker-fold")
    page.reload()
    make(page, "order")
    make(page, "play Jh")
    expect(control(page, "play Jh")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#trick .card")).to_have_count(0)
    expect(page.locator("#tracker-body")).to_be_hidden()
    expect(page.locator('#hand [data-card="Jd"] .jumbo')).to_be_visible()
    colours = page.locator("#hand .card").evaluate_all(
        "(all) => all.map((card) => getComputedStyle(card).color)"
    )
    assert len(set(colours)) == 4
    make(page, "play Jh")
    expect(page.locator("#hand .card")).to_have_count(4)
    page.click("#open-last-trick")
    expect(page.locator("#last-trick li").first).to_contain_text("YouLedWon")


def test_forced_cards_are_played_when_asked(server, visit):
    page = visit(server, playForced=True)
    play_now(page)
    make(page, "order")
    for _ in range(4):
        page.wait_for_function("(move) => document.querySelectorAll(move).length > 1", arg=MOVE)
        if page.locator(hand_number(2)).count():
            break
        page.locator(MOVE).first.click()
    expect(page.locator(hand_number(2))).to_be_attached()


def test_sure_tricks_are_taken_when_asked_and_reduced_motion_moves_nothing(server, visit):
    server.deals = [deal_with("9h", s0=TOP_HEARTS)]
    page = visit(server, claim=True, speed="fast")
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("Element.prototype.animate = () => { throw new Error('it moved'); }")
    play_now(page)
    make(page, "order")
    expect(page.locator("#score-rows")).to_contain_text("march")


def test_house_rules_are_remembered_shown_and_playable(server, visit):
    server.deals = [
        deal_with("Qh", 2, s0="9s 9c Td Th Jd", s1="As Ks Qs Js Ts", s2="Ac Kc Qc Jc Tc", s3="Ad Kd Qd 9d 9h")
    ]
    page = visit(server, PHONE)
    play_from_home(page, going_under=True, canadian_loner=True)
    page.click("#score summary")
    expect(page.locator(".rules-list li:visible")).to_contain_text(["Going under", "Canadian"])
    page.click("#score summary")
    expect(page.locator('#alone, [data-action="order"]')).to_have_count(0)
    assert_fits(page)
    make(page, "swap 9s 9c Td")
    make(page, "order alone")
    expect(page.locator('#tracker-rows [data-mark="out"]')).to_have_count(4)
    page.goto("/")
    expect(page.locator("[name=going_under]")).to_be_checked()


def test_the_page_checks_the_deals_and_offers_the_record(server, visit):
    server.deals = []
    page = visit(server)
    play_now(page, target=5)
    from_menu(page, "#open-fair")
    commitment = page.inner_text("#fair-deals .hex")
    page.keyboard.press("Escape")
    play_until(page)
    unfolded(page, "#check-deals").click()
    expect(page.locator("[data-verified=true]")).to_contain_text("fixed before play")
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        from_menu(page, "#download-record")
    assert json.loads(download.value.path().read_text())["proof"]["commitment"] == commitment


def test_the_page_notices_deals_that_do_not_follow_from_the_secret(server, visit):
    server.deals = [deal_with("9h", 3, s0=TOP_HEARTS), deal_with("Qh", 0, s0="Jh Jd Ah Kh Th")]
    page = visit(server, claim=True)
    play_now(page, target=5)
    for _ in range(2):
        page.check("#alone")
        make(page, "order alone")
    make(page, "discard Th")
    make(page, "play Qh")
    unfolded(page, "#check-deals").click()
    expect(page.locator("[data-verified=false]")).to_contain_text("do not match")
