"""Home, History and the viewer, for other numbers of players, other packs and draws."""

import pytest
from playwright.sync_api import expect

from euchre_web.engine import Game, Rules
from euchre_web.engine.shuffle import next_deal
from euchre_web.records import Record, to_bytes, to_json
from tests.browser.checks import assert_fits
from tests.browser.chromium import PHONE
from tests.browser.visiting import answer_review, assert_sound, open_as
from tests.clients import Person, legal_in, play

EVERY_CAPTION = """(steps) => Array.from({length: steps}, () => {
  const words = document.querySelector('#viewer').textContent;
  document.querySelector('#next-move').click();
  return words;
}).join(' ')"""


def first_game_with(wanted, **rules):
    """Everyone passes until they can make the wanted kind of move."""
    for seed in range(1000):
        game = Game.new(Rules.from_dict({"hands": 1, **rules}))
        game = game.deal(next_deal(seed.to_bytes(32, "big"), game))
        while game.turn is not None:
            legal = game.legal_actions
            game = game.act(next((each for each in legal if each in wanted), legal[0]))
        if wanted[0] in game.hand.actions and (game.hand.deal.up_card == "Bn") == ("joker" in rules):
            return game
    raise AssertionError("no such deal")


@pytest.mark.parametrize(
    ("wanted", "rules", "words"),
    [
        (["order alone"], {"joker": True, "partners_best": True}, "Benny"),
        (["call n", "pass"], {"no_trump": True, "deck": 32, "players": 3}, "no trump"),
    ],
)
def test_every_move_has_its_words(visit, coached, wanted, rules, words):
    game = first_game_with(wanted, **rules)
    page = visit(coached, PHONE)
    page.goto("/upload")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": to_bytes(to_json(Record(game)))}
    page.set_input_files("#file", file)
    expect(page.locator("#move-names bdi")).to_have_count(rules.get("players", 4))
    seen = page.evaluate(EVERY_CAPTION, len(game.hand.actions) + 1)
    assert words in seen and not any(fault in seen for fault in ("undefined", "null", "NaN", "{"))
    assert_fits(page)


def test_three_scores_are_told_from_ones_own_seat(server, visit):
    ann, hao = Person(server.url, "安"), Person(server.url, "浩")
    seat = hao.join(ann.create(level="casual", rules={"players": 3, "hands": 2}, start=False)["invite_code"])
    with ann.sit() as hers, hao.sit() as his:
        hers.send("start")
        hers.until(lambda state: state["hand"])
        score = play(hers, his)["score"]
    told = "–".join(map(str, [score.pop(seat), *score]))
    page = open_as(visit(server, PHONE, "zh-CN"), hao, "/")
    expect(page.locator("[data-table] strong")).to_have_text(told)
    page.goto("/history")
    expect(page.locator(".result strong")).to_have_text(told)
    assert_sound(page)


def test_a_draw_is_neither_lost_nor_unfinished(server, visit, monkeypatch):
    monkeypatch.setattr("euchre_web.bots.choose", lambda *_, **__: "pass")
    ann = Person(server.url, "安")
    ann.create(rules={"players": 2, "hands": 1, "stick_the_dealer": False})
    with ann.sit() as seat:
        while legal_in(seat.until_turn()):
            seat.act("pass")
    page = open_as(visit(server, PHONE), ann, "/history")
    expect(page.locator(".result")).to_have_text("0–0Draw")
    answer_review(page, lambda socket: None)
    page.click("#games a")
    expect(page.locator("#game-title")).to_have_text("A draw, 0–0")
    expect(page.locator("#challenge")).to_be_visible()
