"""The board: its room on a phone, and that what it says is true."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_nothing_covered, settle
from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    MOVE,
    PLAIN_DEAL,
    TOP_HEARTS,
    control,
    heard,
    make,
    open_settings,
    play_now,
    play_until,
    script_bots,
)
from tests.games import deal_with


@pytest.fixture(autouse=True)
def plain_deal(server, monkeypatch):
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}, "9h": {}, "9d": {1: "order alone"}, "9c": {1: "swap 9s Ts 9d"}})


def box(page, selector):
    settle(page)
    return page.locator(selector).first.bounding_box()


def style(page, selector, name):
    return page.locator(selector).evaluate_all(
        "(all, name) => all.map((one) => getComputedStyle(one)[name])", name
    )


def test_the_felt_comes_first_on_a_phone_and_the_hand_never_jumps(server, visit):
    page = visit(server, PHONE)
    play_now(page)
    bidding, hand = box(page, "[data-board]"), box(page, "#hand")
    assert bidding["height"] >= 0.85 * 640
    assert len(set(style(page, "#bids button", "backgroundColor"))) == 1
    faces = page.locator("#board .art").evaluate_all("(all) => all.map((art) => art.innerHTML)")
    assert len(set(faces)) == 4
    make(page, "order")
    page.wait_for_selector('#hand [aria-disabled="false"]')
    for part in ("#status", "#contract", "#rank-order", "#tracker"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert box(page, "#hand") == hand
    expect(page.locator('#tracker-rows [data-mark="mine"]')).to_have_count(5)
    expect(page.locator('#tracker [data-card="Qh"]')).to_contain_text("Went to Gus")
    expect(page.locator("#contract")).to_contain_text("Q♥ taken")
    red, black = (style(page, f'#tracker [data-card="{card}"] .suited', "color") for card in ("Jd", "Ac"))
    assert red != black
    make(page, "play Jh")
    expect(page.locator("#tally [data-team=us] [data-won]")).to_have_count(1)
    page.click("#tracker-fold")
    assert (box(page, "[data-board]"), box(page, "#hand")) == (bidding, hand)


def test_large_enlarges_all_that_must_be_read_and_still_fits_320_pixels(server, visit):
    page = visit(server, {"viewport": {"width": 320, "height": 568}})
    play_now(page)
    make(page, "order")
    make(page, "play 9s")
    page.wait_for_selector(MOVE)
    parts = ("#contract strong", "#seat-left .name", "#tally .pips")
    card = box(page, "#hand .card")["height"]
    before = [box(page, part)["height"] for part in parts] + style(page, "#status", "fontSize")
    page.click("#open-menu")
    page.select_option(".text-size select", "125")
    page.keyboard.press("Escape")
    after = [box(page, part)["height"] for part in parts] + style(page, "#status", "fontSize")
    for small, large in zip(before, after, strict=True):
        assert float(str(large).removesuffix("px")) > 1.1 * float(str(small).removesuffix("px"))
    assert box(page, "#hand .card")["height"] > 1.05 * card
    assert_nothing_covered(page)
    for seat in page.locator("#board .who").all():
        expect(seat).to_be_in_viewport(ratio=1)


def test_a_hinted_bid_is_ringed(server, visit):
    server.deals = [deal_with("9h", s0=TOP_HEARTS)]
    page = visit(server)
    play_now(page)
    page.click("#ask-hint")
    expect(page.locator("#hint")).to_contain_text("Best: Order it up alone", timeout=240_000)
    expect(page.locator("#bids [data-hinted]")).to_have_text(["Alone", "Order it up"])
    page.check("#alone")
    expect(page.locator("#bids [data-hinted]")).to_have_text(["Order it up alone"])
    assert len(set(style(page, "#bids button", "boxShadow"))) == 2


def test_the_result_waits_for_a_player_who_looks_at_everyones_cards(server, visit):
    server.deals = [deal_with("9h", s0=TOP_HEARTS)]
    page = visit(server, PHONE, speed="fast", claim=True)
    page.clock.install()
    play_now(page)
    # A tap as soon as the result is there, which a slow machine could otherwise miss.
    page.evaluate("""() => new MutationObserver((_, watch) => {
      if (document.querySelector('#hand-result').hidden) return;
      watch.disconnect();
      document.querySelector('#show-cards').click();
    }).observe(document.querySelector('#hand-result'), {attributes: true})""")
    make(page, "order")
    expect(page.locator("#everyones-cards [data-card]")).to_have_count(20)
    page.keyboard.press("Escape")
    page.clock.run_for(4000)
    expect(page.locator("#hand-result")).to_contain_text("A march!")
    page.click("#next-hand")
    page.click("#open-last-hand")
    expect(page.locator("#cards-caption")).to_contain_text("+2 for us")


@pytest.mark.parametrize(
    ("rule", "deal", "status"),
    [
        ("natural_trump", deal_with("Qh", s0="As Ks Qs Jd Ad"), "with these cards you must pass"),
        ("canadian_loner", deal_with("Qh", 2, s0="As Ks Qs Jd Ad"), "go alone on the Q♥, or pass"),
    ],
)
def test_the_status_and_the_o_key_offer_only_what_can_be_bid(server, visit, rule, deal, status):
    server.deals = [deal]
    page = visit(server)
    play_now(page, **{rule: True})
    expect(page.locator("#status")).to_have_text(f"Your turn: {status}")
    page.keyboard.press("o")
    page.keyboard.press("p")
    expect(page.locator('[data-action^="call"]').first).to_be_visible()
    assert [line for line in heard(page) if line.startswith("You: ")] == ["You: Pass"]


def test_going_under_is_shown_and_every_swap_is_in_view(server, visit):
    server.deals = [deal_with("9c", 0, s1="9s Ts 9d Ah Kh"), deal_with("Qh", s0="9s Ts 9d Td 9c")]
    page = visit(server, PHONE)
    play_now(page, going_under=True)
    expect(page.locator("#seat-left")).to_contain_text("Went under")
    server.deals.pop(0)
    play_now(page, going_under=True)
    expect(page.locator('[data-action^="swap"]')).to_have_count(10)
    for choice in page.locator("#bids button, #kitty [data-card]").all():
        expect(choice).to_be_in_viewport(ratio=1)
    assert_nothing_covered(page)


def test_a_lone_defence_is_explained_and_a_dealer_who_sits_out_turns_nothing_down(server, visit):
    server.deals = [deal_with("9d", 3)]
    page = visit(server)
    play_now(page, defend_alone=True)
    make(page, "pass")
    expect(control(page, "defend alone")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("defend alone for 4 points")
    make(page, "pass")
    page.wait_for_selector(f"#hand {MOVE}")
    assert "The dealer sits out, so the nine of diamonds stays in the kitty." in heard(page)
    assert not [line for line in heard(page) if "turned down" in line]
    expect(page.locator("#contract")).to_contain_text("9♦ in the kitty")


def test_the_score_card_names_a_lone_defender(server, visit):
    server.deals = [deal_with("9d", 0)]
    page = visit(server)
    play_now(page, defend_alone=True, hands=1)
    make(page, "defend alone")
    play_until(page)
    expect(page.locator("#score-rows")).to_contain_text("You defended alone")
    expect(page.locator("#final-hand")).to_contain_text("You defended alone")


def test_the_theme_follows_the_system_until_one_is_chosen(server, visit):
    page = visit(server)
    page.emulate_media(color_scheme="dark")
    play_now(page)
    open_settings(page)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.check("[name=theme][value=light]")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


MOUNT = """async (seats) => {
  const main = document.querySelector('script[src$="table/main.js"]').src;
  const { Board } = await import(new URL("../board/board.js", main));
  const { board } = await import(new URL("stage.js", main));
  const root = document.body.appendChild(Object.assign(document.createElement("div"), { title: seats }));
  root.style.height = "400px";
  const { position, players } = board.scene;
  const onChoose = (action) => { root.dataset.chosen = action; };
  new Board(root, { onChoose }).show({
    position: { ...position, sides: [0, 1, 2].slice(0, seats), dealer: 1, trump: "h", maker: 1 },
    players: players.slice(0, seats), bottom: 0, moves: ["play Ac"],
  });
}"""


def test_boards_for_two_and_three_are_mounted_beside_the_tables_own(server, visit):
    page = visit(server)
    play_now(page)
    ids = page.locator("[id]").count()
    for seats, sides in ((2, ["You", "Otto"]), (3, ["Otto", "Defenders"])):
        page.evaluate(MOUNT, seats)
        board = page.locator(f'[data-board][title="{seats}"]')
        expect(board.locator(".seat:visible")).to_have_count(seats)
        expect(board.locator(".board-tally bdi")).to_have_text(sides)
        board.locator(MOVE).click()
        expect(board).to_have_attribute("data-chosen", "play Ac")
    assert page.locator("[id]").count() == ids
    expect(page.locator('#board [data-action="order"]')).to_be_enabled()
