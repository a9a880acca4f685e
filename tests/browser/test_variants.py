"""Every kind of Euchre at the table, and the form that chooses it."""

import pytest
from playwright.sync_api import expect

from euchre_web.engine.rules import DEFAULTS, PRESETS, REFUSED
from tests.browser.checks import assert_names_whole
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.table_page import (
    MOVE,
    cards_of,
    control,
    hand_number,
    heard,
    make,
    open_table,
    play_out,
    play_until,
    script_bots,
    shown_invitation,
    unfolded,
)
from tests.browser.visiting import assert_sound, assert_sound_table
from tests.games import game_with

WATCH_CARD = """(card) => {
  window.told = [];
  const cell = document.querySelector(`#tracker [data-card=${card}]`);
  new MutationObserver(() => told.push(cell.textContent)).observe(cell, {attributes: true});
}"""
OTHER_VALUES = {"hands": "8", "players": "3"}


def deal_of(up_card, piles, dealer, **rules):
    deal = game_with(up_card, piles, **rules).hand.deal
    return type(deal)(dealer, deal.up_card, deal.cards, deal.kitty, deal.variant)


def marks_of(page):
    return page.locator("#tracker-rows ul").evaluate_all(
        "(rows) => rows.map((row) => [...row.querySelectorAll('[data-card]')].map((li) => li.dataset.card))"
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_of_each_preset(server, visit, preset):
    seats = PRESETS[preset].get("players", 4)
    page = visit(server, PHONE, "zh-CN" if seats == 2 else "en")
    page.goto("/")
    page.select_option("[name=preset]", preset)
    if preset != "tournament":
        page.click("#game-options summary")
        page.check('[name=target][value="5"]')
    with page.expect_request("**/api/tables") as asked:
        page.click("#play-now")
    assert asked.value.post_data_json["rules"] == PRESETS[preset] | (
        {} if preset == "tournament" else {"target": 5}
    )
    play_until(page, "#trick .card, #open-last-trick:not([hidden])")
    expect(page.locator("#board .seat:visible")).to_have_count(seats)
    assert sum(map(len, marks_of(page))) == {"british": 25, "six_players": 32}.get(preset, 24)
    if preset in ("british", "three_players"):
        assert_sound_table(page)
    play_out(page)
    assert_names_whole(page)
    score = [int(points) for points in page.inner_text("#final-score").split("–")]
    assert len(score) == (3 if seats == 3 else 2)
    if preset == "tournament":
        expect(page.locator("#target")).to_have_text("Hand 8 of 8")
    else:
        assert max(score) >= 5
    unfolded(page, "#check-deals").click()
    expect(page.locator("[data-verified]")).to_have_attribute("data-verified", "true")


def test_three_players_level_at_the_target_are_told_why_they_play_on(server, visit, monkeypatch):
    server.deals = [deal_of("Qh", "9s Ts 9c Tc 9d | Jh Jd Ah Kh Th", 2, players=3)]
    script_bots(monkeypatch, {"Qh": {}})
    page = visit(server, PHONE)
    open_table(page, rules={"players": 3, "target": 2})
    make(page, "order")
    play_until(page, hand_number(2))
    expect(page.locator("#tip")).to_have_text(
        "Otto and Rita are level on 2, so play goes on until one is ahead."
    )


def test_the_form_has_every_rule_and_lets_no_refused_mix_be_chosen(server, visit):
    page = visit(server, PHONE)
    page.goto("/")
    page.click("#game-options summary")
    fields = page.locator("[data-field]").evaluate_all("(all) => all.map((field) => field.dataset.field)")
    assert sorted(fields) == sorted(DEFAULTS)
    pairs = [each[:2] for each in REFUSED if 6 not in each]
    for first, second in [*pairs, *map(reversed, pairs)]:
        page.select_option("[name=preset]", "canadian")
        page.select_option("[name=preset]", "standard")
        if first in OTHER_VALUES:
            page.select_option(f"[name={first}]", OTHER_VALUES[first])
        else:
            page.locator(f"[name={first}]").first.dispatch_event("click")
        if (first, second) == ("lead_left_of_loner", "players"):
            expect(page.locator("[name=players] option:enabled")).to_have_text(["4", "6"])
            continue
        expect(page.locator(f"[name={second}]:enabled")).to_have_count(0)
        expect(page.locator(f"[data-field={second}]")).to_contain_text("Ruled out by")
    page.select_option("[name=preset]", "british")
    page.check('[name=british_target][value="21"]')
    page.select_option("[name=farmers_hand]", label="One ace")
    page.reload()
    page.click("#game-options summary")
    assert_sound(page)
    page.click("#play-with-friends")
    shown = ["Game ends at 21", "The Benny", "Farmer's hand · One ace", "Canadian loner"]
    expect(page.locator("#table-options .rules-list li:visible")).to_contain_text(shown)
    friend = visit(server)
    friend.goto(shown_invitation(page))
    expect(friend.locator(".rules-list li:visible")).to_contain_text(shown)
    page.select_option("[name=preset]", "two_players")
    expect(page.locator("#seat-map button")).to_have_count(2)
    assert_sound(page)


@pytest.mark.parametrize(("size", "language"), [(PHONE, "en"), (DESKTOP, "zh-CN")], ids=["phone", "desktop"])
def test_the_benny_turned_up_in_a_pack_of_32_is_explained_once(server, visit, size, language):
    rules = {"joker": True, "deck": 32}
    server.deals = [deal_of("Bn", "7h 8h Jd As 7c", 0, **rules)]
    page = visit(server, size, language)
    open_table(page, rules=rules)
    page.reload()
    expect(page.locator(MOVE)).to_have_count(4)
    expect(page.locator("#hand .back")).to_have_count(5)
    expect(page.locator("#tip")).to_be_visible()
    assert_sound_table(page)
    page.click("#close-tip")
    page.reload()
    expect(page.locator(MOVE)).to_have_count(4)
    expect(page.locator("#tip")).to_be_hidden()
    make(page, "call h")
    expect(page.locator('#tracker [data-card="Bn"]')).to_have_attribute("data-mark", "seen")
    make(page, "order")
    make(page, "discard 7c")
    expect(page.locator("#ranks")).to_contain_text("Benny > J♥ > J♦ > A > K > Q > 10 > 9 > 8 > 7")
    expect(page.locator('#tracker [data-card="7c"]')).to_have_attribute("data-mark", "out")
    assert cards_of(page)[0] == "Bn"
    assert [len(row) for row in marks_of(page)] == [10, 8, 8, 7]
    assert_sound_table(page)


def test_a_redeal_no_trump_and_a_card_given_each_way(server, visit, monkeypatch):
    rules = {"farmers_hand": "no_ace_no_face", "no_trump": True, "partners_best": True, "hands": 3}
    server.deals = [
        deal_of("Ks", "9s Ts 9c Tc 9h", 3),
        deal_of("Qh", "As Ac Ah Ad 9s | | Kd Qd Jd Td 9d", 3),
        deal_of("Qd", "Jd 9s Ts 9c Tc", 0),
        deal_of("Kc", "As Ac Ah Ad 9s", 1),
    ]
    script_bots(monkeypatch, {"Ks": {}, "Qh": {}, "Qd": {2: "order alone"}, "Kc": {}})
    page = visit(server, PHONE)
    open_table(page, rules=rules)
    expect(page.locator("#tip")).to_contain_text("may ask for a redeal")
    assert_sound_table(page)
    make(page, "redeal")
    expect(page.locator("#score-rows")).to_contain_text("A redeal")
    expect(page.locator("#target")).to_contain_text("Hand 1 of 3")
    make(page, "pass")
    expect(page.locator("#tip")).to_contain_text("At no trump")
    page.check("#alone")
    assert_sound_table(page)
    make(page, "call n alone")
    expect(page.locator("#status")).to_contain_text("You were given the")
    make(page, "discard 9s")
    expect(page.locator("#contract")).to_contain_text("No trump")
    expect(page.locator("#ranks")).to_have_text("A > K > Q > J > 10 > 9")
    assert [len(row) for row in marks_of(page)] == [6] * 4
    assert "There is no trump." in heard(page)
    play_until(page, '[data-action^="give"]')
    expect(page.locator("#status")).to_have_text("Give your partner a card")
    expect(page.locator("#hand [data-dimmed]")).to_have_count(0)
    assert_sound_table(page)
    # The rest of the hand plays itself, so what the tracker said on the way is kept.
    page.evaluate(WATCH_CARD, "Jd")
    make(page, "give Jd")
    expect(page.locator("#target")).to_contain_text("Hand 3 of 3")
    expect(control(page, "give Jd")).to_have_count(0)
    assert "jack of diamonds, right bower: Went to Rita" in page.evaluate("told.join()")
