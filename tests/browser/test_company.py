"""Watchers, the clock, open tables, and the tables of contests."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import (
    ENDED,
    MOVE,
    PLAIN_DEAL,
    cards_of,
    double_tap,
    from_menu,
    heard,
    join,
    make,
    open_table,
    play_out,
    say,
    script_bots,
    unfolded,
)
from tests.browser.visiting import assert_sound_table, open_as
from tests.clients import Person
from tests.contests.club import Club, play_table


def come_to_watch(page, invitation, name):
    join(page, invitation, name, watch=True)
    page.wait_for_selector("#watching")


def open_players(page):
    page.click("#open-menu")
    page.click("#menu-dialog [data-opens=table-dialog]")


def test_a_watcher_waits_is_seated_at_the_rematch_and_the_one_who_stood_watches(server, visit):
    server.secret = bytes(32)
    host, friend, fan = visit(server), visit(server), visit(server, PHONE, "zh-CN")
    invitation = open_table(host, name="安", rules={"players": 2, "hands": 1}, rotation="everyone")
    join(friend, invitation, "浩")
    come_to_watch(fan, invitation, "小明")
    expect(fan.locator("#hand .back")).to_have_count(5)
    expect(fan.locator("[data-action], #ask-hint:visible, #undo:visible")).to_have_count(0)
    double_tap(fan, "#watching button")
    expect(fan.locator("#watching")).to_contain_text("排第 1 位")
    assert_sound_table(fan)
    fan.click("#open-chat")
    say(fan, "加油")
    fan.keyboard.press("Escape")
    expect(host.locator("#unread")).to_be_visible()
    expect(host.locator("#target")).to_contain_text("1 watching")

    play_out(host, friend, fan)
    expect(fan.locator("#game-over-title")).to_contain_text("获胜")
    expect(fan.locator("#game-over :is(a, button):visible")).to_have_count(0)
    friend.click("#rematch")
    expect(fan.locator("#hand .card[data-card]")).to_have_count(5)
    expect(fan.locator("#watching")).to_have_count(0)
    expect(host.locator("#watching")).to_contain_text("You are number 1 in line")
    expect(host.locator("#hand .back")).to_have_count(5)
    expect(host.locator("#review-link")).to_be_visible()


@pytest.mark.usefixtures("passing_bots")
def test_one_watcher_takes_over_from_a_bot_and_the_host_removes_another(server, visit):
    host, fan, pest = visit(server, PHONE), visit(server), visit(server)
    invitation = open_table(host, name="Ann")
    come_to_watch(fan, invitation, "Bo")
    come_to_watch(pest, invitation, "<i>Cy</i>")
    fan.click("text=Take a bot's seat")
    seats = ["Otto, with Gus", "Rita, with Ann", "Gus, with Otto", "Cancel"]
    expect(fan.locator("#watching button")).to_have_text(seats)
    fan.click("text=Rita, with Ann")
    expect(fan.locator("#hand [data-card=As]")).to_be_visible()
    assert sorted(cards_of(fan)) == sorted(server.deals[0].cards[2])
    open_players(host)
    expect(host.locator("#watcher-list button")).to_have_text(["<i>Cy</i>"])
    assert_sound_table(host)
    host.click("#watcher-list button")
    host.click("#seat-choices button")
    host.click("#confirm")
    expect(pest.locator("#room")).to_have_count(0)
    expect(host.locator("#target")).not_to_contain_text("watching")


@pytest.fixture
def watched(start_server, visit, monkeypatch):
    """Ann's page and a watcher's, at a table whose bots pass."""
    server = start_server(cover_away_seconds=0)
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}})
    host, fan = visit(server, PHONE), visit(server, PHONE)
    invitation = open_table(host, name="Ann")
    come_to_watch(fan, invitation, "Bo")
    return host, fan


def test_a_watcher_is_told_nothing_that_is_meant_for_a_player(watched):
    host, fan = watched
    make(host, "order")
    expect(fan.locator("#tracker-legend li:visible").first).to_have_text("Not seen")
    host.wait_for_selector(f"#hand {MOVE}")
    host.click("#undo")
    open_players(host)
    unfolded(host, "[name=hints]").check()
    host.uncheck("[name=tracker]")
    expect(fan.locator("#chat-log")).to_contain_text("tracker off")
    expect(fan.locator("#announcer")).to_contain_text("taken back")
    shown = [*heard(fan), fan.text_content("#chat-log")]
    for opener in ("#open-fair", *(f"[data-opens={name}-dialog]" for name in ("keys", "settings", "leave"))):
        fan.click("#open-menu")
        button = unfolded(fan, f"#menu-dialog {opener}")
        shown.append(fan.inner_text("dialog[open]"))
        button.click()
        fan.wait_for_selector("dialog[open] :is(p, dd, label):visible")
        shown.append(fan.inner_text("dialog[open]"))
        fan.keyboard.press("Escape")
    for_players = r"Your move|[Hh]int|will check it|cards for me|I sit out|Play the card|your seat|record"
    assert re.findall(for_players, " ".join(shown)) == []


def test_a_watchers_chat_covers_nothing(watched):
    host, fan = watched
    make(host, "order")
    fan.click("#open-chat")
    say(fan, "What a hand that is! " * 9)
    line = host.locator(":is(#overheard, #toasts) > *", has_text="What a hand")
    # The line goes by itself, so all is measured at once.
    covered = line.evaluate("""(line) => ['#score', '#bar', '#tracker-body', '#board'].filter((panel) => {
      const [a, b] = [line, document.querySelector(panel)].map((each) => each.getBoundingClientRect());
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })""")
    assert covered == []


def test_with_everyone_covered_the_table_says_why_nothing_moves(start_server, visit):
    server = start_server(cover_idle_seconds=0, cover_away_seconds=0)
    server.deals = [PLAIN_DEAL]
    ann, hao = Person(server.url, "Ann"), Person(server.url, "Hao")
    code = ann.create()["invite_code"]
    hao.join(code)
    with ann.sit() as hers:
        hers.until(lambda state: state["table"]["seats"][2]["coverable"])
        hers.send("cover", seat=2)
        hers.until(lambda state: state["table"]["seats"][2]["covered"])
    with hao.sit() as his:
        his.until(lambda state: state["table"]["seats"][0]["coverable"])
        his.send("cover", seat=0)
        his.until(lambda state: state["table"]["seats"][0]["covered"])
    fan = visit(server)
    come_to_watch(fan, code, "Bo")
    expect(fan.locator("#notices")).to_contain_text("the game waits until one of them takes their seat back")
    page = open_as(visit(server, PHONE), ann, f"/tables/{ann.table_id}")
    expect(page.locator("#take-back")).to_contain_text("Bots cover every player, so the game waits")
    expect(page.locator("#status")).to_have_text("Waiting for a player")
    page.click("#take-back button")
    page.wait_for_selector(MOVE)
    expect(fan.locator("#stalled")).to_have_count(0)


def test_an_open_table_has_a_clock_that_warns_and_chat_by_phrases(start_server, visit):
    server = start_server(open_tables=True)
    server.deals = [PLAIN_DEAL]
    host, fan = visit(server, PHONE), visit(server)
    host.clock.install()
    come_to_watch(fan, open_table(host, start=False), "Bo")
    unfolded(host, "[name=listed]").check()
    expect(host.locator('[name=clock][value="30"]')).to_be_checked()
    expect(host.locator('[name=clock][value="0"]')).to_be_disabled()
    host.check('[name=clock][value="120"]')
    expect(fan.locator('[name=clock][value="120"]')).to_be_checked()
    host.check("[name=level][value=casual]")
    host.select_option("[name=preset]", "canadian")
    news = ["clock to 120 seconds", "bots to Casual", "changed the rules"]
    expect(fan.locator("#chat-log .announcement")).to_contain_text(news)
    host.click("#start")
    host.wait_for_selector(MOVE)
    expect(host.locator("#seat-bottom #clock")).to_be_visible()
    expect(fan.get_by_role("timer")).to_be_visible()
    host.clock.set_fixed_time(host.evaluate("Date.now()") / 1000 + 200)
    expect(host.locator("#clock[data-urgent]")).to_have_attribute("aria-label", "0 seconds left")
    assert heard(host).count("Then a bot makes this move for you.") == 1
    assert_sound_table(host)
    fan.click("#open-chat")
    expect(fan.locator("#phrases-only")).to_be_visible()
    expect(fan.locator("#chat-form")).to_be_hidden()


def test_the_daily_table_offers_no_help_and_leads_to_the_standings(server, visit):
    page = visit(server, PHONE)
    page.goto(f"/tables/{page.request.post('/api/daily', data={}).json()['id']}")
    page.wait_for_selector(MOVE)
    expect(page.locator("#target")).to_contain_text("of 8")
    expect(page.locator(":is(#ask-hint, #undo, #open-invite):visible")).to_have_count(0)
    play_out(page)
    expect(page.locator(":is(#rematch, #challenge):visible")).to_have_count(0)
    unfolded(page, "#check-deals").click()
    expect(page.locator("#fair-deals")).to_contain_text("once this day has ended in every time zone")
    page.goto(page.get_attribute("#review-link", "href"))
    page.click("#open-fair")
    expect(page.locator("#fair-deals")).to_contain_text("once this day has ended in every time zone")
    page.go_back()
    page.click("#to-contest")
    page.wait_for_url("**/daily/*")


def test_an_events_table_names_the_partner_pauses_and_moves_on_by_itself(server, visit):
    club = Club([server.url], 8, hands=1)
    club.start()
    me = club.people[0]
    mine, other = sorted(club.tables(1), key=lambda people: me not in people)
    page = open_as(visit(server, PHONE), me, f"/tables/{me.table_id}")
    first = page.url
    partner = page.inner_text("#seat-top .name")
    expect(page.locator("#tip")).to_have_text(f"Round 1 of 2. Your partner is {partner}.")
    club.change("pause", paused=True)
    expect(page.locator("#paused")).to_be_visible()
    expect(page.locator(MOVE)).to_have_count(0)
    assert_sound_table(page)
    club.change("pause", paused=False)
    expect(page.locator("#paused")).to_have_count(0)
    play_table(mine)
    page.wait_for_selector(ENDED)
    expect(page.locator("#next-round")).to_have_text("1 table is still playing.")
    assert_sound_table(page)
    play_table(other)
    expect(page.locator("#tip")).to_contain_text("Round 2 of 2")
    assert page.url != first
    club.play_round(2)
    page.wait_for_url("**/events/*")


def test_a_latecomer_to_an_events_table_takes_their_seat_back(start_server, visit):
    server = start_server(cover_away_seconds=0)
    server.secret = bytes(32)
    club = Club([server.url], 4, hands=8, duplicate=True)
    club.start()
    club.tables(1)
    late, early = club.people[:2]

    def is_covered(state):
        return any(seat["covered"] for seat in state["table"]["seats"] if seat["name"] == "P1")

    with early.sit() as present:
        while not is_covered(present.until(lambda state: is_covered(state) or state["hand"]["legal"])):
            present.act()
        page = open_as(visit(server, PHONE), late, f"/tables/{late.table_id}")
        page.wait_for_selector("#take-back")
        assert_sound_table(page)
        page.click("#take-back button")
        expect(page.locator("#take-back")).to_have_count(0)
    from_menu(page, "#open-fair")
    expect(page.locator("#fair-deals")).to_contain_text("once every table has finished the round")
