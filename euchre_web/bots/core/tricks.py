"""Trick play. A family adds its deal, auction, exchange and scoring to `Tricks`."""

from dataclasses import dataclass, field
from typing import TypeAlias

from euchre_web.bots.core.cards import FIRST_TRUMP, TRUMP_CARDS, above, count, with_trump
from euchre_web.bots.core.structs import zeros

MOST_SEATS = 6

Snapshot: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int]


@dataclass(slots=True)
class Tricks:
    """It is changed in place. A hand that is not known is left empty."""

    players: int = 0
    tricks: int = 0
    # Masks of seats.
    makers: int = 0
    resting: int = 0
    turn: int = 0
    # By seat: its cards, and those of them that it has twice.
    held: list[int] = field(default_factory=zeros(MOST_SEATS))
    doubles: list[int] = field(default_factory=zeros(MOST_SEATS))
    # The trick in play: its cards, who led, every card of the suit led, and the card and seat that hold it.
    table: int = 0
    leader: int = 0
    led: int = 0
    best: int = 0
    winner: int = 0
    # The makers' tricks.
    taken: int = 0
    lost: int = 0
    # What everyone has seen. By seat: its cards, and every card of the suits that it has failed to follow.
    played: list[int] = field(default_factory=zeros(MOST_SEATS))
    voids: list[int] = field(default_factory=zeros(MOST_SEATS))
    # The cards of finished tricks, those that were led, and those that did not follow suit.
    gone: int = 0
    leads: int = 0
    off_suit: int = 0
    # The cards that the solver has tried, by which its work is limited.
    searched: int = 0


def set_trump(state: Tricks, trump: int) -> None:
    for seat in range(state.players):
        state.held[seat] = with_trump(state.held[seat], trump)
        state.doubles[seat] = with_trump(state.doubles[seat], trump)


def next_in_hand(state: Tricks, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < state.players else 0
        if not state.resting >> seat & 1:
            return seat


def tricks_left(state: Tricks) -> int:
    return state.tricks - state.taken - state.lost


def cards_left(state: Tricks, seat: int) -> int:
    """For a seat that is in the hand, whether or not its cards are known."""
    since_lead = (seat - state.leader) % state.players
    has_played = state.table != 0 and since_lead < (state.turn - state.leader) % state.players
    return tricks_left(state) - has_played


def is_ahead(state: Tricks) -> bool:
    """Whether the side on turn holds the trick so far."""
    return not (state.makers >> state.winner ^ state.makers >> state.turn) & 1


def playable(state: Tricks) -> int:
    held = state.held[state.turn]
    return held & state.led or held


def play(state: Tricks, card: int) -> None:
    seat, bit, table = state.turn, 1 << card, state.table
    state.played[seat] |= bit
    if not table:
        state.leads |= bit
    elif not bit & state.led:
        state.off_suit |= bit
        state.voids[seat] |= state.led
    take_from_hand(state, bit)
    put_on_table(state, card)
    if not state.table:
        state.gone |= table | bit


def take_from_hand(state: Tricks, bit: int) -> None:
    """From the seat on turn."""
    if state.doubles[state.turn] & bit:
        state.doubles[state.turn] ^= bit
    else:
        state.held[state.turn] &= ~bit


def put_on_table(state: Tricks, card: int) -> None:
    seat = state.turn
    if not state.table:
        state.led = TRUMP_CARDS if card >= FIRST_TRUMP else 0xFF << (card & 56)
        state.leader, state.best, state.winner = seat, card, seat
    elif card > state.best and above(state.best) >> card & 1:
        state.best, state.winner = card, seat
    state.table |= 1 << card
    state.turn = next_in_hand(state, seat)
    if state.turn == state.leader:
        state.table, state.led, state.turn = 0, 0, state.winner
        if state.makers >> state.winner & 1:
            state.taken += 1
        else:
            state.lost += 1


def snapshot(state: Tricks) -> Snapshot:
    """All that `take_from_hand` and `put_on_table` can change."""
    s, seat = state, state.turn
    return seat, s.held[seat], s.doubles[seat], s.table, s.leader, s.led, s.best, s.winner, s.taken, s.lost


def restore(state: Tricks, saved: Snapshot) -> None:
    s, seat = state, saved[0]
    s.turn, s.held[seat], s.doubles[seat], s.table, s.leader, s.led, s.best, s.winner, s.taken, s.lost = saved


def sure_tricks(state: Tricks) -> tuple[int, int]:
    """For the makers and the others: the most trumps that one seat holds above all the other side's."""
    makers = defenders = state.table & TRUMP_CARDS
    for seat in range(state.players):
        if not state.resting >> seat & 1:
            if state.makers >> seat & 1:
                makers |= state.held[seat] & TRUMP_CARDS
            else:
                defenders |= state.held[seat] & TRUMP_CARDS
    # Only the side with the top trump has any.
    side, rivals = (state.makers, defenders) if makers > defenders else (~state.makers, makers)
    while rivals & rivals - 1:
        rivals &= rivals - 1
    unbeaten, sure = TRUMP_CARDS & -(2 * rivals or 1), 0
    for seat in range(state.players):
        if (side & ~state.resting) >> seat & 1 and state.held[seat] & unbeaten:
            sure = max(sure, count(state.held[seat] & unbeaten) + count(state.doubles[seat] & unbeaten))
    return (sure, 0) if makers > defenders else (0, sure)
