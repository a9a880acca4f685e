"""Nothing on the board covers anything else, at any moment of a hand."""

import random

import pytest

from tests.browser.checks import CLASHES, assert_names_whole
from tests.browser.chromium import PHONE, PHONE_ON_ITS_SIDE
from tests.browser.table_page import MOVE, script_bots
from tests.browser.visiting import open_as
from tests.clients import Person, legal_in
from tests.games import deal_with

NAMES = ["Margaret", "Christopher", "Grandma Rose", "Alexandra"]
# The seat on the left goes under and then alone, and the next defends alone, so that two seats sit out.
CROWDED_DEAL = deal_with("Qh", 0, s0="9s Ts 9d Td 9c", s1="Tc 9h Th Jh Jd")
KEEP_SOCKET = "window.WebSocket = class extends WebSocket { constructor(url) { window.socket = super(url); } }"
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
    atSeat: ({trump}, seat) => ({marks: [], said: !trump && seat ? {action: 'bid', words: `${seat + 2} ♥`} : null}),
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
