"""Nothing on the board covers anything else, at any moment of a hand."""

import json
from contextlib import ExitStack

import pytest

from euchre_web.engine.rules import all_presets
from euchre_web.records import Record, to_bytes, to_json
from tests.browser.checks import CLASHES, assert_names_whole, assert_readable
from tests.browser.chromium import PHONE, PHONE_ON_ITS_SIDE
from tests.browser.visiting import open_as
from tests.clients import Person
from tests.games import deal_with, game_after

NAMES = ["Margaret", "Christopher", "Grandma Rose", "Alexandra", "Mohammed", "Bo"]
# The dealer can go under in ten ways, and the first to bid in one.
CROWDED_DEAL = deal_with("Qh", 0, s0="9s Ts 9d Td 9c", s1="Tc 9h Th Jh Jd")
CROWDED_RULES = {"going_under": True, "defend_alone": True}
TIPS_READ = dict.fromkeys(["auction", "moon", "no_trump", "low_no_trump"], True)
KEEP_SOCKET = "window.WebSocket = class extends WebSocket { constructor(to) { window.socket = super(to); } }"
AT_EACH_STATE = f"""async (states) => {{
  const frame = () => new Promise(requestAnimationFrame), found = {{}};
  for (const [index, state] of states.entries()) {{
    // A gap in the versions has the page show the state as it is, with nothing played out.
    window.version = (window.version ?? 1000) + 2;
    socket.dispatchEvent(new MessageEvent('message', {{data: JSON.stringify({{...state, version}})}}));
    await frame().then(frame);
    for (const clash of ({CLASHES})(document.querySelector('#board'))) found[clash] ??= index;
    if (document.querySelector('#room').offsetHeight > innerHeight) found['the page scrolls'] ??= index;
  }}
  return found;
}}"""
AT_EACH_MOVE = f"""async (moves) => {{
  const frame = () => new Promise(requestAnimationFrame), found = {{}};
  for (let step = 0; step < moves; step++) {{
    location.hash = `1.${{step}}`;
    await frame().then(frame);
    for (const clash of ({CLASHES})(document.querySelector('#board'))) found[clash] ??= step;
  }}
  return found;
}}"""
SIX_HANDED = all_presets()["six_handed_bid"]


def states_of(server, actions, rules=CROWDED_RULES, then=0):
    """People make these moves, and `then` more. Gives the first, and what each was sent after every move."""
    people = [Person(server.url, name) for name in NAMES[: rules.get("players", 4)]]
    code = people[0].create(start=False, rules=rules, hints=True)
    order = [person.join(code["invite_code"]) for person in people[1:]]
    people[1:] = [person for _, person in sorted(zip(order, people[1:], strict=True))]
    with ExitStack() as stack:
        seats = [stack.enter_context(person.sit()) for person in people]
        seats[0].send("start")
        states = [seat.until(lambda state: state["hand"]) for seat in seats]
        for action in [*actions.split(", "), *[None] * then]:
            version = seats[states[-1]["hand"]["turn"]].act(action)["version"]
            states += [seat.until(lambda state, at=version: state["version"] >= at) for seat in seats]
    return people[0], states


def at_a_table_of(visit, server, person, text_size):
    page = visit(server, PHONE, textSize=text_size)
    page.add_init_script(KEEP_SOCKET)
    page.add_init_script(f"localStorage['euchre.steps'] = JSON.stringify({json.dumps(TIPS_READ)})")
    open_as(page, person, f"/tables/{person.table_id}").wait_for_selector("#hand .card")
    return page


def test_at_a_crowded_table_on_a_phone_nothing_overlaps_and_names_are_whole(server, visit):
    server.deals = [CROWDED_DEAL]
    ann, alone = states_of(server, "swap Tc 9h Th, order alone, defend alone, play Jh")
    _, stuck = states_of(server, "pass, pass, pass, swap 9s Ts 9d, pass, pass, pass, pass, call d")
    page = at_a_table_of(visit, server, ann, 125)
    states = alone + stuck[12:20] + stuck[-8:]
    assert page.evaluate(AT_EACH_STATE, states) == {}
    assert_names_whole(page)
    page.click("#open-menu")
    page.select_option(".text-size select", "100")
    page.click("#menu-dialog [data-opens=table-dialog]")
    assert_names_whole(page)
    page.keyboard.press("Escape")
    assert page.evaluate(AT_EACH_STATE, states) == {}
    assert_names_whole(page)


def test_a_replay_shows_every_card_either_way_up(server, visit):
    game = game_after(CROWDED_DEAL, "swap Tc 9h Th, pass, pass, pass, order", going_under=True)
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    page = visit(server, PHONE)
    page.goto("/upload")
    record = to_bytes(to_json(Record(game, players=tuple(NAMES[:4]))))
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    page.wait_for_selector("#board .card")
    for size in (PHONE_ON_ITS_SIDE["viewport"], {"width": 740, "height": 360}, PHONE["viewport"]):
        page.set_viewport_size(size)
        assert page.evaluate(AT_EACH_MOVE, 11) == {}, size
        assert_names_whole(page)


@pytest.mark.parametrize(
    ("rules", "auctions"),
    [
        (SIX_HANDED, ["bid 4 s, bid 5 l, pass, bid moon n", "bid 4 h, pass, bid 6 d, pass, pass, pass"]),
        (SIX_HANDED | {"kitty": True, "bid_suits": False}, ["pass, bid 5, pass, pass, pass, pass"]),
        (all_presets()["double_deck"], ["bid 6 c, bid 10 l, pass, bid moon h"]),
        (all_presets()["six_players"], ["pass, order alone"]),
    ],
    ids=["six_handed", "a_kitty", "double_deck", "six_players"],
)
def test_six_seats_and_twelve_cards_fit_a_phone_in_large_text_too(server, visit, rules, auctions):
    server.secret, states = bytes(32), []
    for auction in auctions:
        ann, more = states_of(server, auction, rules, then=13)
        # Each moment as the player on turn sees it, and some as another does.
        states += [state for place, state in enumerate(more) if state["hand"]["legal"] or place % 13 == 0]
    page = at_a_table_of(visit, server, ann, 125)
    for size in ("125", "100"):
        page.select_option(".text-size select", size, force=True)
        assert page.evaluate(AT_EACH_STATE, states) == {}, size
        assert_names_whole(page)
    assert_readable(page)
