"""Simulates one hand: its auction, exchange and play. It runs plain or compiled, and checks nothing."""

from dataclasses import dataclass, field

from euchre_web.bots.core import tricks
from euchre_web.bots.core.cards import NO_TRUMP, suit_mask, with_trump
from euchre_web.bots.core.structs import zeros
from euchre_web.bots.core.tricks import MOST_SEATS, Tricks, next_in_hand

NOBODY = -1
BLIND, BIDDING, CALLING, GIVING, DISCARDING, PLAYING, OVER = range(7)
ONCE, OPEN, UP_CARD = range(3)
# An action below UNSEEN is that card, and UNSEEN is one put down out of sight. Bids are `bid_code`s.
UNSEEN, PASS, REDEAL, FIRST_BID = 63, 64, 65, 72
# An amount above any number of tricks, and the trump of a bid that names none. In Euchre, making trump is a
# bid of three, and going alone is the MOON.
MOON, UNNAMED = 13, 6
STAKE_COUNT, STAKE_UNIT = 8, 256


@dataclass(slots=True)
class Hand(Tricks):
    # The rules. `trumps` is a mask of those that the game has.
    auction: int = 0
    trumps: int = 0
    lowest_bid: int = 0
    bid_suits: int = 0
    loners: int = 0
    stick_the_dealer: int = 0
    natural_trump: int = 0
    lead_left_of_loner: int = 0
    moon_cards: int = 0
    packs: int = 0
    # For side 0: see `odds.stakes`.
    stakes: list[int] = field(default_factory=zeros(STAKE_COUNT))
    phase: int = 0
    dealer: int = 0
    # The cards that are not yet played.
    live: int = 0
    live_doubles: int = 0
    # What the maker will pick up, or in Euchre the dealer: the up-card, whose suit is the `offer`.
    kitty: int = 0
    kitty_doubles: int = 0
    kitty_size: int = 0
    offer: int = 0
    turned_down: int = 0
    # The high bid so far, and who has passed.
    maker: int = NOBODY
    bid: int = 0
    trump: int = UNNAMED
    passed: int = 0
    # By seat: the amount and the trump of its last bid.
    amounts: list[int] = field(default_factory=zeros(MOST_SEATS))
    named: list[int] = field(default_factory=zeros(MOST_SEATS))
    # The exchange: who picks up, how many gifts and discards are still due, and the discards.
    taker: int = NOBODY
    gifts: int = 0
    discards: int = 0
    buried: int = 0
    buried_doubles: int = 0


def bid_code(amount: int, trump: int) -> int:
    """A call of trump has the amount 0."""
    return FIRST_BID + 8 * amount + trump


def together(cards: int, doubles: int, more: int, more_doubles: int) -> tuple[int, int]:
    return cards | more, doubles | more_doubles | cards & more


def without(cards: int, doubles: int, gone: int, gone_doubles: int) -> tuple[int, int]:
    return cards & ~(gone & ~doubles | gone_doubles), doubles & ~gone


def least_bid(state: Hand) -> int:
    return max(state.bid + 1, state.lowest_bid)


def most_bid(state: Hand) -> int:
    return state.lowest_bid if state.auction == UP_CARD else state.tricks


def goal(state: Hand) -> int:
    """The tricks that the makers need."""
    return min(state.bid, most_bid(state))


def may_pass(state: Hand) -> bool:
    if state.phase != BIDDING or state.turn != state.dealer or state.bid:
        return state.phase == BIDDING
    if state.auction == UP_CARD and not state.turned_down:
        return state.passed != 0  # a dealer who speaks first has turned up the Benny
    return not state.stick_the_dealer


def legal_trumps(state: Hand) -> int:
    if state.auction != UP_CARD:
        return state.trumps
    trumps = state.trumps & ~(1 << state.offer) if state.turned_down else 1 << state.offer
    for suit in range(NO_TRUMP if state.natural_trump and may_pass(state) else 0):
        if not state.held[state.turn] & suit_mask(suit):
            trumps &= ~(1 << suit)
    return trumps


def act(state: Hand, action: int) -> None:
    seat, amount, trump = state.turn, action - FIRST_BID >> 3, action & 7
    if state.phase == PLAYING:
        state.live, state.live_doubles = without(state.live, state.live_doubles, 1 << action, 0)
        tricks.play(state, action)
        state.phase = PLAYING if tricks.tricks_left(state) else OVER
        return
    if state.phase >= GIVING:
        _put_down(state, 0 if action == UNSEEN else 1 << action)
    elif action == REDEAL:
        state.phase = OVER
    elif state.phase == BLIND:
        state.phase, state.offer = BIDDING, trump
    elif state.phase == CALLING:
        state.trump = trump
    else:
        if action == PASS:
            state.passed |= 1 << seat
        else:
            state.maker, state.bid, state.trump = seat, amount, trump
            state.amounts[seat], state.named[seat] = amount, trump
        _next_bidder(state)
    if state.phase == CALLING and state.trump != UNNAMED:
        _take_kitty(state)
    if GIVING <= state.phase < PLAYING:
        _exchange(state)


def waiting(state: Hand) -> int:
    """The seats that may still bid after the one on turn."""
    seats, seat = 0, state.turn
    while state.auction == OPEN or seat != state.dealer:
        seat = next_in_hand(state, seat)
        if seat == state.turn:
            break
        seats |= 1 << seat
    return seats & ~state.passed


def _next_bidder(state: Hand) -> None:
    """The auction always ends in CALLING, which is passed over if trump is named."""
    seats = waiting(state) & ~(1 << state.maker if state.bid else 0)
    if seats and state.bid != MOON and not (state.bid and state.auction == UP_CARD):
        while not seats >> state.turn & 1:
            state.turn = next_in_hand(state, state.turn)
    elif state.bid:
        state.phase, state.turn = CALLING, state.maker
    elif state.auction == UP_CARD and not state.turned_down:
        state.turned_down, state.passed, state.turn = 1, 0, next_in_hand(state, state.dealer)
    else:
        state.phase = OVER


def _take_kitty(state: Hand) -> None:
    state.makers = 0b010101 << (state.maker & 1) & (1 << state.players) - 1
    taker = state.dealer if state.auction == UP_CARD else state.maker
    if state.bid == MOON:
        state.resting, state.gifts = state.makers ^ 1 << state.maker, state.moon_cards
    if state.turned_down or state.resting >> taker & 1:
        state.live &= ~state.kitty
    else:
        state.taker, state.discards = taker, state.kitty_size + state.gifts
        state.held[taker], state.doubles[taker] = together(
            state.held[taker], state.doubles[taker], state.kitty, state.kitty_doubles
        )
    tricks.set_trump(state, state.trump)
    state.live = with_trump(state.live, state.trump)
    state.live_doubles = with_trump(state.live_doubles, state.trump)
    state.phase = GIVING


def _put_down(state: Hand, card: int) -> None:
    """A gift or a discard. `card` is a mask, which is empty if it is not seen."""
    tricks.take_from_hand(state, card)
    if state.phase == GIVING:
        maker = state.maker
        state.held[maker], state.doubles[maker] = together(state.held[maker], state.doubles[maker], card, 0)
        state.gifts -= 1
    else:
        state.buried, state.buried_doubles = together(state.buried, state.buried_doubles, card, 0)
        state.discards -= 1


def _exchange(state: Hand) -> None:
    if state.gifts:
        partner = (state.moon_cards - state.gifts) % (state.players // 2 - 1)
        state.turn = (state.maker + 2 + 2 * partner) % state.players
    elif state.discards:
        state.phase, state.turn = DISCARDING, state.taker
    elif state.auction == UP_CARD:
        after = state.maker if state.resting and state.lead_left_of_loner else state.dealer
        state.phase, state.turn = PLAYING, next_in_hand(state, after)
    else:
        state.phase, state.turn = PLAYING, state.maker
