"""A lost phone, a second device, and a player's data."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.table_page import open_settings, play_now
from tests.browser.visiting import assert_sound
from tests.coached import blundered_game
from tests.servers import eventually


def test_a_lost_phone_is_recovered_with_its_games_and_settings(visit, visit_as, coached):
    ann = blundered_game(coached, blundered_game(coached, blundered_game(coached)))
    lost = visit_as(ann, "/", PHONE, "zh-CN")
    assert_sound(lost)
    lost.click("#key-offer a")
    expect(lost.locator("#key-dialog")).to_be_visible()
    key = lost.input_value("#key-words")
    assert lost.input_value("#key-form [type=password][autocomplete=new-password]") == key.replace(" ", "-")
    assert_sound(lost)
    with lost.expect_navigation():
        lost.click("#key-form button")
    assert lost.url.endswith("/me") and key[:4] not in lost.content()
    play_now(lost)
    open_settings(lost)
    lost.check("[name=theme][value=dark]")
    eventually(lambda: lost.wait_for_timeout(20) or "dark" in str(ann.get("/api/me/settings")))

    new = visit(coached, PHONE)
    new.goto("/")
    new.click("text=Sign in with a recovery key")
    new.fill("#key", key[:-1])
    new.click("#accept")
    expect(new.locator("#sign-in-fault")).to_contain_text("not a recovery key")
    assert_sound(new)
    new.fill("#key", key.lower())
    new.keyboard.press("Enter")
    expect(new.locator(f"#games a[href$='{ann.game}']")).to_be_visible()
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    expect(new.locator("#key-offer")).to_have_count(0)

    new.click("text=Your devices and data")
    new.click("#devices li:not(:has-text('This device')) button")
    assert_sound(new)
    new.click("#end")
    expect(new.locator("#devices li")).to_have_count(1)
    expect(lost.locator("#hand .card").first).to_be_hidden()
    assert lost.goto(f"/games/{ann.game}").status == 404


def test_an_offer_that_is_declined_is_not_made_again(visit_as, coached):
    ann = blundered_game(coached)
    ann.http.post("/api/groups", json={"title": "Sunday"})
    page = visit_as(ann, "/history")
    page.click("#decline-key")
    eventually(lambda: page.wait_for_timeout(20) or "key_offer" in ann.get("/api/me/settings"))
    page.goto("/")
    expect(page.locator("#groups")).to_be_visible()
    expect(page.locator("#key-offer")).to_have_count(0)


def test_a_player_moves_to_a_phone_and_merges_then_exports_and_deletes(visit_as, coached):
    ann, on_phone = blundered_game(coached), blundered_game(coached)
    desktop = visit_as(ann, "/me", DESKTOP)
    desktop.click("#open-move")
    expect(desktop.locator("#move-qr svg")).to_be_visible()
    assert_sound(desktop)

    page = visit_as(on_phone, desktop.input_value("#move-link"), PHONE, "zh-CN")
    assert_sound(page)
    page.click("#accept")
    expect(page.locator("#merge-games")).to_contain_text("1")
    assert_sound(page)
    page.click("#merge")
    expect(page.locator("#games a")).to_have_count(2)
    assert_sound(page)

    page.click("a[href$='/me']")
    with page.expect_download() as saved:
        page.click("#export")
    tables = json.loads(saved.value.path().read_bytes())["tables"]
    assert {table["games"][0]["id"] for table in tables} == {ann.game, on_phone.game}
    page.click("[data-opens=delete-dialog]")
    assert_sound(page)
    page.click("#delete")
    expect(page.locator("h1")).to_have_text("还没有战绩")
    assert_sound(page)
    assert ann.http.get(f"/games/{ann.game}").status_code == 404
