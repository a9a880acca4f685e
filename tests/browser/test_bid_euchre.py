"""Bid Euchre at the table, from the home page to the review."""

import pytest
from playwright.sync_api import expect

from euchre_web import bots
from euchre_web.engine import BidRules
from tests.browser.checks import assert_readable
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.table_page import MOVE, control, make, open_table, play_out, play_until, unfolded
from tests.browser.visiting import assert_sound, assert_sound_table
from tests.games import game_with


@pytest.fixture(scope="module", autouse=True)
def compiled_search():
    bots.warm_up_bid()


@pytest.mark.parametrize(
    ("preset", "size", "language", "seats", "cards"),
    [
        ("bid", PHONE, "en", 4, 6),
        ("double_deck", DESKTOP, "en", 4, 12),
        ("six_handed_bid", PHONE, "zh-CN", 6, 8),
        ("hasenpfeffer", PHONE, "zh-CN", 4, 6),
    ],
    ids=BidRules.presets,
)
def test_a_game_of_each_preset(server, visit, preset, size, language, seats, cards):
    page = visit(server, size, language)
    page.goto("/")
    page.select_option("[name=preset]", preset)
    unfolded(page, '[name=target][value="32"]').check()
    page.select_option("[name=hands]", "1")
    with page.expect_request("**/api/tables") as asked:
        page.click("#play-now")
    wanted = {name: value for name, value in BidRules.presets[preset].items() if name != "target"}
    assert asked.value.post_data_json["rules"] == wanted | {"hands": 1}
    page.wait_for_selector(MOVE)
    expect(page.locator("#board .seat")).to_have_count(seats)
    expect(page.locator("#hand .card")).to_have_count(cards)
    assert page.locator("#bids button").count() <= 10
    page.click("#close-tip")
    assert_sound_table(page)
    play_out(page)
    unfolded(page, "#check-deals").click()
    expect(page.locator("[data-verified]")).to_have_attribute("data-verified", "true")
    page.goto(page.get_attribute("#review-link", "href"))
    page.wait_for_selector("#board .card")
    expect(page.locator("#board .card[data-card]")).to_have_count(seats * cards)
    if seats == 6:
        assert_sound(page)
    page.set_viewport_size(DESKTOP["viewport"])
    page.wait_for_selector("#board[data-wide]")
    board, below = (page.locator(part).bounding_box() for part in ("#board", "#review"))
    assert board["y"] + board["height"] <= below["y"]


def test_a_bid_is_a_number_and_a_suit_and_falling_short_loses_it(server, visit, monkeypatch):
    rules = {"game": "bid", "packs": 2, "deck": 16, "no_trump": True}
    server.deals = [game_with("", "Qh Qh Kh Qs Qs Qc Qc Qd | Jh Jh Jd Jd Ah Ah", **rules).hand.deal]
    monkeypatch.setattr(bots, "choose", lambda view, *_, **__: max(view.legal))
    page = visit(server, PHONE)
    open_table(page, rules=rules)
    for _ in range(2):
        page.get_by_label("Bid more").click()
    page.click("#ask-hint")
    expect(page.locator("#hint")).to_contain_text("Pass")
    expect(page.locator("#bids [data-hinted]")).to_have_count(1)
    page.click("#close-hint")
    page.get_by_role("button", name="Moon", exact=True).click()
    expect(control(page, "bid moon n")).to_be_visible()
    page.get_by_label("Bid less").click()
    make(page, "bid 8 h")
    expect(page.locator("#contract")).to_contain_text("Needs 8 more")
    page.click("#undo")
    for _ in range(2):
        page.get_by_label("Bid more").click()
    make(page, "bid 6 h")
    expect(page.locator("#contract")).to_contain_text("Needs 6 more")
    page.reload()
    for card, mine in (("Qh", 2), ("Kh", 1), ("Ah", 0)):
        expect(page.locator(f"#tracker [data-card={card}] [data-copy=elsewhere]")).to_have_count(2 - mine)
        expect(page.locator(f"#tracker [data-card={card}] [data-copy=mine]")).to_have_count(mine)
    assert_readable(page)
    page.click("#open-rules")
    expect(page.locator("#rules-page")).to_contain_text("moon")
    page.keyboard.press("Escape")
    play_until(page, "#score-rows th")
    expect(page.locator("#totals b").first).to_have_text("−6")
