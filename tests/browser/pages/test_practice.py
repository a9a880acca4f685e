"""The pages of puzzles, skill and analysis."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from sqlalchemy import select, update

from euchre_web import coach
from euchre_web.coach import skill
from euchre_web.coach.puzzles.shipped import shipped
from euchre_web.store.schema import game_players
from euchre_web.store.skill import keep_totals
from tests.browser.checks import assert_accessible, assert_fits, assert_readable, assert_translated
from tests.browser.chromium import PHONE
from tests.coached import blundered_game, events_of
from tests.servers import eventually

SYMBOLS = dict(zip("schd", "♠♣♥♦", strict=True))


def puzzle_on(page):
    page.locator("[data-board] [data-action]").first.wait_for()
    return shipped()[parse_qs(urlsplit(page.url).query)["id"][0]]


def test_a_puzzle_is_answered_once_survives_a_reload_and_leads_on(visit, coached):
    page = visit(coached, PHONE, "zh-CN")
    page.goto("/puzzles?habit=orders_light")
    first = puzzle_on(page)
    assert_accessible(page)
    page.dblclick(f'[data-action="{next(iter(first["costs"]))}"]')
    expect(page.locator("#feedback")).to_have_attribute("data-right", "false")
    expect(page.locator("#next-puzzle")).to_be_focused()
    for check in (assert_accessible, assert_fits, assert_translated):
        check(page)
    said = page.inner_text("#feedback")
    page.reload()
    expect(page.locator("#feedback")).to_have_text(said, use_inner_text=True)
    page.click("#next-puzzle")
    expect(page.locator("#feedback")).to_be_empty()
    second = puzzle_on(page)
    assert second != first and "orders_light" in second["habits"]
    page.click(f'[data-action="{second["best"]}"]')
    expect(page.locator("#feedback")).to_have_attribute("data-right", "true")
    assert page.request.get("/api/me/skill").json()["puzzles"]["tried"] == 2


def test_every_board_shows_the_up_card_and_its_fate_once_play_has_begun(visit, coached):
    page, marker = visit(coached, PHONE), "[data-board] .board-contract"
    for id in ("0b53a4bd8bc3", "c9a56e602981"):
        page.goto(f"/puzzles?id={id}")
        up_card = puzzle_on(page)["position"]["up_card"]
        expect(page.locator(marker)).to_contain_text(up_card[0].replace("T", "10") + SYMBOLS[up_card[1]])
    for moves, fate in {
        "order.discard": "taken",
        "pass.pass.pass.pass.call s": "turned down",
        "pass.order alone": "in the kitty",
    }.items():
        page.goto(f"/analysis?hand=JH+JD+10H+AC+9S&up=9H&moves={moves}")
        expect(page.locator(marker)).to_contain_text(f"9♥ {fate}")
    page.goto(f"/learn/{coach.lessons()[0]['id']}")
    expect(page.locator(marker)).to_contain_text(re.compile("[♠♣♥♦] (taken|turned down)"))


def test_the_skill_page_says_when_a_finished_game_is_not_rated(visit_as, coached):
    ann = blundered_game(coached, lone_march=5)
    events_of(ann, ann.api)
    page = visit_as(ann, "/skill")
    expect(page.locator("#headline")).to_contain_text("1 game did not count for a rating")


def test_the_skill_page_names_a_habit_with_its_hands_and_puzzles(visit, visit_as, coached):
    empty = visit(coached)
    empty.goto("/skill")
    expect(empty.locator("#headline")).to_contain_text("Finish a game")
    assert_accessible(empty)
    ann, totals = blundered_game(coached), skill.no_games()
    choice = {"hand": 1, "index": 0, "action": "pass", "best": "order alone", "cost": 0.4, "rated": True}
    review = {"decisions": [{**choice, "habit": "passes_first_round"}], "skipped": [], "graph": [{"hand": 9}]}
    for _ in range(12):
        skill.add_game(totals, review, ann.game, 0)
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as aside:
        aside.submit(
            coached.query, keep_totals, ann.http.get("/api/me/export").json()["player"]["id"], totals
        ).result()
    page = visit_as(ann, "/skill", PHONE)
    expect(page.locator("#leaks h3")).to_have_text("You order up too seldom: 0.4 points a game")
    expect(page.locator("#ladder li")).to_contain_text(["Expert", "Club", "You", "Casual", "Random"])
    expect(page.locator("#course-plot svg").first).to_be_visible()
    assert_accessible(page)
    page.goto("/skill?lang=zh-CN")
    assert_fits(page)
    assert_translated(page)
    assert page.get_attribute("#leaks a.button", "href") == "/puzzles?habit=passes_first_round"
    page.locator("#leaks .link-list a").first.click()
    expect(page.locator("#moment")).to_have_attribute("data-verdict", "blunder")
    page.goto("/skill")
    page.locator("#parts a").nth(2).click()
    assert puzzle_on(page)["theme"] == "lead"
    page.select_option("#theme", "endings")
    page.wait_for_url("**/puzzles?theme=endings&id=*")
    assert puzzle_on(page)["theme"] == "ending"


def test_a_hand_is_tapped_in_compared_by_seat_and_shared(visit, coached):
    page = visit(coached, PHONE, "zh-CN")
    page.goto("/analysis")
    for card in ("Jh", "Jd", "Ah", "Kh", "Ac", "Qh"):
        page.click(f"[data-pick={card}]")
    expect(page.locator("[name=hand]")).to_have_value("JH JD AH KH AC")
    page.check("[name=place][value='3']")
    expect(page.locator("#seats [data-bids]")).to_have_count(4)
    for check in (assert_accessible, assert_fits, assert_translated):
        check(page)
    friend = visit(coached)
    friend.goto(page.input_value("#position-link"))
    expect(friend.locator("#verdict h2")).to_have_text("Best: Pick it up alone")
    expect(friend.locator(".options tbody tr")).to_have_count(3)
    friend.locator("#seats button").first.click()
    expect(friend.locator("#verdict h2")).to_have_text("Best: Order it up alone")


def test_a_cell_of_the_chart_opens_on_the_board_which_shows_it_at_every_score(visit, coached):
    page = visit(coached, PHONE)
    page.goto("/chart?up=9")
    page.check("[name=seat][value='4']")
    page.wait_for_url("**/chart?round=1&seat=4&up=9")
    cell = page.locator("#kinds li", has_text="Both bowers + 1 trump").locator("a").last
    expect(cell).to_contain_text("Pick it up alone")
    assert_accessible(page)
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, prefer_css_page_size=True))) == 1
    cell.click()
    expect(page.locator("#verdict h2")).to_have_text("Best: Pick it up alone")
    expect(page.locator(".options .axis")).to_contain_text("Chance to win")
    page.click("#by-score summary")
    cells = page.locator("#score-grid td[data-advice]")
    expect(cells).to_have_count(100, timeout=60_000)
    assert_accessible(page)
    cells.nth(93).click()
    expect(page.locator("#verdict h2")).to_have_text(re.compile("Pick it up$"))
    assert "score=9-3" in page.url


def test_a_typed_position_is_checked_and_played_on(visit, coached):
    page = visit(coached)
    page.goto("/analysis")
    page.fill("[name=hand]", "jh JD 10H ac 9♠")
    page.fill("[name=up]", "9S")
    page.press("[name=up]", "Enter")
    expect(page.locator("#fault")).to_contain_text("9♠ is there twice: the up-card and dealt to Your seat")
    page.fill("[name=up]", "9H")
    page.fill("[name=moves]", "order, discard")
    page.press("[name=moves]", "Enter")
    page.click("[data-board] [data-action='play Ac']")
    page.click("[data-move='play 9c']")
    expect(page.locator("#verdict")).to_have_text("What did Partner do?")
    assert_accessible(page)
    page.click("#take-back")
    expect(page.locator("#verdict")).to_have_text("What did Left do?")
    expect(page.locator("#position-link-reach")).to_contain_text("Only this computer can open this link")
    page.reload()
    page.click("#play-on")
    page.wait_for_url("**/tables/*")
    expect(page.locator("#hand [data-card]")).to_have_count(4)


def test_typed_moves_are_understood_and_outlast_a_change_of_seat(visit, coached):
    page = visit(coached)
    page.goto("/analysis?hand=JH+JD+10H+AC+9S")
    page.fill("[name=up]", "9H")
    page.fill("[name=moves]", "pass, order it up")
    page.press("[name=moves]", "Tab")
    expect(page.locator("#verdict")).to_have_text("What did Right do?")
    page.check("[name=place][value='1']")
    expect(page.locator("#verdict")).to_have_text("What did Partner do?")
    expect(page.locator("[name=moves]")).to_have_value("pass, order it up")


def test_a_review_opens_its_position_and_says_why_a_bot_moved(visit_as, coached):
    ann = blundered_game(coached)
    page = visit_as(ann, f"/games/{ann.game}#1.6", PHONE)
    page.click("#ask-why")
    expect(page.locator("#why")).to_contain_text("both bowers")
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.click("#analyse")
    expect(page.locator("#verdict h2")).to_have_text("Best: Call spades alone")
    expect(page.locator("[name=moves]")).to_have_value("pass, pass, pass, pass, pass")


def test_the_rules_change_the_seats_and_the_pack(visit, coached):
    page = visit(coached, PHONE)
    page.goto('/analysis?hand=JH+10H+8H+AC+7S&up=QH&rules={"deck":32}')
    page.click("#setup > summary")
    expect(page.locator("#picker button")).to_have_count(32)
    page.locator("#rules summary").first.click()
    page.select_option("#rules [name=preset]", "three_players")
    expect(page.locator("#places label")).to_have_text(["First", "Second", "Dealer"])
    expect(page.locator("#fault")).to_contain_text("not a card of this deck")
    page.fill("[name=hand]", "JH 10H 9H AC 9S")
    page.press("[name=hand]", "Enter")
    expect(page.locator("#seats button")).to_have_count(3)
    expect(page.locator(".options tbody tr")).to_have_count(2)
    assert_fits(page)


def test_a_review_kept_without_a_breakdown_shows_its_split(visit_as, coached):
    ann = blundered_game(coached)
    events_of(ann, ann.api)
    eventually(lambda: not ann.http.get("/api/me/skill").json()["pending"])
    page = visit_as(ann, f"/games/{ann.game}")
    expect(page.locator("#split li")).to_contain_text(["dealt", "hidden", "Your", "Partner", "Opponents"])

    def as_of_the_last_release(connection):
        row = game_players.c.game_id == ann.game
        review = connection.scalar(select(game_players.c.review).where(row))
        del review["breakdown"]
        connection.execute(update(game_players).where(row).values(review=review))

    with ThreadPoolExecutor() as aside:
        aside.submit(coached.query, as_of_the_last_release).result()
    page.reload()
    expect(page.locator("#split li")).to_contain_text(["Luck of the deal", "Your choices", "Everything else"])
    expect(page.locator("#luck-of-play")).to_contain_text("−")


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_coachs_pages_are_readable_on_a_phone(visit_as, coached, language):
    ann = blundered_game(coached)
    events_of(ann, ann.api)
    page = visit_as(ann, "/healthz", PHONE, language)
    for path, last_drawn in {
        "/chart?round=2": "#kinds a",
        "/skill": "#parts .loss",
        "/analysis": "#picker button",
        "/analysis?hand=JH+9H+AS+AC+9S&up=QH": ".options",
        "/puzzles?theme=leads": "[data-action]",
        f"/games/{ann.game}#1.1": "#split li",
    }.items():
        page.goto(path)
        page.wait_for_selector(last_drawn)
        assert_readable(page)
        if language != "en":
            assert_translated(page)
