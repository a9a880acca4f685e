"""The fast simulator: one hand under any rules, as a flat row of integers, changed in place.

This is the subset of Python that Numba compiles. `club` runs it as it is on a list, with the other seats'
cards left empty; the search and training run it compiled, on arrays. Actions are not checked.
"""

from typing import Any, TypeAlias

from euchre_web.bots.bits import (
    ACES,
    BENNY,
    LOW_CARDS,
    TRUMPS,
    beats,
    count,
    highest,
    lowest,
    suit_mask,
    suit_of,
    with_trump,
)

# A list of ints, or an int64 array in compiled code.
State: TypeAlias = Any

# Fields with one entry a seat. BURIED is what that seat alone knows to be out of play.
HELD, BURIED, PLAYED = 0, 4, 8
# Five entries for side 0, in units of 1 / STAKE_UNIT: see `odds.Odds.stakes`.
STAKES, STAKE_COUNT, STAKE_UNIT = 12, 5, 256
# KITTY is its top three cards. OFFER is the suit of round one.
KITTY, UP_CARD, UP_FATE, OFFER, DEALER, RULES, PLAYERS, DECK, PHASE, TURN = range(17, 27)
# MAKERS and RESTING are masks of seats. The tricks are those that the makers have taken and lost.
TRUMP, MAKER, MAKERS, RESTING, SWAPPER, GIVER, TRICKS_TAKEN, TRICKS_LOST = range(27, 35)
# The trick on the table: its cards, the suit led, and the card and seat that hold it.
TABLE, LED, BEST, WINNER = range(35, 39)
# Cards of finished tricks, cards that were led, cards that did not follow, and bit `8 * seat + suit`.
GONE, LEADS, OFF_SUIT, VOIDS = range(39, 43)
STATE_SIZE = 43
NOBODY = -1

BLIND, ORDERING, CALLING, DEFENDING, GIVING, DISCARDING, PLAYING, OVER = range(8)
ON_OFFER, TAKEN, TURNED_DOWN, LEFT_LYING = range(4)
# The bit of RULES for each departure from the standard game. The others change only the stakes.
RULE_BITS: dict[tuple[str, object], int] = {
    ("stick_the_dealer", False): (MAY_PASS_OUT := 1 << 0),
    ("canadian_loner", True): (CANADIAN_LONER := 1 << 1),
    ("lead_left_of_loner", True): (LEAD_LEFT_OF_LONER := 1 << 2),
    ("defend_alone", True): (DEFEND_ALONE := 1 << 3),
    ("going_under", True): (GOING_UNDER := 1 << 4),
    ("natural_trump", True): (NATURAL_TRUMP := 1 << 5),
    ("lone_euchre", 3): 1 << 6,
    ("lone_euchre", 4): 1 << 7,
    ("lone_must_march", True): (LONE_MUST_MARCH := 1 << 8),
    ("loners", False): (NO_LONERS := 1 << 9),
    ("deck", 28): (DOWN_TO_EIGHTS := 1 << 10),
    ("deck", 32): (DOWN_TO_SEVENS := 1 << 11),
    ("joker", True): (JOKER := 1 << 12),
    ("no_trump", True): (NO_TRUMP := 1 << 13),
    ("partners_best", True): (PARTNERS_BEST := 1 << 14),
    ("farmers_hand", "no_ace_no_face"): (FARMERS := 1 << 15),
    ("farmers_hand", "ace_no_face"): (FARMERS_WITH_ACE := 1 << 16),
    ("players", 3): (THREE_PLAYERS := 1 << 17),
    ("players", 2): (TWO_PLAYERS := 1 << 18),
}

# An action below PASS is that card. Making trump is `MAKE + 2 * suit + alone`, with TRUMPS for no trump.
# SWAP gives up `usual_swap`, and `SWAP | cards << 6` any others. UNSEEN_GIFT is also the discard after one.
PASS, MAKE = BENNY + 1, BENNY + 2
DEFEND, REDEAL, SWAP, UNSEEN_SWAP, UNSEEN_DISCARD, UNSEEN_GIFT = range(MAKE + 10, MAKE + 16)

# How a hand ends is `8 * maker + kind`. From LONE_DEFENCE on, each kind is no worse for the maker.
PASSED, REDEALT, LONE_DEFENCE, LONE_EUCHRE, EUCHRE, MADE, MARCH, LONE_MARCH = range(8)
ENDINGS, UNDECIDED = 32, -1


def deck_for(rules: int) -> int:
    suit = 0xFF if rules & DOWN_TO_SEVENS else 0xFE if rules & DOWN_TO_EIGHTS else 0xFC
    return suit * 0x01010101 | (1 << BENNY if rules & JOKER else 0)


def start(state: State, dealer: int, up_card: int, rules: int) -> None:
    """Clears all but the stakes. The caller then fills HELD and KITTY."""
    for field in range(STATE_SIZE):
        if not STAKES <= field < STAKES + STAKE_COUNT:
            state[field] = 0
    state[DEALER], state[UP_CARD], state[RULES], state[DECK] = dealer, up_card, rules, deck_for(rules)
    state[PLAYERS] = 3 if rules & THREE_PLAYERS else 2 if rules & TWO_PLAYERS else 4
    state[TRUMP] = state[MAKER] = state[GIVER] = state[SWAPPER] = NOBODY
    if up_card == BENNY:
        state[PHASE], state[TURN] = BLIND, dealer
    else:
        state[PHASE], state[TURN], state[OFFER] = ORDERING, next_in_hand(state, dealer), up_card >> 3


def copy_state(source: State, target: State) -> None:
    for field in range(STATE_SIZE):
        target[field] = source[field]


def legal(state: State) -> int:
    """The legal actions, as a mask."""
    phase: int = state[PHASE]
    held: int = state[HELD + state[TURN]]
    if phase == PLAYING and state[TABLE]:
        return held & suit_mask(state[LED]) or held
    if phase >= GIVING:
        return held
    if phase == BLIND:
        return 0b01010101 << MAKE
    return 1 << PASS | 1 << DEFEND if phase == DEFENDING else _legal_bids(state, held)


def _legal_bids(state: State, held: int) -> int:
    rules, ordering = state[RULES], state[PHASE] == ORDERING
    manners = 1 if rules & (NO_LONERS | THREE_PLAYERS | TWO_PLAYERS) else 3
    if state[UP_CARD] == BENNY:
        return int(manners << MAKE + 2 * state[OFFER])
    if ordering and rules & CANADIAN_LONER and state[TURN] == state[DEALER] ^ 2:
        manners = 2
    stuck = not ordering and state[TURN] == state[DEALER] and not rules & MAY_PASS_OUT
    bids = 0 if stuck else 1 << PASS
    for suit in range(4):
        if (suit == state[OFFER]) == ordering and (
            stuck or not rules & NATURAL_TRUMP or held & suit_mask(suit) != 0
        ):
            bids |= manners << MAKE + 2 * suit
    if not ordering:
        return bids | manners << MAKE + 2 * TRUMPS if rules & NO_TRUMP else bids
    if rules & GOING_UNDER and state[SWAPPER] == NOBODY and count(held & LOW_CARDS) >= 3:
        bids |= 1 << SWAP
    if rules & (FARMERS | FARMERS_WITH_ACE) and state[SWAPPER] != state[TURN]:
        high = held & ~LOW_CARDS
        if not high or (rules & FARMERS_WITH_ACE and count(high) == 1 and high & ACES):
            bids |= 1 << REDEAL
    return bids


def usual_swap(held: int, offer: int) -> int:
    """Keeps the up-card's suit, and then long suits."""
    low, best, best_worth = held & LOW_CARDS, 0, -1
    given = low & -low
    while given:
        kept = held & ~given
        worth = 64 * count(kept & suit_mask(offer))
        for suit in range(4):
            if kept & suit_mask(suit):
                worth += count(kept & suit_mask(suit)) * (4 + count(held & suit_mask(suit))) - 3
        if count(given) == 3 and worth > best_worth:
            best, best_worth = given, worth
        given = given - low & low
    return best


def act(state: State, action: int) -> None:
    seat, phase = state[TURN], state[PHASE]
    if phase == PLAYING:
        _play(state, seat, action)
    elif phase >= GIVING:
        _put_down(state, seat, 1 << action if action < PASS else 0)
    elif action == PASS:
        _pass(state, seat)
    elif phase == BLIND:
        state[OFFER], state[PHASE] = action - MAKE >> 1, ORDERING
    elif action == REDEAL:
        state[PHASE] = OVER
    elif action <= DEFEND:
        _make_trump(state, seat, action)
    else:
        state[SWAPPER] = seat
        if action != UNSEEN_SWAP:
            state[BURIED + seat] = action >> 6 or usual_swap(state[HELD + seat], state[OFFER])
            state[HELD + seat] ^= state[BURIED + seat] | state[KITTY]


def ending_for(state: State, makers_tricks: int) -> int:
    loners = count(state[RESTING])
    if makers_tricks == 5:
        kind = LONE_MARCH if loners else MARCH
    elif makers_tricks >= 3 and not (loners and state[RULES] & LONE_MUST_MARCH):
        kind = MADE
    else:
        kind = EUCHRE - loners
    return int(8 * state[MAKER] + kind)


def ending(state: State, look: bool = False) -> int:
    """UNDECIDED while play can change it. With `look`, counts the trumps in every hand that cannot lose."""
    if state[PHASE] < PLAYING:
        return UNDECIDED
    if state[MAKER] == NOBODY:
        return REDEALT if state[UP_FATE] == ON_OFFER else PASSED
    taken, lost = state[TRICKS_TAKEN], state[TRICKS_LOST]
    if look:
        taken += sure_trumps(state, state[MAKERS], -1, state[TABLE])
        lost += sure_trumps(state, ~state[MAKERS], -1, state[TABLE])
    least = ending_for(state, taken)
    return least if least == ending_for(state, 5 - lost) else UNDECIDED


def is_settled(state: State) -> bool:
    return ending(state, False) != UNDECIDED


def sure_trumps(state: State, side: int, left: int, table: int) -> int:
    """The most of the cards `left` that one seat of the side holds above all the other side's trumps."""
    trumps, rivals, sure = left & suit_mask(TRUMPS), table & suit_mask(TRUMPS) | 1, 0
    for seat in range(4):
        if not (side | state[RESTING]) >> seat & 1:
            rivals |= state[HELD + seat] & trumps
    for seat in range(4):
        if (side & ~state[RESTING]) >> seat & 1:
            sure = max(sure, count((state[HELD + seat] & trumps) >> highest(rivals)))
    return sure


def next_in_hand(state: State, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < state[PLAYERS] else 0
        if not state[RESTING] >> seat & 1:
            return seat


def _pass(state: State, seat: int) -> None:
    if state[PHASE] == DEFENDING:
        if seat + 1 & 3 == state[MAKER]:
            _pick_up(state)
        else:
            state[TURN] = seat ^ 2
        return
    state[TURN] = next_in_hand(state, seat)
    if seat == state[DEALER]:
        state[PHASE] = CALLING if state[PHASE] == ORDERING else OVER
        state[UP_FATE] = TURNED_DOWN


def _make_trump(state: State, seat: int, action: int) -> None:
    """Or defends alone."""
    trump, alone = action - MAKE >> 1, action - MAKE & 1
    if alone or action == DEFEND:
        state[RESTING] |= 1 << (seat ^ 2)
    if action != DEFEND:
        state[TRUMP], state[MAKER] = trump, seat
        state[MAKERS] = 1 << seat | (1 << (seat ^ 2) if state[PLAYERS] == 4 else 0)
        for field in range(HELD, PLAYED):
            state[field] = with_trump(state[field], trump)
        state[DECK] = with_trump(state[DECK], trump)
        state[UP_CARD] = lowest(with_trump(1 << state[UP_CARD], trump))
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


def _put_down(state: State, seat: int, card: int) -> None:
    """A gift or a discard. `card` is a mask, which is empty if it is not seen."""
    state[HELD + seat] &= ~card
    if state[PHASE] == GIVING:
        state[HELD + state[MAKER]] |= card
        state[GIVER], state[PHASE], state[TURN] = seat, DISCARDING, state[MAKER]
    else:
        state[BURIED + seat] |= card
        _begin_play(state)


def _begin_play(state: State) -> None:
    if state[RESTING] and state[RULES] & PARTNERS_BEST and state[GIVER] == NOBODY:
        state[PHASE], state[TURN] = GIVING, state[MAKER] ^ 2
        return
    after = state[MAKER] if state[RESTING] and state[RULES] & LEAD_LEFT_OF_LONER else state[DEALER]
    state[PHASE], state[TURN] = PLAYING, next_in_hand(state, after)


def _play(state: State, seat: int, card: int) -> None:
    bit = 1 << card
    state[HELD + seat] &= ~bit
    state[PLAYED + seat] |= bit
    if not state[TABLE]:
        state[LED], state[BEST], state[WINNER] = suit_of(card), card, seat
        state[LEADS] |= bit
    elif beats(card, state[BEST]):
        state[BEST], state[WINNER] = card, seat
    if suit_of(card) != state[LED]:
        state[OFF_SUIT] |= bit
        state[VOIDS] |= 1 << 8 * seat + state[LED]
    state[TABLE] |= bit
    if count(state[TABLE]) + count(state[RESTING]) < state[PLAYERS]:
        state[TURN] = next_in_hand(state, seat)
        return
    state[GONE] |= state[TABLE]
    state[TABLE], state[TURN] = 0, state[WINNER]
    state[TRICKS_TAKEN if state[MAKERS] >> state[WINNER] & 1 else TRICKS_LOST] += 1
    if state[TRICKS_TAKEN] + state[TRICKS_LOST] == 5:
        state[PHASE] = OVER
