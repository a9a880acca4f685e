"""From never having played: the guided hand, and help at the table."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from euchre_web.coach.course import answers_to, first_hand
from tests.browser.checks import assert_readable, assert_translated
from tests.browser.chromium import PHONE
from tests.browser.table_page import MOVE, PLAIN_DEAL, make, play_now
from tests.browser.visiting import assert_sound

QUESTIONS = first_hand.LESSON.questions


def test_every_card_has_an_answer_and_each_turn_follows_from_the_last():
    for question, following in pairwise(QUESTIONS[:6]):
        hand = question.positions()[-1].hand
        assert {action.split()[1] for action in answers_to(question)} == set(hand.held[0])
        played = (*hand.actions, *question.right, *question.then)
        assert following.positions()[-1].hand.actions[: len(played)] == played
    assert QUESTIONS[5].positions()[-1].score == QUESTIONS[6].score == (1, 0)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_a_wrong_tap_teaches_and_the_hand_leads_into_a_game_with_help(server, visit, passing_bots, language):
    page = visit(server, PHONE, language)
    page.clock.install()
    if language == "en":
        page.goto("/")
        page.click("#first-hand")
    else:
        page.goto("/#first-hand")
    expect(page.locator(".board-hand .card")).to_have_count(5)
    page.click("#begin")
    ideas = []
    for question in QUESTIONS:
        expect(page.locator(MOVE)).to_have_count(len(answers_to(question)))
        ideas.append(page.inner_text("#idea"))
        for wrong, *_ in question.wrong:
            page.press(f'[data-action="{wrong}"]', "Enter")
            expect(page.locator('#feedback[data-right="false"] p')).to_be_in_viewport()
        for right in question.right:
            page.press(f'[data-action="{right}"]', "Enter")
            page.clock.run_for(2000)
        expect(page.locator('#feedback[data-right="true"] p')).to_be_in_viewport()
        if question.idea == "The bowers":
            page.reload()
            expect(page.locator(".board-trick .winning")).to_have_attribute("data-card", "Jh")
            assert_sound(page)
            assert_readable(page)
        if language == "zh-CN":
            assert_translated(page)
        page.locator("#next-question:visible, #real-game:visible").press("Enter")
    assert len(set(ideas)) == len(QUESTIONS)
    expect(page.locator("#tip")).to_contain_text("Order it up if" if language == "en" else "命庄")


def test_a_word_or_a_card_is_explained_and_the_rules_open_over_the_game(server, visit, passing_bots):
    page = visit(server, PHONE)
    play_now(page)
    tip, status = page.locator("#tip"), page.locator("#status")
    expect(tip).to_be_hidden()
    for word, meaning in (("order", "the up-card's suit trump"), ("pass", "turn to bid go by")):
        spot = status.evaluate(_SPOT, word)
        page.touchscreen.tap(spot["x"], spot["y"])
        expect(tip).to_contain_text(meaning)
    page.click(f'#kitty [data-card="{PLAIN_DEAL.up_card}"]')
    expect(tip).to_contain_text("Q♥ is the up-card")
    make(page, "order")
    page.wait_for_selector('[data-action="play Jh"][aria-disabled=false]')
    for card, line in (
        ("Jd", "J♦ is the left bower"),
        ("Kh", "number 4 of 7"),
        ("Td", "below A♦ K♦ Q♦. Any"),
    ):
        page.click(f'#tracker [data-card="{card}"]')
        expect(tip).to_contain_text(line)
    page.click("[data-rules]:visible")
    expect(page.locator("#rules-dialog playing-card .card").first).to_be_visible()
    assert_sound(page)
    page.keyboard.press("Escape")
    make(page, "play Jh")
    expect(page.locator("#hand .card")).to_have_count(4)


def test_a_chinese_newcomer_is_told_that_the_button_and_the_act_are_one(server, visit, passing_bots):
    page = visit(server, PHONE, "zh-CN")
    play_now(page)
    spot = page.locator("#status").evaluate(_SPOT, "命庄")
    page.touchscreen.tap(spot["x"], spot["y"])
    expect(page.locator("#tip")).to_contain_text("就它")


_SPOT = """(element, word) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
  while (!walker.nextNode().data.includes(word));
  const at = walker.currentNode.data.indexOf(word);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + 1);
  const box = range.getBoundingClientRect();
  return {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""
