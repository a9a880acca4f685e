"""The pages of the daily deals and of a challenge."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_readable
from tests.browser.chromium import PHONE
from tests.browser.table_page import MOVE
from tests.browser.visiting import assert_sound, double_tap_on_a_slow_line
from tests.clients import Person, play
from tests.coached import SURE_MARCH, blundered_game, events_of
from tests.contests.playing import set_time


def person_of(page, server):
    """The browser's player at the table that it has open, as a program, which plays faster."""
    page.wait_for_selector(MOVE)
    person = Person(server.url)
    person.table_id = page.url.rpartition("/")[2]
    [cookie] = page.context.cookies()
    person.http.cookies.set(cookie["name"], cookie["value"])
    return person


def finish(person):
    with person.sit() as seat:
        return play(seat)


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


def test_the_daily_deals_are_begun_resumed_and_compared(visit, server):
    page = visit(server, PHONE, "zh-CN")
    page.goto("/")
    page.click("#daily")
    page.fill("[name=name]", "安")
    assert_sound(page)
    assert_readable(page)
    double_tap_on_a_slow_line(page, "#play", "**/api/daily")
    ann = person_of(page, server)

    page.goto("/daily")
    expect(page.locator("#play")).to_have_text("继续")
    expect(page.locator("#by-hand")).to_be_hidden()
    page.click("#play")
    page.wait_for_url(f"**/tables/{ann.table_id}")
    finish(ann)
    day = ann.http.get("/api/daily").json()
    page.goto("/daily")
    # Alone on the server, the rival is the bot.
    expect(page.locator("#tiles b")).to_have_text([signed(day["you"]["margin"]), signed(day["club"]), "1"])
    expect(page.locator("#standings tbody tr")).to_have_count(2)

    hao = Person(server.url)
    hao.table_id = hao.http.post("/api/daily", json={"name": "<b>浩"}).json()["id"]
    finish(hao)
    page.route("**/api/daily?*", lambda route: route.abort(), times=1)
    page.reload()
    page.click("#load-again")
    expect(page.locator("#standings")).to_contain_text("<b>浩")
    for row, hand in zip(page.locator("#hands li").all(), day["hands"], strict=True):
        assert row.locator("b").all_text_contents()[:2] == [signed(hand["you"]), signed(hand["club"])]
    _, squares, _, link = page.input_value("#lines").split("\n")
    assert squares == "".join(
        "⬛🟨🟩"[(hand["you"] >= hand["club"]) + (hand["you"] > hand["club"])] for hand in day["hands"]
    )
    assert link == f"{server.url}/daily"
    assert page.locator("#hands a").nth(2).get_attribute("href") == f"/games/{day['you']['game_id']}#3.0"
    assert_sound(page)
    assert_readable(page)

    page.click("#day-before")
    expect(page.locator("#verdict")).to_have_text("这一天你没有参加。")
    expect(page.locator("#play")).to_be_hidden()
    page.goto("/history")
    expect(page.locator("#games em")).to_have_text("每日牌局")


def test_the_daily_page_follows_the_browsers_day(visit, server, monkeypatch):
    set_time(monkeypatch, "2027-01-10 21:00-05:00")
    page = visit(server, {**PHONE, "timezone_id": "America/New_York"})
    page.goto("/daily")
    expect(page.locator("#date")).to_have_text("Sunday, January 10")
    expect(page.locator("#time-left")).to_contain_text("3 h 0 min")
    page.click("#play")
    with person_of(page, server).sit() as seat:
        assert seat.state["table"]["contest"] == "daily/2027-01-10"


def test_the_review_leads_to_the_costliest_choice_and_to_a_challenge(visit_as, visit, coached):
    ann = blundered_game(coached)
    review = events_of(ann, ann.api)[-1]
    hers = visit_as(ann, f"/games/{ann.game}", PHONE)
    expect(hers.locator("#luck-of-play")).to_have_text(f"−{-review['breakdown']['you']:.1f}")
    expect(hers.locator("#highlights")).to_be_in_viewport(ratio=1)
    hers.click("#costliest-choice")
    expect(hers.locator("#caption")).to_contain_text(re.compile("You: Pass.*Blunder"))
    expect(hers.locator("#caption .headline")).to_be_in_viewport()
    hers.click("#challenge")
    hers.wait_for_selector("#send")
    expect(hers.locator("#play")).to_be_hidden()

    coached.deals = [SURE_MARCH]
    page = visit(coached, PHONE, "zh-CN")
    page.goto(hers.input_value("#challenge-link"))
    assert page.get_attribute('[property="og:title"]', "content") == "安向你发起了尤克牌挑战"
    page.fill("[name=name]", "浩")
    assert_sound(page)
    assert_readable(page)
    invitation = page.url
    double_tap_on_a_slow_line(page, "#play", "**/api/challenges/*")
    with person_of(page, coached).sit() as seat:
        seat.act("order alone")
        game = play(seat)["table"]["game_id"]

    page.goto(invitation)
    expect(page.locator("#heading")).to_have_text("同样的牌，你打得更好")
    expect(page.locator("#choices b")).to_have_text(["过", re.compile("独走")])
    expect(page.locator("[data-board] .board-hand [data-card]")).to_have_count(5)
    assert page.get_attribute("#ask-coach", "href") == f"/games/{game}#1.1"
    assert_sound(page)
    assert_readable(page)
    hers.reload()
    expect(hers.locator("#heading")).to_have_text("浩 did better with these cards")
    expect(hers.locator("#choices b")).to_have_text(["Pass", "Order it up alone"])
