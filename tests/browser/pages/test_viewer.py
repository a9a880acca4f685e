"""The replay viewer and the review, for a player's own game, a shared one and a file."""

import json
import re

import pytest
from playwright.sync_api import expect

from euchre_web.records import read_record, to_egn
from tests.browser.checks import assert_accessible, assert_fits, assert_translated
from tests.browser.chromium import PHONE
from tests.browser.visiting import answer_review
from tests.clients import Person, play
from tests.coached import (
    blundered_file,
    blundered_game,
    events_of,
    file_with_unknown_cards,
    remember_game,
    unfinished_game,
)

FACES = "[data-board] :is(.held, .board-hand) [data-card]"
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'game.json'));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}"""
IS_WHOLE = "(box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"


@pytest.fixture(scope="module")
def ann(coached):
    person = blundered_game(coached)
    events_of(person, person.api)
    return person


def choose_file(page, data):
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": data})


def test_a_game_is_replayed_reviewed_and_tried_again_by_keyboard(visit_as, ann):
    page = visit_as(ann, f"/games/{ann.game}")
    expect(page.locator(FACES)).to_have_count(20)
    expect(page.locator("#choices button").first).to_contain_text("Blunder")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_contain_text(re.compile("You: Pass.*Blunder.*Better: Order it up"))
    assert_accessible(page)
    assert_fits(page)

    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#caption")).to_contain_text("of 5 tricks")
    expect(page.locator("#chance")).to_have_text("0%" if ann.state["winner"] else "100%")
    page.locator("#graph-slider").press("Home")
    expect(page.locator("#caption")).to_contain_text("The up-card is the 9♥")
    page.select_option("#pick-view", label="As Otto saw it")
    assert sorted(page.locator(FACES).evaluate_all("(all) => all.map((c) => c.dataset.card)")) == sorted(
        ["Js", "Jc", "As", "Ks", "Qs"]
    )

    page.get_by_role("button", name="Blunders").press("Enter")
    page.locator("#try-again").press("Enter")
    page.locator("[data-action=order]").wait_for()
    page.go_back()
    expect(page.locator("#moves [aria-current]")).to_contain_text("Blunder")
    expect(page.locator("#try-again")).to_be_enabled()


def test_a_phone_downloads_shares_and_withdraws_in_chinese(visit_as, visit, coached, ann):
    page = visit_as(ann, f"/games/{ann.game}", PHONE, "zh-CN")
    page.locator("#choices button").first.click()
    expect(page.locator("#caption")).to_contain_text("严重失误")
    assert_accessible(page, ["dark"])
    assert_fits(page)
    assert_translated(page)

    page.click("#open-download")
    with page.expect_download() as saved:
        page.click("#download-review")
    assert saved.value.url.startswith(coached.url)
    assert saved.value.suggested_filename == f"euchre-{ann.game}-review.egn"
    assert "[??] 严重失误" in saved.value.path().read_text(encoding="utf-8")
    page.keyboard.press("Escape")

    page.click("#open-share")
    page.click("#make-share")
    expect(page.locator("#share-link-copy")).to_be_focused()
    expect(page.locator("#share-dialog")).to_contain_text("只有这台电脑能打开这个链接")
    assert_accessible(page)
    assert_translated(page)
    reader = visit(coached)
    reader.goto(page.input_value("#share-link") + "#1.1")
    expect(reader.locator("#caption")).to_contain_text(re.compile("安: Pass.*Blunder"))
    expect(reader.locator("#try-again")).to_be_hidden()
    page.click("#withdraw-share")
    expect(page.locator("#make-share")).to_be_focused()
    assert reader.reload().status == 404


def test_fair_deals_are_checked_and_a_lost_review_can_be_restarted(visit_as, coached):
    coached.deals = []
    person = Person(coached.url)
    person.create(level="casual", rules={"target": 1})
    with person.sit() as seat:
        remember_game(person, play(seat))
    page = visit_as(person, "/healthz")
    answer_review(page, lambda socket: socket.close())
    page.goto(f"/games/{person.game}")
    expect(page.locator("#review-status")).to_contain_text("connection was lost")
    page.click("#review-retry")
    expect(page.locator("#graph")).to_be_visible()
    page.click("#open-fair")
    expect(page.locator("[data-verified=true]")).to_be_visible()


def test_an_unfinished_game_offers_only_its_finished_hands(visit_as, coached):
    person = unfinished_game(coached)
    page = visit_as(person, f"/games/{person.game}#99.99")
    expect(page.locator("#review-status")).to_contain_text("when the game is over")
    expect(page.locator("#pick-hand option")).to_have_count(1)
    page.locator("#moves button", has_text="You").first.click()
    expect(page.locator("#try-again")).to_be_hidden()
    expect(page.locator("#open-share")).to_be_hidden()
    page.click("#open-fair")
    expect(page.locator("#fair-deals")).to_contain_text("The secret is shown when the game is over")
    page.keyboard.press("Escape")
    page.click("#to-table")
    page.wait_for_url(f"**/tables/{person.table_id}")


def test_a_file_is_refused_with_its_fault_or_opened_and_reviewed(visit, coached, ann):
    page = visit(coached, PHONE)
    page.goto("/upload")
    choose_file(page, b"{oops")
    expect(page.locator(".fault")).to_contain_text("damaged or cut short at line 1")
    assert_accessible(page)

    markup = "<img src=x onerror=alert(1)>"
    players = (markup, "A very long name indeed " * 4, "Bo", "Mei")
    choose_file(page, blundered_file(players=players, title=markup, comments={(1, 0): (markup,)}))
    page.locator("#pick-seat button").first.click()
    page.locator("#choices button", has_text="Order it up").click()
    expect(page.locator("#caption .comment")).to_have_text(markup)
    expect(page.locator("#game-title")).to_have_text(markup)
    page.click("#ask-why")
    expect(page.locator("#why tbody")).to_contain_text("Order it up")
    page.keyboard.press("Escape")
    assert_accessible(page, ["light"])
    assert_fits(page)

    page.click("a.language")
    expect(page.locator("#caption")).to_contain_text(f"{markup}：过")
    expect(page.locator("#pick-seat [aria-pressed=true]")).to_have_text(markup)
    expect(page.locator("#caption")).to_contain_text("严重失误")
    page.click("#open-download")
    with page.expect_download() as saved:
        page.locator("[data-download]").first.click()
    assert saved.value.url.startswith(coached.url)
    assert json.loads(saved.value.path().read_bytes())["title"] == markup

    page.goto("/upload?new")
    choose_file(page, file_with_unknown_cards())
    expect(page.locator("#board .unknown")).to_have_count(14)
    assert_translated(page)


def test_a_match_offers_its_games_and_a_second_file_takes_its_place(visit, coached):
    games = [to_egn(read_record(blundered_file(title=title))) for title in ("First", "Second")]
    ids = ["a", "b", "c", "d"]
    match = {
        "metadata": {"players": [{"id": each, "name": f"Name {each}"} for each in ids]},
        "games": [{"players": ids[turn:] + ids[:turn], "gameData": game} for turn, game in enumerate(games)],
    }
    page = visit(coached, PHONE)
    page.goto("/upload")
    choose_file(page, json.dumps({"fileType": "Euchre Match Notation", "version": "1.0", **match}).encode())
    expect(page.locator("#pick-game option")).to_contain_text(["Game 1 of 2", "Game 2 of 2"])
    assert_fits(page)
    page.select_option("#pick-game", index=1)
    expect(page.locator("#game-title")).to_have_text("Second")
    page.select_option("#pick-view", index=2)
    page.click("#next-move")
    page.wait_for_url("**#1.1")
    page.reload()
    expect(page.locator("#game-title")).to_have_text("Second")
    expect(page.locator(FACES)).to_have_count(5)

    page.evaluate(DROP, "{oops")
    expect(page.locator("#toasts")).to_contain_text("This file cannot be opened.")
    expect(page.locator("#game-title")).to_have_text("Second")
    page.evaluate(DROP, blundered_file(title="Third", players=("Bo", "Bo", "Mei", "")).decode())
    expect(page.locator("#game-title")).to_have_text("Third")
    expect(page.locator("#pick-game")).to_be_hidden()
    expect(page.locator("#pick-seat button")).to_have_text(["Bo (1)", "Bo (2)", "Mei", "Player 4"])
    expect(page.locator(FACES)).to_have_count(20)


def test_the_margin_is_the_scores_and_nothing_is_cut_off(visit, coached):
    record = json.loads(blundered_file(players=[f"{name} of Lancaster County" for name in "ABCD"]))
    record["start_score"] = [6, 9]
    record.pop("result", None)
    page = visit(coached, {"viewport": {"width": 1280, "height": 800}})
    page.goto("/upload")
    choose_file(page, json.dumps(record).encode())
    page.locator("#pick-seat button").first.click()
    expect(page.locator("#split-margin")).to_contain_text(re.compile("6–11.*−5"))
    parts = [float(text.replace("−", "-")) for text in page.locator("#split b").all_inner_texts()]
    assert (parts[0], len(parts)) == (-3, 6) and sum(parts) == pytest.approx(-5, abs=0.3)
    page.locator("#choices button", has_text="Order it up").click()
    assert page.locator("#moment").evaluate(IS_WHOLE)
    page.set_viewport_size(PHONE["viewport"])
    assert page.locator("#game-players").evaluate(IS_WHOLE)


def test_the_wait_for_the_coach_is_shown(visit_as, ann):
    page = visit_as(ann, "/healthz")
    sockets = []
    answer_review(page, lambda socket: sockets.append(socket))
    page.goto(f"/games/{ann.game}")
    while not sockets:
        page.wait_for_timeout(20)
    for ahead, words in ((3, "3 reviews are ahead"), (1, "1 review is ahead"), (0, "going through the game")):
        sockets[0].send(json.dumps({"type": "progress", "done": 0, "total": 1, "ahead": ahead}))
        expect(page.locator("#review-status")).to_contain_text(words)


def test_a_refused_download_says_why_and_leads_back(visit, coached):
    page = visit(coached)
    page.goto("/upload")
    record = json.loads(file_with_unknown_cards()) | {"rules": {"natural_trump": True}}
    choose_file(page, json.dumps(record).encode())
    page.click("#open-download")
    page.locator("[data-download=egn]").first.click()
    expect(page.locator("h1")).to_contain_text("EGN")
    page.click("#go-back")
    expect(page.locator("#game-title")).to_contain_text("Unfinished")
