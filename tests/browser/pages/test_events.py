"""An event's pages: on phones, for its organiser, and on a television."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import MOVE, double_tap
from tests.browser.visiting import assert_sound, double_tap_on_a_slow_line, open_as
from tests.clients import Person
from tests.contests.club import Club, play_table
from tests.servers import eventually

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ["Ann", "浩", "<i>Cy</i>", "Di", "Ed", "Flo", "Gil", "Hal"]
# The others play as programs, which costs far less.
PHONES = 3
KEEP_TAPPING = f"""() => void setInterval(
  () => (document.querySelector('[data-action="pass"]') ?? document.querySelector('{MOVE}'))?.click(), 100)"""
IS_ONE_SCREEN = """() => [...document.querySelectorAll('#screen *')]
  .every((part) => part.getBoundingClientRect().bottom <= innerHeight)"""
NAMES_CUT_SHORT = """() => [...document.querySelectorAll('bdi, h1')].filter((name) => name.clientWidth)
  .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""
WORDS_BROKEN = """() => [...document.querySelectorAll('bdi')].flatMap(({firstChild: text}) =>
  [...text.data.matchAll(/\\w+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word))"""
COUNT_WAKE_LOCKS = "window.locks = []; WakeLock.prototype.request = async (kind) => locks.push(kind)"


def page_of(club):
    return club.api.removeprefix("/api")


def confirm(page, selector):
    page.click(selector)
    page.click("#confirm")
    expect(page.locator("#confirm")).to_be_hidden()


def play_out(phones, programs, api):
    def play_own_turns(person):
        person.table_id = person.http.get(api).json()["table"]
        with person.sit() as seat:
            while seat.until_turn()["status"] != "finished":
                seat.act()

    for phone in phones:
        phone.evaluate(KEEP_TAPPING)
    with ThreadPoolExecutor(len(programs)) as threads:
        list(threads.map(play_own_turns, programs))


def test_eight_people_play_an_evening_before_a_television(server, visit):
    phones = [visit(server, PHONE, "zh-CN" if name == "浩" else "en") for name in NAMES[:PHONES]]
    programs = [Person(server.url, name) for name in NAMES[PHONES:]]
    ann, television = phones[0], visit(server, TELEVISION)
    ann.goto("/")
    ann.click('a[href$="events/new"]')
    ann.wait_for_selector("#create:enabled")
    for name, value in {"name": "Ann", "rounds": "2", "hands": "1"}.items():
        ann.fill(f"#plan [name={name}]", value)
    ann.click("#plan summary")
    ann.check('[name=break_seconds][value="300"]')
    ann.reload()
    expect(ann.locator("#plan [name=rounds]")).to_have_value("2")
    assert_sound(ann)
    double_tap_on_a_slow_line(ann, "#create", "**/api/events")
    ann.wait_for_selector("#invite-qr")
    event, api = ann.url, ann.url.replace("/events/", "/api/events/")
    television.goto(f"{event}/tv")
    for phone, name in zip(phones[1:], NAMES[1:PHONES], strict=True):
        phone.goto(ann.input_value("#invite-link"))
        phone.wait_for_selector("#take-seat:enabled")
        phone.fill("[name=name]", name)
        phone.keyboard.press("Enter")
    for person in programs:
        person.try_to_join(ann.input_value("#invite-link").rpartition("/")[2]).raise_for_status()
    expect(television.locator("#people li")).to_have_count(8)
    assert television.evaluate("document.getElementById('invite-qr').naturalWidth")

    ann.click("#start")
    for phone in phones:
        phone.wait_for_url("**/tables/*")
    first = [phone.url for phone in phones]
    seated = [url.rpartition("/")[2] for url in first] + [
        each.http.get(api).json()["table"] for each in programs
    ]
    assert sorted(map(seated.count, set(seated))) == [4, 4]
    expect(television.locator(".table-card")).to_have_count(2)
    assert television.evaluate(IS_ONE_SCREEN)
    assert_sound(television)
    play_out(phones, programs, api)
    expect(television.locator("#countdown")).to_contain_text("Next round in")

    # The organiser ends the break from her page. The others are still at their old tables.
    ann.goto(event)
    ann.click("#skip-break")
    for phone, old in zip(phones, first, strict=True):
        phone.wait_for_url(lambda url, old=old: "/tables/" in url and url != old)
    play_out(phones, programs, api)

    expect(television.locator("#podium li").first).to_be_visible()
    standings = ann.request.get(api).json()["standings"]
    assert sorted(row["name"] for row in standings) == sorted(NAMES)
    assert {row["played"] for row in standings} == {2}
    expect(television.locator("#standings bdi")).to_have_text([row["name"] for row in standings])
    expect(television.locator("#podium bdi").first).to_have_text(standings[0]["name"])
    ann.goto(event)
    expect(ann.locator("#games a")).to_have_count(2)
    with ann.expect_download() as download:
        ann.click("#csv")
    assert "浩" in download.value.path().read_text(encoding="utf-8-sig")

    double_tap_on_a_slow_line(ann, "#again", "**/again")
    expect(ann.locator("#round")).to_contain_text("Week 2")
    expect(ann.locator("#season-table tbody tr")).to_have_count(8)
    television.wait_for_url(f"{ann.url}/tv")
    assert event.endswith(ann.get_attribute("#weeks a", "href"))
    assert "weeks" in ann.request.get(ann.get_attribute("#season-csv", "href")).text()
    hao = phones[1]
    hao.goto(event)
    hao.click("#to-next")
    hao.click("#attend")
    expect(television.locator("#people bdi")).to_have_text(["浩", "Ann"])


def test_the_organiser_runs_an_untidy_evening_from_a_phone(server, visit):
    club = Club([server.url], 8, duplicate=True, hands=1, break_seconds=3600)
    club.start()
    own, other = sorted(club.tables(1), key=lambda table: club.people[0] not in table)
    page = open_as(visit(server, PHONE), club.people[0], page_of(club))
    expect(page.locator("#headline")).to_contain_text(re.compile(r"Your partner is P\d"))
    page.click("#organise summary")
    double_tap(page, "#pause")
    eventually(lambda: club.told()["paused"])
    page.click("#resume")
    page.click("#add-round")
    expect(page.locator("#round")).to_have_text("Round 1 of 3")

    play_table(own)
    expect(page.locator("#headline")).to_have_text(re.compile(r"Table \d is still playing"))
    assert_sound(page)
    confirm(page, "text=End this table")
    page.locator("text=Correct the score").first.click()
    page.locator("#correction input").last.fill("0")
    page.locator("#correction input").first.fill("9")
    assert_sound(page)
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("cannot give 9–0")
    page.locator("#correction input").first.fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("#tables .table-head").first).to_contain_text("Corrected")
    expect(page.locator("#tables .pair b").first).to_have_text("4")
    expect(page.locator("#tie-breaks")).to_contain_text("corrected")

    page.click("#roster summary")
    leaver, mover, sleepy = other[:3]
    page.click(f'[aria-label="Manage {sleepy.name}"]')
    confirm(page, "#presence")
    expect(page.locator("#people li", has_text=sleepy.name)).to_contain_text("Has left")
    expect(page.locator("#standings")).to_contain_text(sleepy.name)
    page.click(f'[aria-label="Manage {leaver.name}"]')
    confirm(page, "#remove")
    expect(page.locator("#standings")).not_to_contain_text(leaver.name)
    page.click(f'[aria-label="Manage {mover.name}"]')
    page.click("#hand-back")
    page.wait_for_selector("#place-qr")
    new_phone = visit(server, PHONE)
    new_phone.goto(page.input_value("#place-link"))
    page.keyboard.press("Escape")
    new_phone.click("#take-seat")
    expect(new_phone.locator("#standings [aria-current]")).to_contain_text(mover.name)

    # The round takes the others to their tables, even from a review, and leaves her at her controls.
    player = next(person for person in own if person is not club.people[0])
    reader = open_as(visit(server, PHONE), player, page_of(club))
    reader.route_web_socket(re.compile("/review"), lambda socket: None)
    with reader.expect_websocket(
        lambda socket: "/games/" in reader.url and "/events/" in socket.url
    ) as opened:
        reader.click("#games a")
    opened.value.wait_for_event("framereceived")
    page.click("#skip-break")
    reader.wait_for_url("**/tables/*")
    new_phone.wait_for_url("**/tables/*")
    new_phone.wait_for_selector("#hand .card")
    expect(page.locator("#to-table")).to_be_visible()
    confirm(page, "#drop-round")
    expect(page.locator("#round")).to_have_text("Round 2 of 2")
    page.click(f'[aria-label="Manage {mover.name}"]')
    confirm(page, "#hand-on")
    expect(page.locator("#organise")).to_be_hidden()
    new_phone.go_back()
    expect(new_phone.locator("#organise")).to_be_visible()


def test_an_organiser_who_was_not_playing_hands_the_role_on_and_plays(server, visit):
    club = Club([server.url], 2, playing=False)
    page = open_as(visit(server, PHONE), club.people[0], page_of(club))
    club.change("organiser", number=2).raise_for_status()
    page.click("#attend")
    expect(page.locator("#headline")).to_have_text("2 players are here")


def test_a_latecomer_chooses_a_partner_loses_the_line_leaves_and_comes_back(server, line_to, visit):
    club = Club([server.url], 4, title="周五", movement="pairs", hands=1, break_seconds=3600, name="安")
    for person, name in zip(club.people[1:], "明华丽", strict=True):
        club.change("rename", by=person, name=name)
    club.start()
    line = line_to(server)
    line.delay = 0.05
    page = visit(line, PHONE, "zh-CN")
    page.goto(f"/join/{club.code}")
    expect(page.locator("#join")).to_contain_text("下一轮")
    page.click("#take-seat")
    expect(page.locator("[name=name]:invalid")).to_be_focused()
    assert_sound(page)
    page.fill("[name=name]", "浩")
    double_tap_on_a_slow_line(page, "#take-seat", "**/api/invites/*")
    expect(page.locator("#detail")).to_contain_text("下一轮")

    line.cut()
    expect(page.locator("#line")).to_be_visible()
    friend = club.arrive("梅")
    club.change("partner", by=friend, number=5)
    line.mend()
    expect(page.locator("#line")).to_be_hidden()
    page.click("#roster summary")
    page.click("#people .primary")
    expect(page.locator("#people li").last).to_contain_text("搭档：浩")
    assert_sound(page)

    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    confirm(page, "#leave")
    second_tab.click("#attend")
    expect(page.locator("#attend")).to_be_hidden()
    second_tab.close()
    club.play_round(1, club.people[:4])
    expect(page.locator("#countdown")).not_to_be_empty()
    club.change("skip_break", round=1)
    page.wait_for_url("**/tables/*")
    assert page.url.endswith(club.told(friend)["table"])

    # Back is no trap, and the partner is named.
    page.go_back()
    expect(page.locator("#headline")).to_contain_text("你的搭档是梅")
    assert page.evaluate("history.state.table") == club.told(friend)["table"]


def test_a_television_shows_a_big_room_a_page_at_a_time_with_whole_names(start_server, visit):
    server = start_server(rate_limits=False)
    club = Club([server.url], 1, title="周五", name="安", playing=False, rounds=1, hands=1)
    names = ["很长的名字" * (1 + number % 4) + str(number) for number in range(52)]
    for name in names:
        club.arrive(name)
    page = visit(server, TELEVISION, "zh-CN")
    page.clock.install()
    page.add_init_script(COUNT_WAKE_LOCKS)
    page.goto(f"{page_of(club)}/tv")
    page.wait_for_selector("#people li")
    assert_sound(page)
    assert page.evaluate("locks") == ["screen"]

    def shown_in_turn(selector):
        shown = set()
        for _ in range(12):
            shown |= set(page.locator(selector).all_text_contents())
            assert page.evaluate(IS_ONE_SCREEN) and page.evaluate(NAMES_CUT_SHORT) == []
            page.clock.fast_forward(8000)
        return shown

    assert shown_in_turn("#people bdi") == set(names)
    club.start()
    page.wait_for_selector(".table-card")
    assert shown_in_turn(".table-card bdi") == shown_in_turn("#standings bdi") == set(names)


def test_pairs_stand_together_on_the_podium_with_their_whole_names(server, visit):
    club = Club([server.url], 1, movement="pairs", rounds=1, name="Christopher Vandenberg")
    for name in (
        "Mary-Elizabeth",
        "Bartholomew",
        "Anastasia Papadopoulos",
        "Alexandria",
        "Maximilian",
        "Jo",
        "Ed",
    ):
        club.arrive(name)
    club.start()
    club.end_round(1)
    for table, score in ((1, [8, 0]), (2, [2, 1])):
        club.change("correct", round=1, table=table, score=score).raise_for_status()
    for screen, path in ((PHONE, ""), (TELEVISION, "/tv")):
        page = visit(server, screen)
        page.goto(page_of(club) + path)
        expect(page.locator("#podium b")).to_have_text(["1", "2", "3"])
        expect(page.locator("#standings td:first-child")).to_have_text(["1", "2", "3", "4"])
        expect(page.locator("#podium bdi")).to_have_text(
            page.locator("#standings bdi").all_text_contents()[:6]
        )
        assert page.evaluate(NAMES_CUT_SHORT) == page.evaluate(WORDS_BROKEN) == []
