"""Nothing on the board covers anything else, at any moment of a hand."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from euchre_web.records import Record, to_bytes, to_json
from tests.browser.checks import CLASHES, assert_accessible, assert_fits, assert_names_whole
from tests.browser.chromium import PHONE, PHONE_ON_ITS_SIDE
from tests.browser.table_page import MOVE, control, make, play_now
from tests.browser.visiting import open_as
from tests.clients import Person
from tests.games import deal_with, game_after

NAMES = ["Margaret", "Christopher", "Grandma Rose", "Alexandra"]
# The dealer can go under in ten ways, and the first to bid in one.
CROWDED_DEAL = deal_with("Qh", 0, s0="9s Ts 9d Td 9c", s1="Tc 9h Th Jh Jd")
KEEP_SOCKET = "window.WebSocket = class extends WebSocket { constructor(to) { window.socket = super(to); } }"
AT_EACH_STATE = f"""async (states) => {{
  const frame = () => new Promise(requestAnimationFrame), found = {{}};
  for (const [index, state] of states.entries()) {{
    // A gap in the versions has the page show the state as it is, with nothing played out.
    window.version = (window.version ?? 1000) + 2;
    socket.dispatchEvent(new MessageEvent('message', {{data: JSON.stringify({{...state, version}})}}));
    await frame().then(frame);
    for (const clash of ({CLASHES})(document.querySelector('#board'))) found[clash] ??= index;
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
# A family of the test's own, with an auction and no up-card, for six players and two packs.
SIX_SEATS = """async ({names, phase}) => {
  const load = (path) => import(new URL(path, document.querySelector('script[src$="table/main.js"]').src));
  const [{board, handling}, {FAMILIES}, {FACES}, {h}] = await Promise.all(
    ['stage.js', '../board/families.js', '../board/players.js', '../shared/dom.js'].map(load));
  const button = (bid) => h('button', {class: 'bid', 'data-action': bid}, bid.replace('bid ', ''));
  FAMILIES.auction = {
    bidding: (_, {bids}) => ({controls: bids.length > 0 && h('div', {}, bids.map(button)), isCrowded: false}),
    kitty: () => null,
    contractNote: ({bid}) => bid && `Bid: ${bid}`,
    tricksNeeded: ({bid}, isMakers) => (isMakers ? bid : 13 - bid),
    atSeat: ({trump}, seat) => ({
      marks: [], said: !trump && seat ? {action: 'bid', words: `${seat + 2} ♥`} : null,
    }),
  };
  handling.onChoose = (action) => { board.root.dataset.chosen = action; };
  const cards = 'Jh Jh Jd Ah Th As As Ks Tc Tc 9c 9d'.split(' ');
  const dealt = {
    game: 'auction', number: 1, sides: [0, 1, 0, 1, 0, 1], dealer: 0, up_card: null, phase, turn: 0, cards,
    trump: null, maker: null, rank_order: null, sitting_out: [], history: [], actors: [], trick: [],
    tricks_won: [0, 0, 0, 0, 0, 0], card_counts: [12, 12, 12, 12, 12, 12],
  };
  const played = {
    ...dealt, trump: 'h', maker: 3, bid: 8, rank_order: 'Jh Jd Ah Kh Qh Th 9h'.split(' '), winning: 1,
    trick: ['Ac', 'Ac', 'Kc', 'Kc', 'Qc', '9c'].map((card, turn) => [(turn + 1) % 6, card]),
  };
  board.show({
    position: phase === 'bid' ? dealt : played,
    players: names.map((name, seat) => ({name, face: FACES[seat]})),
    bottom: 0,
    score: [-12, 31],
    status: 'Your turn',
    moves: phase === 'bid' ? ['bid 8', 'bid 9', 'bid 10', 'pass'] : ['play Tc', 'play 9c'],
  });
  await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
}"""


def states_of(server, actions):
    """Four people make these moves. Gives the first of them, and what any of them was sent after each."""
    server.deals = [CROWDED_DEAL]
    people = [Person(server.url, name) for name in NAMES]
    code = people[0].create(start=False, rules={"going_under": True, "defend_alone": True}, hints=True)
    for seat in (2, 1, 3):
        people[seat].join(code["invite_code"])
    with ExitStack() as stack:
        seats = [stack.enter_context(person.sit()) for person in people]
        seats[0].send("start")
        states = [seat.until(lambda state: state["hand"]) for seat in seats]
        for action in actions.split(", "):
            version = seats[states[-1]["hand"]["turn"]].act(action)["version"]
            states += [seat.until(lambda state, at=version: state["version"] >= at) for seat in seats]
    return people[0], states


def test_at_a_crowded_table_on_a_phone_nothing_overlaps_and_names_are_whole(server, visit):
    ann, alone = states_of(server, "swap Tc 9h Th, order alone, defend alone, play Jh")
    _, stuck = states_of(server, "pass, pass, pass, swap 9s Ts 9d, pass, pass, pass, pass, call d")
    page = visit(server, PHONE, textSize=125)
    page.add_init_script(KEEP_SOCKET)
    open_as(page, ann, f"/tables/{ann.table_id}").wait_for_selector("#hand .card")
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
    record = to_bytes(to_json(Record(game, players=tuple(NAMES))))
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    page.wait_for_selector("#board .card")
    for size in (PHONE_ON_ITS_SIDE["viewport"], {"width": 740, "height": 360}, PHONE["viewport"]):
        page.set_viewport_size(size)
        assert page.evaluate(AT_EACH_MOVE, 11) == {}, size
        assert_names_whole(page)


@pytest.mark.usefixtures("passing_bots")
def test_the_board_has_room_for_six_seats_twelve_cards_two_packs_and_an_auction(server, visit):
    page = visit(server, PHONE)
    play_now(page)
    board, players = page.locator("#board"), {"names": ["You", *NAMES, "Bo"]}
    page.evaluate(SIX_SEATS, players | {"phase": "bid"})
    expect(board.locator(".seat")).to_have_count(6)
    assert board.evaluate(CLASHES) == []
    make(page, "bid 9")
    expect(board).to_have_attribute("data-chosen", "bid 9")

    # With the tracker open, the felt is at its smallest.
    page.reload()
    make(page, "order")
    page.wait_for_selector(f"#hand {MOVE}")
    page.evaluate(SIX_SEATS, players | {"phase": "play"})
    expect(board.locator("#trick .card")).to_have_count(6)
    expect(board.locator("#hand .card")).to_have_count(12)
    expect(board.locator("#hand .bower")).to_have_text(["Right", "Right", "Left"])
    expect(board.locator("#tally p")).to_have_text(["Us−120/5", "Them310/8"])
    assert board.evaluate(CLASHES) == []
    control(page, "play Tc").last.click()
    expect(board).to_have_attribute("data-chosen", "play Tc")
    for check in (assert_names_whole, assert_fits, assert_accessible):
        check(page)
