"""What the networks are shown, and what they choose among. Like `sim`, it runs plain or compiled.

Only what the seat on turn knows is read. Seats are counted from that seat, and suits are renamed: trump (in
bidding, the up-card's suit), the suit of its colour, then the other two, the better held first. A card's slot
counts down from the top of its suit among the live cards, so a king is an ace once the ace is gone.
"""

from itertools import accumulate
from typing import Any, TypeAlias

from euchre_web.bots import sim
from euchre_web.bots.bits import (
    PRINTED_DECK,
    beats,
    count,
    lowest,
    one_of_each_run,
    promote_bowers,
    suit_mask,
)
from euchre_web.bots.sim import State

# The features that are on, 64 to a word: a list of ints, or an int64 array in compiled code.
Words: TypeAlias = Any

SLOTS = 24
OUTPUTS = 32
_SUIT_SLOTS = (0, 7, 12, 18)
_BID_SUIT_SLOTS = (0, 6, 12, 18)
_WITH_PARTNER = 0b01010101 << sim.MAKE

# Each network's inputs in order, with their widths. The model file names the same, or is refused.
# The stakes are numbers, and all the rest are on or off.
_SHARED = {
    "stakes": sim.STAKE_COUNT,
    "rules": len(sim.RULE_BITS),
    "swapper": 4,
    "held": SLOTS,
    "lengths": 28,
    "buried": SLOTS,
}
BID_LAYOUT = _SHARED | {"position": 8, "up_rank": 6, "up_and_position": 48, "trump_lengths": 24}
PLAY_LAYOUT = _SHARED | {
    "contract": 32,
    "role": 8,
    "resting": 4,
    "stage": 6,
    "tricks": 50,
    "unseen": 32,
    "voids": 16,
    "up_card": SLOTS,
    "up_held": 28,
    "table": 3 * SLOTS,
    "led": 4,
    "winning": 4,
    "winners": SLOTS,
    "history": 12 * SLOTS,
}
BID_INPUTS, PLAY_INPUTS = sum(BID_LAYOUT.values()), sum(PLAY_LAYOUT.values())
# Compiled code cannot read a dictionary, so each input's first index is also a constant.
_FIRST = {
    name: first
    for inputs in (BID_LAYOUT, PLAY_LAYOUT)
    for name, first in zip(inputs, accumulate(inputs.values(), initial=0), strict=False)
}
_RULES, _SWAPPER, _HELD = _FIRST["rules"], _FIRST["swapper"], _FIRST["held"]
_LENGTHS, _BURIED, _POSITION = _FIRST["lengths"], _FIRST["buried"], _FIRST["position"]
_UP_RANK, _UP_AND_POSITION, _TRUMP_LENGTHS = (
    _FIRST["up_rank"],
    _FIRST["up_and_position"],
    _FIRST["trump_lengths"],
)
_CONTRACT, _ROLE, _RESTING = _FIRST["contract"], _FIRST["role"], _FIRST["resting"]
_STAGE, _TRICKS, _UNSEEN = _FIRST["stage"], _FIRST["tricks"], _FIRST["unseen"]
_VOIDS, _UP_CARD, _UP_HELD = _FIRST["voids"], _FIRST["up_card"], _FIRST["up_held"]
_TABLE, _LED, _WINNING = _FIRST["table"], _FIRST["led"], _FIRST["winning"]
_WINNERS, _HISTORY = _FIRST["winners"], _FIRST["history"]
WORDS = (PLAY_INPUTS + 63) // 64


def is_bidding(state: State) -> bool:
    return bool(state[sim.PHASE] <= sim.CALLING)


def stake(state: State, index: int) -> float:
    """One of the stakes, as the team on turn sees it."""
    if state[sim.TURN] & 1:
        return float(-state[sim.STAKES + sim.STAKE_COUNT - 1 - index] / sim.STAKE_UNIT)
    return float(state[sim.STAKES + index] / sim.STAKE_UNIT)


def live_cards(state: State) -> int:
    """The cards that may still take a trick, as far as the seat on turn knows."""
    dead: int = state[sim.GONE] | state[sim.BURIED + state[sim.TURN]]
    if state[sim.UP_FATE] >= sim.TURNED_DOWN:
        dead |= 1 << state[sim.UP_CARD]
    return promote_bowers(PRINTED_DECK, state[sim.TRUMP]) & ~dead


def choices(state: State) -> int:
    """The legal actions that really differ. Of equal cards, the top one is led and else the lowest goes."""
    actions = sim.legal(state)
    if state[sim.PHASE] >= sim.DISCARDING:
        if not actions & actions - 1:
            return actions
        leading = state[sim.PHASE] == sim.PLAYING and state[sim.TABLE] == 0
        return one_of_each_run(actions, live_cards(state), leading)
    if stake(state, sim.STAKE_COUNT - 1) == -2:
        # Two points win the game, so there is nothing to go alone for.
        actions &= ~((actions & _WITH_PARTNER) << 1 | 1 << sim.DEFEND)
    if actions >> sim.SWAP > 1:
        return actions & (1 << sim.SWAP) - 1 | 1 << _usual_swap(state, actions >> sim.SWAP)
    return actions


def _usual_swap(state: State, swaps: int) -> int:
    """Keeps the up-card's suit, and then long suits."""
    held = state[sim.HELD + state[sim.TURN]]
    best, best_worth = 0, -1
    for action in range(sim.SWAP, sim.SWAP + count(swaps)):
        kept = held & ~sim.swapped_cards(held, action)
        worth = 64 * count(kept & suit_mask(state[sim.UP_CARD] >> 3))
        for suit in range(4):
            if kept & suit_mask(suit):
                worth += count(kept & suit_mask(suit)) * (4 + count(held & suit_mask(suit))) - 3
        if worth > best_worth:
            best, best_worth = action, worth
    return best


def suit_places(state: State) -> int:
    """Each suit's new name, two bits a suit."""
    first = state[sim.UP_CARD] >> 3 if is_bidding(state) else state[sim.TRUMP]
    held, seen = state[sim.HELD + state[sim.TURN]], state[sim.GONE] | state[sim.TABLE]
    seen |= 1 << state[sim.UP_CARD]
    third, fourth = first ^ 2, first ^ 3
    third_key = (held >> 8 * third & 0xFF) << 8 | seen >> 8 * third & 0xFF
    if third_key < (held >> 8 * fourth & 0xFF) << 8 | seen >> 8 * fourth & 0xFF:
        third, fourth = fourth, third
    return int(1 << 2 * (first ^ 1) | 2 << 2 * third | 3 << 2 * fourth)


def _place(places: int, suit: int) -> int:
    return places >> 2 * suit & 3


def _slot(card: int, among: int, places: int) -> int:
    above = among >> card + 1 & 0x7F >> (card & 7)
    return _SUIT_SLOTS[_place(places, card >> 3)] + count(above)


def layout(state: State) -> tuple[int, int]:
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
    return SLOTS + 1


def _turn_on(words: Words, feature: int) -> None:
    words[feature >> 6] |= 1 << (feature & 63)


def _turn_on_cards(words: Words, first: int, cards: int, among: int, places: int) -> None:
    while cards:
        _turn_on(words, first + _slot(lowest(cards), among, places))
        cards &= cards - 1


def encode(state: State, places: int, words: Words) -> None:
    seat = state[sim.TURN]
    for word in range(WORDS):
        words[word] = 0
    words[0] = (1 << sim.STAKE_COUNT) - 1 | state[sim.RULES] << _RULES
    if state[sim.SWAPPER] != sim.NOBODY:
        _turn_on(words, _SWAPPER + (state[sim.SWAPPER] - seat & 3))
    for suit in range(4):
        length = count(state[sim.HELD + seat] & suit_mask(suit))
        _turn_on(words, _LENGTHS + 7 * _place(places, suit) + length)
    if is_bidding(state):
        _encode_bidding(state, places, words)
    else:
        _encode_contract(state, places, words)
        _encode_cards(state, places, words)


def _encode_bidding(state: State, places: int, words: Words) -> None:
    seat = state[sim.TURN]
    held, up_rank = state[sim.HELD + seat], state[sim.UP_CARD] & 7
    position = 4 * state[sim.PHASE] + (state[sim.DEALER] - seat & 3)
    _turn_on(words, _POSITION + position)
    _turn_on(words, _UP_RANK + up_rank)
    _turn_on(words, _UP_AND_POSITION + 6 * position + up_rank)
    for suit in range(4):
        first = _BID_SUIT_SLOTS[_place(places, suit)]
        _turn_on(words, _TRUMP_LENGTHS + first + count(promote_bowers(held, suit) & suit_mask(suit)))
        for rank in range(6):
            if held >> 8 * suit + rank & 1:
                _turn_on(words, _HELD + first + rank)
            elif state[sim.BURIED + seat] >> 8 * suit + rank & 1:
                _turn_on(words, _BURIED + first + rank)


def _encode_contract(state: State, places: int, words: Words) -> None:
    seat, resting, phase = state[sim.TURN], state[sim.RESTING], state[sim.PHASE]
    maker, dealer = state[sim.MAKER] - seat & 3, state[sim.DEALER] - seat & 3
    _turn_on(words, _CONTRACT + (16 if state[sim.UP_FATE] == sim.TURNED_DOWN else 0) + 4 * maker + dealer)
    _turn_on(words, _ROLE + (4 if resting else 0) + maker)
    _turn_on(words, _STAGE + phase - sim.DEFENDING + count(state[sim.TABLE]))
    ours, theirs = state[sim.TRICKS + (seat & 1)], state[sim.TRICKS + (~seat & 1)]
    _turn_on(words, _TRICKS + 25 * (maker & 1) + 5 * ours + theirs)
    for step in range(4):
        other = seat + step & 3
        if resting >> other & 1:
            _turn_on(words, _RESTING + step)
        voids = state[sim.VOIDS] >> 4 * other & 15
        while voids:
            _turn_on(words, _VOIDS + 4 * step + _place(places, lowest(voids)))
            voids &= voids - 1


def _encode_cards(state: State, places: int, words: Words) -> None:
    seat, trump, table = state[sim.TURN], state[sim.TRUMP], state[sim.TABLE]
    held, up = state[sim.HELD + seat], 1 << state[sim.UP_CARD]
    deck, live = promote_bowers(PRINTED_DECK, trump), live_cards(state)
    unseen = live & ~held & ~table
    _turn_on_cards(words, _HELD, held, live, places)
    _turn_on_cards(words, _BURIED, state[sim.BURIED + seat], deck, places)
    _turn_on_cards(words, _UP_CARD, up, deck, places)
    _turn_on_cards(words, _UP_HELD + 7 * (state[sim.DEALER] - seat & 3), up & live & ~table, live, places)
    for suit in range(4):
        _turn_on(words, _UNSEEN + 8 * _place(places, suit) + count(unseen & suit_mask(suit)))
    for step in range(4):
        played = state[sim.PLAYED + (seat + step & 3)]
        if played & table:
            _turn_on(words, _TABLE + SLOTS * (step - 1) + _slot(lowest(played & table), live, places))
        while played:
            card = lowest(played)
            played &= played - 1
            manner = (state[sim.LEADS] >> card & 1) + 2 * (state[sim.OFF_SUIT] >> card & 1)
            _turn_on(words, _HISTORY + SLOTS * (3 * step + manner) + _slot(card, deck, places))
    if table:
        _turn_on(words, _LED + _place(places, state[sim.LED]))
        _turn_on(words, _WINNING + (state[sim.WINNER] - seat & 3))
        playable = sim.legal(state)
        while playable:
            card = lowest(playable)
            playable &= playable - 1
            if beats(card, state[sim.BEST], trump):
                _turn_on(words, _WINNERS + _slot(card, live, places))
