import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.table_page import (
    BIDS,
    DEALS,
    ENDED,
    MOVE,
    PLAIN_DEAL,
    TOP_HEARTS,
    cards_of,
    control,
    hand_number,
    heard,
    make,
    play_now,
    play_until,
    script_bots,
)
from tests.games import deal_with

WORDS = {
    "en": ("Pick it up", "Discard a card", "Rita goes alone · you sit this hand out", "Game ends at 10"),
    "zh-CN": ("就它", "请弃一张", "小雨独走 · 你本副休息", "满 10 分结束"),
}
WATCH_STATUS = """() => {
  window.statuses = [];
  const status = document.getElementById('status');
  const note = (changes) => statuses.push(...changes.map((change) => change.oldValue), status.textContent);
  new MutationObserver(note).observe(status, {subtree: true, characterDataOldValue: true});
}"""


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_game_to_ten_and_the_next(server, visit, monkeypatch, size, language):
    pick_up, discard, sitting_out, target = WORDS[language]
    server.deals, server.secret = DEALS, bytes(32)
    script_bots(monkeypatch, BIDS)
    page = visit(server, size, language)
    play_now(page)
    page.evaluate(WATCH_STATUS)
    expect(page.locator("#score")).to_contain_text(target)
    expect(control(page, "order")).to_have_text(pick_up)
    make(page, "order")
    expect(page.locator("#status")).to_have_text(discard)
    expect(page.locator(MOVE)).to_have_count(6)
    assert_fits(page)
    make(page, "discard 9d")
    page.wait_for_selector(MOVE)
    expect(page.locator("#rank-order")).to_contain_text("J♠ > J♣ > A > K > Q > 10 > 9")
    expect(page.locator('#tracker [data-card="9d"]')).to_have_attribute("data-mark", "out")

    play_until(page, hand_number(3))
    assert sitting_out in page.evaluate("statuses")
    page.check("#alone")
    make(page, "order alone")
    play_until(page, hand_number(4))
    expect(page.locator("#score-rows tr").nth(2)).to_contain_text("+4")
    expect(page.locator("#alone")).not_to_be_checked()

    play_until(page, hand_number(5))
    make(page, "pass")
    expect(control(page, "call h")).to_be_visible()
    expect(page.locator('[data-action="pass"], [data-action="call s"]')).to_have_count(0)
    assert_fits(page)

    play_until(page)
    assert max(map(int, page.inner_text("#final-score").split("–"))) >= 10
    page.click("#rematch")
    expect(page.locator("#totals b")).to_have_text(["0", "0"])
    expect(control(page, "order")).to_be_visible()


def test_with_animation_a_scored_hand_and_eight_passes_lead_to_a_playable_deal(server, visit, monkeypatch):
    server.deals = [deal_with("9h", 3, s0=TOP_HEARTS), deal_with("9c", 0), deal_with("Th", 1, s0=TOP_HEARTS)]
    script_bots(monkeypatch, {"9h": {}, "9c": {}, "Th": {}})
    page = visit(server, PHONE, speed="fast")
    page.add_init_script("""
      window.animated = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, options) {
        for (const frame of frames) for (const property in frame) animated.add(property);
        return animate.call(this, frames, options);
      };""")
    play_now(page, target=5, stick_the_dealer=False)
    hand_at = page.locator("#hand").bounding_box()
    page.check("#alone")
    make(page, "order alone")
    play_until(page, hand_number(3))
    expect(page.locator("#score-rows")).to_contain_text("Everyone passed")
    assert page.locator("#hand").bounding_box() == hand_at
    page.check("#alone")
    make(page, "order alone")
    make(page, "play Qh")
    page.click("#claim")
    expect(page.locator("#final-score")).to_have_text("8 – 0")
    assert set(page.evaluate("[...animated]")) == {"transform", "opacity", "offset"}


def test_a_game_by_keyboard_alone_is_announced_in_order_and_keeps_the_focus(server, visit, monkeypatch):
    server.deals, server.secret = [PLAIN_DEAL], bytes(32)
    script_bots(monkeypatch, {"Qh": {}})
    page = visit(server)
    play_now(page, target=5)
    page.keyboard.press("a")
    expect(control(page, "order alone")).to_be_visible()
    page.keyboard.press("a")
    page.keyboard.press("o")
    expect(control(page, "play Jh")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="jack of diamonds, left bower")).to_be_focused()
    page.keyboard.press("1")
    expect(page.locator(MOVE)).to_have_count(4)
    assert heard(page)[:13] == [
        "Hand 1. Dealer: Gus. The up-card is the queen of hearts.",
        "You hold nine of spades, jack of hearts, ten of hearts, ace of clubs, and jack of diamonds.",
        "Your turn: order up the queen of hearts, or pass",
        "You: Order it up",
        "Trump is hearts.",
        "Gus took the queen of hearts.",
        "Gus: Discard",
        "Your lead",
        "You: jack of hearts, right bower",
        "Otto: ace of hearts",
        "Rita: nine of hearts",
        "Gus: queen of hearts",
        "You took the trick",
    ]
    while page.wait_for_selector(f":is({MOVE}, {ENDED}):focus").get_attribute("id") != "game-over":
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement !== document.body")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector(f"{MOVE}:focus")
    assert len(cards_of(page)) == 5
