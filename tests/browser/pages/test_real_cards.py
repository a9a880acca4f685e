"""An evening with real cards, on the organiser's phone, two guests', a television and paper."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.checks import assert_names_whole, assert_readable
from tests.browser.chromium import PHONE
from tests.browser.visiting import assert_sound, open_as
from tests.contests.club import Club

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NAMES = "Ann Bartholomew Cy Di Ed Flo Gil Hal Ida Jo Kay Lou Mary-Elizabeth 王小明"
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => fold.open = true)"


def tap(page, *keys):
    for key in keys:
        page.locator(".pad").get_by_role("button", name=key, exact=True).click()


def enter(page, table, *keys):
    page.locator("#tables .enter-score").nth(table - 1).click()
    tap(page, *keys)
    page.click("#save-score")
    expect(page.locator("#score-dialog")).to_be_hidden()


def test_a_whole_evening_of_fourteen(server, line_to, visit):
    line = line_to(server)
    page, points = visit(line, PHONE), Counter()
    page.goto("/events/new")
    page.wait_for_selector("#create:enabled")
    page.check("[name=cards][value=real]")
    page.uncheck("[name=playing]")
    page.click("#event-settings summary")
    page.check("[name=count_loners]")
    for name, value in {"rounds": "2", "hands": "4", "minutes": "20", "fee": "2.50", "bye": "3"}.items():
        page.locator(f"input[name={name}]").fill(value)
    assert_readable(page)
    page.click("#create")
    page.click("#open-names")
    listed = "".join(f"{number}. {name}\n\n" for number, name in enumerate(NAMES.split(), 1))
    page.fill("#names", f"Friday sign-ups\n{listed}15. ann")
    expect(page.locator("#understood mark")).to_have_text(["Ann", "ann"])
    assert_readable(page)
    assert_sound(page)
    page.fill("#names", listed)
    page.get_by_role("button", name="Add 14 people").click()
    page.click('[aria-label="Manage Flo"]')
    page.select_option("#stay", "2")
    page.click("#start")
    expect(page.locator("#countdown")).to_contain_text("left")
    path = page.evaluate("location.pathname")

    def told():
        return page.request.get(f"{server.url}/api{path}").json()

    def note(*scores):
        """What the round should add to each person's points."""
        event = told()
        points.update(dict.fromkeys(event["byes"], 3))
        for table, score in zip(event["tables"], scores, strict=True):
            points.update({number: score[seat % 2] for seat, number in enumerate(table["seats"])})
        assert 7 in (*event["tables"][1]["seats"], *event["byes"]), "Flo stays at table 2"

    # A guest finds their table, and the television has everybody's.
    guest, television, seats = visit(server, PHONE), visit(server, TELEVISION), told()["tables"][0]["seats"]
    guest.goto(f"/join/{told()['invite_code']}")
    guest.click("#to-finder")
    guest.select_option("#my-name", str(seats[0]))
    expect(guest.locator("#headline")).to_have_text(
        f"Table 1. Your partner is {NAMES.split()[seats[2] - 2]}."
    )
    television.goto(f"{path}/tv")
    expect(television.locator("#tables bdi")).to_have_count(12)
    assert all(name in television.inner_text("#screen") for name in NAMES.split())

    # Table 1 enters its own score by its card, twice and differently.
    printed = page.context.new_page()
    printed.goto(f"{path}/print")
    expect(printed.locator("#score-cards article")).to_have_count(14)
    card = visit(server, PHONE)
    card.goto(server.url + printed.locator("#table-cards a").first.evaluate("a => a.pathname + a.search"))
    for by, keys in ((seats[0], "52"), (seats[1], "25")):
        tap(card, *keys)
        card.get_by_label("Who is entering this?").select_option(str(by))
        card.click("#save-score")
        card.click("#enter-again")
    assert_sound(card)
    assert_readable(card)
    page.click("#settle")
    expect(page.locator("#score-form .fault small")).to_have_count(2)
    tap(page, "2", "5")
    page.locator(".loners select").nth(1).select_option("1")
    page.click("#save-score")

    # A slip is refused, and an entry made with no connection outlasts even the page.
    page.locator("#tables .enter-score").nth(1).click()
    tap(page, "9", "9")
    page.click("#save-score")
    expect(page.locator("#toasts")).to_contain_text("cannot give 9–9")
    page.keyboard.press("Escape")
    enter(page, 2, "1", "0", "0")
    expect(page.locator("#headline")).to_have_text("Table 3 is still playing")
    line.cut()
    enter(page, 3, "1", "Other team", "4")
    expect(page.locator(".unsent")).to_contain_text("1–4 is kept here")
    page.goto("about:blank")
    line.mend()
    page.goto(path)
    expect(page.locator("#next-round")).to_be_visible()
    note((2, 5), (10, 0), (1, 4))

    # Round 2 is seated too early: Jo has gone home, and Zed has come.
    page.click("#next-round")
    expect(page.locator("#round")).to_have_text("Round 2 of 2")
    page.click("#organise summary")
    page.click("#undo-round")
    page.click("#confirm")
    page.click("#roster summary")
    page.get_by_role("checkbox", name="Jo", exact=True).click()
    expect(page.locator("#head-count")).to_have_text("13")
    page.click("#add-names")
    page.fill("#names", "Zed")
    page.get_by_role("button", name="Add 1 person").click()
    page.click("#next-round")
    expect(page.locator("#round")).to_have_text("Round 2 of 2")
    resting = next(number for number in told()["byes"] if number != 7)
    page.click('[aria-label="Manage Zed"]')
    page.select_option("#swap", str(resting))
    expect(page.locator("#byes")).to_contain_text("Zed")
    for table in (1, 2, 3):
        enter(page, table, "4", str(table + 1))
    note((4, 2), (4, 3), (4, 4))
    assert_sound(page)
    page.click("#next-round")

    expect(television.locator("#podium li").first).to_be_visible()
    event = told()
    assert {row["number"]: row["points"] for row in event["standings"]} == points
    assert sum(each["cents"] for each in event["prizes"]["winners"]) == 15 * 250
    expect(page.locator("#awards li").first).to_have_text(f"{NAMES.split()[seats[1] - 2]}Most loners1")
    page.evaluate(OPEN_FOLDS)
    assert_readable(page)
    assert_names_whole(page)
    assert (
        television.evaluate("parseFloat(getComputedStyle(document.querySelector('#standings bdi')).fontSize)")
        > 30
    )
    expect(guest.locator("#detail")).to_contain_text("of 15")
    printed.reload()
    expect(printed.locator("#standings bdi")).to_have_text([row["name"] for row in event["standings"]])

    # Next week the same people are ticked off, and the same card leads to the new evening.
    page.click("#again")
    expect(page.locator("#round")).to_contain_text("Week 2")
    page.get_by_role("checkbox", name="Ann").click()
    expect(page.locator("#headline")).to_have_text("1 player is here")
    expect(card.locator("#round")).to_contain_text("Week 2")


def test_bid_euchre_in_chinese(server, visit):
    plan = {"cards": "real", "rules": {"game": "bid"}, "hands": 1, "count_loners": True}
    club = Club([server.url], 1, title="周五", name="安", **plan)
    club.change("add_people", text="王小明、欧阳晓华、李四、张三")
    club.start()
    page = open_as(visit(server, PHONE, "zh-CN"), club.people[0], club.api.removeprefix("/api"))
    page.click(".enter-score")
    tap(page, "负号", "4", "3")
    assert_readable(page)
    page.click("#save-score")
    expect(page.locator("#tables .pair b")).to_have_text(["−4", "3"])
    page.evaluate(OPEN_FOLDS)
    assert_readable(page)
    assert_sound(page)
    page.click("#to-print")
    page.wait_for_selector("#standings table")
    assert_readable(page)
    assert_sound(page)


def test_a_television_lists_a_big_hall_by_name(server, visit):
    club = Club([server.url], 1, cards="real", playing=False)
    names = [f"Guest {number}" for number in range(1, 51)]
    club.change("add_people", text="\n".join(names))
    told, shown = club.start(), {}
    page = visit(server, TELEVISION)
    page.clock.install()
    page.goto(f"{club.api.removeprefix('/api')}/tv")
    page.wait_for_selector("#seats li")
    for _ in range(3):
        shown |= dict(
            zip(*(page.locator(f"#seats {tag}").all_inner_texts() for tag in ("bdi", "b")), strict=True)
        )
        page.clock.fast_forward(8000)
    assert shown == {names[n - 2]: str(table["number"]) for table in told["tables"] for n in table["seats"]}
    expect(page.locator("#countdown")).to_contain_text("played")
