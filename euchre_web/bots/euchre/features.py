"""What the networks are shown, and what they choose among. Like `sim`, it runs plain or compiled.

Only what the seat on turn knows is read. Seats are counted from that seat, and suits are renamed: trump (in
bidding, the up-card's suit), the suit of its colour, then the other two, the better held first. At no trump
the first place is empty. A card's slot counts down from the top of its suit among the live cards, so a king
is an ace once the ace is gone. A maker among three or two is shown as a loner, with the other seats resting.
"""

from collections import namedtuple
from itertools import accumulate
from typing import Any, TypeAlias

from euchre_web.bots.core.cards import (
    BENNY,
    NO_TRUMP,
    TRUMP_CARDS,
    TRUMPS,
    above,
    by_price,
    count,
    highest,
    lowest,
    one_of_each_run,
    suit_mask,
    suit_of,
    with_trump,
)
from euchre_web.bots.core.tricks import next_in_hand
from euchre_web.bots.euchre import sim
from euchre_web.bots.euchre.sim import Hand

# The features that are on, 64 to a word: a list of ints, or an int64 array in compiled code.
Words: TypeAlias = Any

SLOTS = 42
OUTPUTS = 64
_WITH_PARTNER = 0b0101010101 << sim.MAKE

# Each network's inputs in order, with their widths. The model file names the same, or is refused.
# The stakes are numbers, and all the rest are on or off.
_SHARED = {
    "stakes": sim.STAKE_COUNT,
    "rules": len(sim.RULE_BITS),
    "swapper": 4,
    "held": SLOTS,
    "lengths": 35,
    "buried": SLOTS,
}
BID_LAYOUT = _SHARED | {"position": 8, "up_rank": 9, "up_and_position": 72, "trump_lengths": 24}
PLAY_LAYOUT = _SHARED | {
    "contract": 32,
    "role": 8,
    "resting": 4,
    "stage": 6,
    "given": 1,
    "tricks": 50,
    "unseen": 55,
    "voids": 20,
    "up_card": SLOTS,
    "up_held": 40,
    "table": 3 * SLOTS,
    "led": 5,
    "winning": 4,
    "winners": SLOTS,
    "history": 12 * SLOTS,
}
BID_INPUTS, PLAY_INPUTS = sum(BID_LAYOUT.values()), sum(PLAY_LAYOUT.values())
_FIRSTS = {
    name: first
    for inputs in (BID_LAYOUT, PLAY_LAYOUT)
    for name, first in zip(inputs, accumulate(inputs.values(), initial=0), strict=False)
}
# Each input's first index. Compiled code cannot read a dictionary.
_AT: Any = namedtuple("_AT", _FIRSTS)(**_FIRSTS)
WORDS = (PLAY_INPUTS + 63) // 64


def is_bidding(state: Hand) -> bool:
    return state.phase <= sim.CALLING


def stake(state: Hand, index: int) -> float:
    """One of the stakes, as the side on turn sees it."""
    if state.turn & 1:
        return -state.stakes[sim.STAKE_COUNT - 1 - index] / sim.STAKE_UNIT
    return state.stakes[index] / sim.STAKE_UNIT


def live_cards(state: Hand) -> int:
    """The cards that may still take a trick, as far as the seat on turn knows."""
    dead = state.gone | state.buried[state.turn]
    if state.up_fate >= sim.TURNED_DOWN:
        dead |= 1 << state.up_card
    return state.deck & ~dead


def choices(state: Hand) -> int:
    """The legal actions that really differ. Of equal cards, the top one is led and else the lowest goes."""
    actions = sim.legal(state)
    if state.phase >= sim.DISCARDING:
        if not actions & actions - 1:
            return actions
        leading = state.phase == sim.PLAYING and state.table == 0
        return one_of_each_run(actions, live_cards(state) & ~actions, leading)
    if state.phase == sim.GIVING:
        return 1 << by_price(actions, True)
    if state.phase == sim.BLIND:
        return 1 << sim.MAKE + 2 * state.dealer
    if stake(state, sim.STAKE_COUNT - 1) == -2:
        # Two points are as good as a loner's, so there is nothing to go alone for.
        actions &= ~((actions & _WITH_PARTNER) << 1 | 1 << sim.DEFEND)
    return actions


def equal_choice(state: Hand, choices: int, action: int) -> int:
    """The one of `choices` that is the equal of this action. With none, the action itself."""
    if state.phase < sim.DISCARDING:
        return lowest(choices) if state.phase == sim.BLIND else action
    same_suit = choices & suit_mask(suit_of(action))
    if state.phase == sim.PLAYING and not state.table:
        return lowest(same_suit >> action << action)
    return highest(same_suit & (2 << action) - 1)


def _suit_key(state: Hand, suit: int) -> int:
    seen = state.gone | state.table | 1 << state.up_card
    return (state.held[state.turn] >> 8 * suit & 0xFF) << 8 | seen >> 8 * suit & 0xFF


def suit_places(state: Hand) -> int:
    """Each suit's new name, three bits a suit."""
    first = state.offer if is_bidding(state) else state.trump
    if first == NO_TRUMP:
        places = 0o1111
        for suit in range(4):
            for other in range(suit):
                places += 1 << 3 * (other if _suit_key(state, other) < _suit_key(state, suit) else suit)
        return places
    third, fourth = first ^ 2, first ^ 3
    if _suit_key(state, third) < _suit_key(state, fourth):
        third, fourth = fourth, third
    last = TRUMPS if is_bidding(state) else first
    return 1 << 3 * (first ^ 1) | 2 << 3 * third | 3 << 3 * fourth | 4 << 3 * last


def _place(places: int, suit: int) -> int:
    return places >> 3 * suit & 7


def _slot(card: int, among: int, places: int) -> int:
    """The first place has ten slots, and the others eight."""
    suit = suit_of(card)
    place = places >> 3 * suit & 7
    return (8 * place + 2 if place else 0) + count((among & suit_mask(suit)) >> card + 1)


def _chair(state: Hand, seat: int) -> int:
    """Where the seat would be at a table of four. Of three, the one opposite the maker or dealer is empty."""
    head = state.dealer if state.maker == sim.NOBODY else state.maker
    return 0 if seat == head else 1 if seat == next_in_hand(state, head) else 3


def _steps_to(state: Hand, seat: int) -> int:
    if state.players == 4:
        return seat - state.turn & 3
    return _chair(state, seat) - _chair(state, state.turn) & 3


def layout(state: Hand) -> tuple[int, int]:
    """The live cards, once there is a trump, and the suits' places."""
    return 0 if is_bidding(state) else live_cards(state), suit_places(state)


def output_of(action: int, live: int, places: int) -> int:
    """The network output that scores an action, given the position's `layout`."""
    if action < sim.PASS:
        return _slot(action, live, places)
    if action == sim.PASS:
        return SLOTS
    if action < sim.DEFEND:
        bid = action - sim.MAKE
        return 2 * _place(places, bid >> 1) + (bid & 1)
    return SLOTS + 2 if action == sim.REDEAL else SLOTS + 1


def _turn_on(words: Words, feature: int) -> None:
    words[feature >> 6] |= 1 << (feature & 63)


def _turn_on_cards(words: Words, first: int, cards: int, among: int, places: int) -> None:
    while cards:
        _turn_on(words, first + _slot(lowest(cards), among, places))
        cards &= cards - 1


def encode(state: Hand, places: int, words: Words) -> None:
    seat = state.turn
    for word in range(WORDS):
        words[word] = 0
    words[0] = (1 << sim.STAKE_COUNT) - 1 | state.rules << _AT.rules
    if state.swapper != sim.NOBODY:
        _turn_on(words, _AT.swapper + _steps_to(state, state.swapper))
    for suit in range(5):
        length = count(state.held[seat] & suit_mask(suit))
        _turn_on(words, _AT.lengths + 7 * _place(places, suit) + length)
    if is_bidding(state):
        _encode_bidding(state, places, words)
    else:
        _encode_contract(state, places, words)
        _encode_cards(state, places, words)


def _encode_bidding(state: Hand, places: int, words: Words) -> None:
    seat = state.turn
    held, up_rank = state.held[seat], 8 if state.up_card == BENNY else state.up_card & 7
    position = 4 * (state.phase - sim.ORDERING) + _steps_to(state, state.dealer)
    _turn_on(words, _AT.position + position)
    _turn_on(words, _AT.up_rank + up_rank)
    _turn_on(words, _AT.up_and_position + 9 * position + up_rank)
    for suit in range(4):
        trumps = count(with_trump(held, suit) & TRUMP_CARDS)
        _turn_on(words, _AT.trump_lengths + 6 * _place(places, suit) + trumps)
    cards = held | state.buried[seat]
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        _turn_on(
            words,
            (_AT.held if held >> card & 1 else _AT.buried) + 8 * _place(places, suit_of(card)) + (card & 7),
        )


def _encode_contract(state: Hand, places: int, words: Words) -> None:
    maker, dealer = _steps_to(state, state.maker), _steps_to(state, state.dealer)
    _turn_on(words, _AT.contract + (16 if state.up_fate == sim.TURNED_DOWN else 0) + 4 * maker + dealer)
    _turn_on(words, _AT.stage + max(state.phase - sim.GIVING, 0) + count(state.table))
    taken, lost = state.taken, state.lost
    _turn_on(words, _AT.tricks + (25 + 5 * lost + taken if maker & 1 else 5 * taken + lost))
    if state.giver != sim.NOBODY:
        _turn_on(words, _AT.given)
    resting = 0b1111
    for other in range(state.players):
        step, voids = _steps_to(state, other), state.voids[other]
        resting ^= (~state.resting >> other & 1) << step
        while voids:
            _turn_on(words, _AT.voids + 5 * step + _place(places, suit_of(lowest(voids))))
            voids &= ~suit_mask(suit_of(lowest(voids)))
    _turn_on(words, _AT.role + (4 if resting else 0) + maker)
    while resting:
        _turn_on(words, _AT.resting + lowest(resting))
        resting &= resting - 1


def _encode_cards(state: Hand, places: int, words: Words) -> None:
    seat, table = state.turn, state.table
    held, up = state.held[seat], 1 << state.up_card
    deck, live = state.deck, live_cards(state)
    unseen = live & ~held & ~table
    _turn_on_cards(words, _AT.held, held, live, places)
    _turn_on_cards(words, _AT.buried, state.buried[seat], deck, places)
    _turn_on_cards(words, _AT.up_card, up, deck, places)
    _turn_on_cards(words, _AT.up_held + 10 * _steps_to(state, state.dealer), up & live & ~table, live, places)
    for suit in range(5):
        _turn_on(words, _AT.unseen + 11 * _place(places, suit) + count(unseen & suit_mask(suit)))
    for other in range(state.players):
        step, played = _steps_to(state, other), state.played[other]
        if played & table:
            _turn_on(words, _AT.table + SLOTS * (step - 1) + _slot(lowest(played & table), live, places))
        while played:
            card = lowest(played)
            played &= played - 1
            manner = (state.leads >> card & 1) + 2 * (state.off_suit >> card & 1)
            _turn_on(words, _AT.history + SLOTS * (3 * step + manner) + _slot(card, deck, places))
    if table:
        _turn_on(words, _AT.led + _place(places, suit_of(lowest(state.led))))
        _turn_on(words, _AT.winning + _steps_to(state, state.winner))
        _turn_on_cards(words, _AT.winners, sim.legal(state) & above(state.best), live, places)
