"""The fast simulator: one hand as a flat row of integers, changed in place.

This is the subset of Python that Numba compiles. `club` runs it as it is on a list, with the other seats'
cards left empty; the search and training run it compiled, on arrays. Actions are not checked.

It plays the four-handed game with 24 cards, and the rules of RULE_BITS. `odds.rule_bits` refuses any other.
"""

from typing import Any, TypeAlias

from euchre_web.bots.bits import NINES_AND_TENS, beats, count, lowest, promote_bowers, suit_mask

# A list of ints, or an int64 array in compiled code.
State: TypeAlias = Any

# Fields with one entry a seat. BURIED is what that seat alone knows to be out of play.
HELD, BURIED, PLAYED = 0, 4, 8
# Five entries for team 0, in units of 1 / STAKE_UNIT: see `odds.stakes`.
STAKES, STAKE_COUNT, STAKE_UNIT = 12, 5, 256
TRICKS = 17  # one entry a team
KITTY, UP_CARD, UP_FATE, DEALER, RULES, PHASE, TURN, TRUMP, MAKER, DEFENDER, RESTING, SWAPPER = range(19, 31)
# The trick on the table: its cards, the suit led, and the card and seat that hold it.
TABLE, LED, BEST, WINNER = range(31, 35)
# Cards of finished tricks, cards that were led, cards that did not follow, and bit `4 * seat + suit`.
GONE, LEADS, OFF_SUIT, VOIDS = range(35, 39)
STATE_SIZE = 39
NOBODY = -1

ORDERING, CALLING, DEFENDING, DISCARDING, PLAYING, OVER = range(6)
ON_OFFER, TAKEN, TURNED_DOWN, LEFT_LYING = range(4)
# The bit of RULES for each switch, set when it differs from the standard game.
RULE_BITS = {
    "stick_the_dealer": (MAY_PASS_OUT := 1),
    "canadian_loner": (CANADIAN_LONER := 2),
    "lead_left_of_loner": (LEAD_LEFT_OF_LONER := 4),
    "defend_alone": (DEFEND_ALONE := 8),
    "going_under": (GOING_UNDER := 16),
    "natural_trump": (NATURAL_TRUMP := 32),
}

# An action below PASS plays or discards that card. Making trump is `MAKE + 2 * suit + alone`.
PASS, MAKE, DEFEND, SWAP, UNSEEN_SWAP, UNSEEN_DISCARD = 32, 33, 41, 42, 52, 53
# `SWAP + n` gives up these of the seat's nines and tens, counted from its lowest bit.
SWAP_PICKS = (0b00111, 0b01011, 0b01101, 0b01110, 0b10011, 0b10101, 0b10110, 0b11001, 0b11010, 0b11100)


def start(state: State, dealer: int, up_card: int, rules: int) -> None:
    """Clears all but the stakes. The caller then fills HELD and KITTY."""
    for field in range(STATE_SIZE):
        if not STAKES <= field < STAKES + STAKE_COUNT:
            state[field] = 0
    state[DEALER], state[UP_CARD], state[RULES], state[TURN] = dealer, up_card, rules, dealer + 1 & 3
    state[TRUMP] = state[MAKER] = state[DEFENDER] = state[SWAPPER] = NOBODY


def copy_state(source: State, target: State) -> None:
    for field in range(STATE_SIZE):
        target[field] = source[field]


def legal(state: State) -> int:
    """The legal actions, as a mask."""
    phase: int = state[PHASE]
    held: int = state[HELD + state[TURN]]
    if phase == PLAYING and state[TABLE]:
        return held & suit_mask(state[LED]) or held
    if phase == DEFENDING:
        return 1 << PASS | 1 << DEFEND
    return held if phase >= DISCARDING else _legal_bids(state, held)


def _legal_bids(state: State, held: int) -> int:
    rules, ordering = state[RULES], state[PHASE] == ORDERING
    stuck = not ordering and state[TURN] == state[DEALER] and not rules & MAY_PASS_OUT
    bids = 0 if stuck else 1 << PASS
    only_alone = ordering and rules & CANADIAN_LONER != 0 and state[TURN] == state[DEALER] ^ 2
    for suit in range(4):
        if (suit == state[UP_CARD] >> 3) == ordering and (
            stuck or not rules & NATURAL_TRUMP or held & suit_mask(suit) != 0
        ):
            bids |= (2 if only_alone else 3) << MAKE + 2 * suit
    if ordering and rules & GOING_UNDER and state[SWAPPER] == NOBODY:
        low = count(held & NINES_AND_TENS)
        bids |= (1 << low * (low - 1) * (low - 2) // 6) - 1 << SWAP
    return bids


def swapped_cards(held: int, action: int) -> int:
    low, picks, cards = held & NINES_AND_TENS, SWAP_PICKS[action - SWAP], 0
    while picks:
        if picks & 1:
            cards |= low & -low
        low &= low - 1
        picks >>= 1
    return cards


def act(state: State, action: int) -> None:
    seat, phase = state[TURN], state[PHASE]
    if phase == PLAYING:
        _play(state, seat, action)
    elif phase == DISCARDING:
        if action != UNSEEN_DISCARD:
            state[HELD + seat] &= ~(1 << action)
            state[BURIED + seat] |= 1 << action
        _begin_play(state)
    elif action == PASS:
        _pass(state, seat)
    elif action == DEFEND:
        state[DEFENDER] = seat
        state[RESTING] |= 1 << (seat ^ 2)
        _pick_up(state)
    elif action < DEFEND:
        _make_trump(state, seat, action - MAKE)
    else:
        state[SWAPPER] = seat
        if action != UNSEEN_SWAP:
            state[BURIED + seat] = swapped_cards(state[HELD + seat], action)
            state[HELD + seat] ^= state[BURIED + seat] | state[KITTY]


def points(state: State) -> int:
    """Of a finished hand: team 0's points less team 1's."""
    if state[MAKER] == NOBODY:
        return 0
    return points_for_tricks(state, state[TRICKS + (state[MAKER] & 1)])


def points_for_tricks(state: State, makers_tricks: int) -> int:
    if makers_tricks == 5:
        won = 4 if state[RESTING] else 2
    elif makers_tricks >= 3:
        won = 1
    else:
        won = -2 if state[DEFENDER] == NOBODY else -4
    return -won if state[MAKER] & 1 else won


def is_settled(state: State) -> bool:
    """Whether no further play can change the points."""
    if state[PHASE] != PLAYING:
        return bool(state[PHASE] == OVER)
    makers = state[MAKER] & 1
    made, lost = state[TRICKS + makers], state[TRICKS + 1 - makers]
    return bool(lost >= 3 or (made >= 3 and lost >= 1))


def next_in_hand(resting: int, seat: int) -> int:
    seat = seat + 1 & 3
    while resting >> seat & 1:
        seat = seat + 1 & 3
    return seat


def _pass(state: State, seat: int) -> None:
    if state[PHASE] == DEFENDING:
        if seat + 1 & 3 == state[MAKER]:
            _pick_up(state)
        else:
            state[TURN] = seat ^ 2
        return
    state[TURN] = seat + 1 & 3
    if seat == state[DEALER]:
        state[PHASE] = CALLING if state[PHASE] == ORDERING else OVER
        state[UP_FATE] = TURNED_DOWN


def _make_trump(state: State, seat: int, bid: int) -> None:
    trump, alone = bid >> 1, bid & 1
    state[TRUMP], state[MAKER], state[RESTING] = trump, seat, alone << (seat ^ 2)
    for field in range(HELD, PLAYED):
        state[field] = promote_bowers(state[field], trump)
    state[UP_CARD] = lowest(promote_bowers(1 << state[UP_CARD], trump))
    if alone and state[RULES] & DEFEND_ALONE:
        state[PHASE], state[TURN] = DEFENDING, seat + 1 & 3
    else:
        _pick_up(state)


def _pick_up(state: State) -> None:
    dealer = state[DEALER]
    if state[UP_FATE] == ON_OFFER:
        state[UP_FATE] = LEFT_LYING if state[RESTING] >> dealer & 1 else TAKEN
    if state[UP_FATE] == TAKEN:
        state[HELD + dealer] |= 1 << state[UP_CARD]
        state[PHASE], state[TURN] = DISCARDING, dealer
    else:
        _begin_play(state)


def _begin_play(state: State) -> None:
    after = state[MAKER] if state[RESTING] and state[RULES] & LEAD_LEFT_OF_LONER else state[DEALER]
    state[PHASE], state[TURN] = PLAYING, next_in_hand(state[RESTING], after)


def _play(state: State, seat: int, card: int) -> None:
    bit = 1 << card
    state[HELD + seat] &= ~bit
    state[PLAYED + seat] |= bit
    if not state[TABLE]:
        state[LED], state[BEST], state[WINNER] = card >> 3, card, seat
        state[LEADS] |= bit
    elif beats(card, state[BEST], state[TRUMP]):
        state[BEST], state[WINNER] = card, seat
    if card >> 3 != state[LED]:
        state[OFF_SUIT] |= bit
        state[VOIDS] |= 1 << 4 * seat + state[LED]
    state[TABLE] |= bit
    if count(state[TABLE]) + count(state[RESTING]) < 4:
        state[TURN] = next_in_hand(state[RESTING], seat)
        return
    state[GONE] |= state[TABLE]
    state[TABLE], state[TURN] = 0, state[WINNER]
    state[TRICKS + (state[WINNER] & 1)] += 1
    if state[TRICKS] + state[TRICKS + 1] == 5:
        state[PHASE] = OVER
