"""Simulates one hand under any house rules: its auction, exchange and ending. Actions are not checked."""

from dataclasses import dataclass, field

from euchre_web.bots.core import tricks
from euchre_web.bots.core.cards import BENNY, NO_TRUMP, count, lowest, suit_mask, with_trump
from euchre_web.bots.core.structs import zeros
from euchre_web.bots.core.tricks import Tricks, next_in_hand

HAND_SIZE, NOBODY = 5, -1
STAKE_COUNT, STAKE_UNIT = 5, 256
LOW_CARDS, _ACES = 0x0F0F0F0F, 0x80808080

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
    ("no_trump", True): (MAY_CALL_NO_TRUMP := 1 << 13),
    ("partners_best", True): (PARTNERS_BEST := 1 << 14),
    ("farmers_hand", "no_ace_no_face"): (FARMERS := 1 << 15),
    ("farmers_hand", "ace_no_face"): (FARMERS_WITH_ACE := 1 << 16),
    ("players", 3): (THREE_PLAYERS := 1 << 17),
    ("players", 2): (TWO_PLAYERS := 1 << 18),
}

# An action below PASS is that card. Making trump is `MAKE + 2 * suit + alone`, or with NO_TRUMP.
# SWAP gives up `usual_swap`, and `SWAP | cards << 6` any others. UNSEEN_GIFT is also the discard after one.
PASS, MAKE = BENNY + 1, BENNY + 2
DEFEND, REDEAL, SWAP, UNSEEN_SWAP, UNSEEN_DISCARD, UNSEEN_GIFT = range(MAKE + 10, MAKE + 16)

# How a hand ends is `8 * maker + kind`. From LONE_DEFENCE on, each kind is no worse for the maker.
PASSED, REDEALT, LONE_DEFENCE, LONE_EUCHRE, EUCHRE, MADE, MARCH, LONE_MARCH = range(8)
ENDINGS, UNDECIDED = 32, -1


@dataclass(slots=True)
class Hand(Tricks):
    rules: int = 0
    deck: int = 0
    # For side 0, in units of 1 / STAKE_UNIT: see `odds.Odds.stakes`.
    stakes: list[int] = field(default_factory=zeros(STAKE_COUNT))
    phase: int = 0
    dealer: int = 0
    up_card: int = 0
    up_fate: int = 0
    offer: int = 0  # the suit of round one
    kitty: int = 0  # its top three cards
    buried: list[int] = field(default_factory=zeros(4))  # by seat: what it alone knows to be out of play
    trump: int = 0
    maker: int = 0
    swapper: int = 0
    giver: int = 0


def deck_for(rules: int) -> int:
    suit = 0xFF if rules & DOWN_TO_SEVENS else 0xFE if rules & DOWN_TO_EIGHTS else 0xFC
    return suit * 0x01010101 | (1 << BENNY if rules & JOKER else 0)


def start(state: Hand, dealer: int, up_card: int, rules: int) -> None:
    """For a blank state. The caller then fills `held`, `kitty` and `stakes`."""
    state.players, state.tricks = 3 if rules & THREE_PLAYERS else 2 if rules & TWO_PLAYERS else 4, HAND_SIZE
    state.dealer, state.up_card, state.rules, state.deck = dealer, up_card, rules, deck_for(rules)
    state.trump = state.maker = state.giver = state.swapper = NOBODY
    if up_card == BENNY:
        state.phase, state.turn = BLIND, dealer
    else:
        state.phase, state.turn, state.offer = ORDERING, next_in_hand(state, dealer), up_card >> 3


def legal(state: Hand) -> int:
    """The legal actions, as a mask."""
    phase = state.phase
    if phase >= GIVING:
        return tricks.playable(state)
    if phase == BLIND:
        return 0b01010101 << MAKE
    return 1 << PASS | 1 << DEFEND if phase == DEFENDING else _legal_bids(state, state.held[state.turn])


def _legal_bids(state: Hand, held: int) -> int:
    rules, ordering = state.rules, state.phase == ORDERING
    manners = 1 if rules & (NO_LONERS | THREE_PLAYERS | TWO_PLAYERS) else 3
    if state.up_card == BENNY:
        return manners << MAKE + 2 * state.offer
    if ordering and rules & CANADIAN_LONER and state.turn == state.dealer ^ 2:
        manners = 2
    stuck = not ordering and state.turn == state.dealer and not rules & MAY_PASS_OUT
    bids = 0 if stuck else 1 << PASS
    for suit in range(4):
        if (suit == state.offer) == ordering and (
            stuck or not rules & NATURAL_TRUMP or held & suit_mask(suit) != 0
        ):
            bids |= manners << MAKE + 2 * suit
    if not ordering:
        return bids | manners << MAKE + 2 * NO_TRUMP if rules & MAY_CALL_NO_TRUMP else bids
    if rules & GOING_UNDER and state.swapper == NOBODY and count(held & LOW_CARDS) >= 3:
        bids |= 1 << SWAP
    if rules & (FARMERS | FARMERS_WITH_ACE) and state.swapper != state.turn:
        high = held & ~LOW_CARDS
        if not high or (rules & FARMERS_WITH_ACE and count(high) == 1 and high & _ACES):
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


def act(state: Hand, action: int) -> None:
    seat, phase = state.turn, state.phase
    if phase == PLAYING:
        tricks.play(state, action)
        if state.taken + state.lost == HAND_SIZE:
            state.phase = OVER
    elif phase >= GIVING:
        _put_down(state, seat, 1 << action if action < PASS else 0)
    elif action == PASS:
        _pass(state, seat)
    elif phase == BLIND:
        state.offer, state.phase = action - MAKE >> 1, ORDERING
    elif action == REDEAL:
        state.phase = OVER
    elif action <= DEFEND:
        _make_trump(state, seat, action)
    else:
        state.swapper = seat
        if action != UNSEEN_SWAP:
            state.buried[seat] = action >> 6 or usual_swap(state.held[seat], state.offer)
            state.held[seat] ^= state.buried[seat] | state.kitty


def goals(state: Hand) -> int:
    """Bit `n` is set if the makers' `n`th trick changes the ending."""
    return 1 << HAND_SIZE if state.resting and state.rules & LONE_MUST_MARCH else 1 << HAND_SIZE | 1 << 3


def ending_for(state: Hand, makers_tricks: int) -> int:
    loners = count(state.resting)
    if makers_tricks == HAND_SIZE:
        return 8 * state.maker + (LONE_MARCH if loners else MARCH)
    return 8 * state.maker + (MADE if makers_tricks >= lowest(goals(state)) else EUCHRE - loners)


def ending(state: Hand, look: bool) -> int:
    """UNDECIDED while play can change it. With `look`, counts the trumps in every hand that cannot lose."""
    if state.phase < PLAYING:
        return UNDECIDED
    if state.maker == NOBODY:
        return REDEALT if state.up_fate == ON_OFFER else PASSED
    taken, lost = tricks.sure_tricks(state) if look else (0, 0)
    least, most = state.taken + taken, HAND_SIZE - state.lost - lost
    return UNDECIDED if goals(state) & (2 << most) - (2 << least) else ending_for(state, least)


def is_settled(state: Hand) -> bool:
    return ending(state, False) != UNDECIDED


def _pass(state: Hand, seat: int) -> None:
    if state.phase == DEFENDING:
        if seat + 1 & 3 == state.maker:
            _pick_up(state)
        else:
            state.turn = seat ^ 2
        return
    state.turn = next_in_hand(state, seat)
    if seat == state.dealer:
        state.phase = CALLING if state.phase == ORDERING else OVER
        state.up_fate = TURNED_DOWN


def _make_trump(state: Hand, seat: int, action: int) -> None:
    """Or defends alone."""
    trump, alone = action - MAKE >> 1, action - MAKE & 1
    if alone or action == DEFEND:
        state.resting |= 1 << (seat ^ 2)
    if action != DEFEND:
        state.trump, state.maker = trump, seat
        state.makers = 1 << seat | (1 << (seat ^ 2) if state.players == 4 else 0)
        tricks.set_trump(state, trump)
        if state.swapper != NOBODY:
            state.buried[state.swapper] = with_trump(state.buried[state.swapper], trump)
        state.deck = with_trump(state.deck, trump)
        state.up_card = lowest(with_trump(1 << state.up_card, trump))
    if alone and state.rules & DEFEND_ALONE:
        state.phase, state.turn = DEFENDING, seat + 1 & 3
    else:
        _pick_up(state)


def _pick_up(state: Hand) -> None:
    dealer = state.dealer
    if state.up_fate == ON_OFFER:
        state.up_fate = LEFT_LYING if state.resting >> dealer & 1 else TAKEN
    if state.up_fate == TAKEN:
        state.held[dealer] |= 1 << state.up_card
        state.phase, state.turn = DISCARDING, dealer
    else:
        _begin_play(state)


def _put_down(state: Hand, seat: int, card: int) -> None:
    """A gift or a discard. `card` is a mask, which is empty if it is not seen."""
    state.held[seat] &= ~card
    if state.phase == GIVING:
        state.held[state.maker] |= card
        state.giver, state.phase, state.turn = seat, DISCARDING, state.maker
    else:
        state.buried[seat] |= card
        _begin_play(state)


def _begin_play(state: Hand) -> None:
    if state.resting and state.rules & PARTNERS_BEST and state.giver == NOBODY:
        state.phase, state.turn = GIVING, state.maker ^ 2
        return
    after = state.maker if state.resting and state.rules & LEAD_LEFT_OF_LONER else state.dealer
    state.phase, state.turn = PLAYING, next_in_hand(state, after)
