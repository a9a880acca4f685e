"""What the networks are shown: counts and shares that mean the same under any rules.

Only what the seat on turn knows is read. It runs plain or compiled. A position fills the first inputs, and
each card or trump that is weighed fills the rest.
"""

from typing import Any, TypeAlias

from euchre_web.bots.bid import sim
from euchre_web.bots.bid.counting import Sight, own_in, sure_tricks, unseen_in, winners_in
from euchre_web.bots.bid.sim import Hand
from euchre_web.bots.core.cards import (
    ALL_CARDS,
    BENNY,
    FIRST_TRUMP,
    JACK,
    NO_TRUMP,
    TRUMP_CARDS,
    TRUMPS,
    above,
    count,
    highest,
    lowest,
    suit_mask,
    suit_of,
)
from euchre_web.bots.core.tricks import is_ahead, next_in_hand, playable, tricks_left

# A list of numbers, or an array in compiled code.
Inputs: TypeAlias = Any
INPUTS = 64


def _partners(state: Hand) -> int:
    return 0b010101 << (state.turn & 1) & ~(1 << state.turn)


def _opponents(state: Hand) -> int:
    return 0b101010 >> (state.turn & 1)


def _most_bid_by(state: Hand, seats: int, trump: int) -> float:
    """As a share of the tricks. With the trump UNNAMED, in any."""
    most = 0
    for seat in range(state.players):
        if seats >> seat & 1 and (trump == sim.UNNAMED or (state.bid_suits and state.named[seat] == trump)):
            most = max(most, min(state.amounts[seat], state.tricks))
    return most / state.tricks


def encode_auction(x: Inputs, state: Hand) -> None:
    seat, tricks, partners, opponents = state.turn, state.tricks, _partners(state), _opponents(state)
    calling = state.phase == sim.CALLING
    least, waiting = min(state.bid, tricks) if calling else sim.least_bid(state), sim.waiting(state)
    waiting = 0 if calling else waiting
    for index in range(sim.STAKE_COUNT):
        stake = -state.stakes[index ^ 4] if seat & 1 else state.stakes[index]
        x[index] = max(min(stake / sim.STAKE_UNIT, 3.0), -3.0) / 2
    x[8], x[9] = tricks / 6 - 1, count(state.live) / 8 - 3
    x[10], x[11] = state.packs - 1, min(state.kitty_size, 6) / 3
    x[12], x[13] = state.live >> BENNY, state.auction == sim.OPEN
    x[14], x[15] = state.stick_the_dealer, state.moon_cards / 2
    x[16], x[17] = count(state.trumps) - 4, calling
    x[18], x[19] = 4 * least / tricks - 2.5, least - tricks / 2 - 1
    x[20], x[21] = count(waiting & partners), count(waiting & opponents) / 2
    x[22], x[23] = count(state.passed & partners), count(state.passed & opponents) / 2
    x[24], x[25] = seat == state.dealer, (seat ^ state.dealer) & 1
    x[26], x[27] = _most_bid_by(state, partners, sim.UNNAMED), _most_bid_by(state, opponents, sim.UNNAMED)
    if state.auction == sim.UP_CARD:
        up_card = lowest(state.kitty)
        x[28], x[29], x[30] = state.turned_down, up_card & 7 == JACK, (up_card & 7) / 7
        x[31] = state.lead_left_of_loner or seat == next_in_hand(state, state.dealer)
    else:
        x[28], x[29] = state.bid != 0 and partners >> state.maker & 1, state.bid != 0
        x[30], x[31] = state.bid_suits and NO_TRUMP <= state.trump < sim.UNNAMED, state.bid_suits


def encode_trump(x: Inputs, state: Hand, sight: Sight, trump: int) -> None:
    """`sight` is with this trump."""
    tricks, deck, partners, opponents = state.tricks, sight[0] | sight[2], _partners(state), _opponents(state)
    if state.auction == sim.UP_CARD:
        x[32], x[33], x[34], x[35] = trump == state.offer, trump == state.offer ^ 1, 0, 0
    else:
        x[32], x[33] = _most_bid_by(state, partners, trump), _most_bid_by(state, partners, trump ^ 1)
        x[34], x[35] = _most_bid_by(state, opponents, trump), _most_bid_by(state, opponents, trump ^ 1)
    for index in range(36, INPUTS):
        x[index] = 0
    trumps, ranked = own_in(sight, TRUMP_CARDS), deck & TRUMP_CARDS
    for place in range(4 if ranked else 0):
        top = 1 << highest(ranked | 1)
        x[36 + place], ranked = own_in(sight, top), ranked & ~top
    x[40], x[41] = trumps / 2, 3 * trumps / (1 + trumps + unseen_in(sight, TRUMP_CARDS))
    x[42], x[43] = winners_in(sight, TRUMPS) / 2, 2 * sure_tricks(sight) / tricks
    for suit in range(4):
        cards = deck & suit_mask(suit)
        if not cards:
            continue
        first = 1 << highest(cards)
        second = 1 << highest(cards ^ first | 1)
        third = 1 << highest(cards & second - 1 | 1)
        length, aces, kings = own_in(sight, cards), own_in(sight, first), own_in(sight, second)
        winners, rivals = winners_in(sight, suit), unseen_in(sight, cards)
        x[44], x[45], x[46] = x[44] + aces / 2, x[45] + (aces > 1), x[46] + kings * (aces > 0) / 2
        x[47] += kings * (aces == 0 and length > 1) / 2
        x[48] += own_in(sight, third) * (aces + kings > 1) / 2
        x[49], x[50] = x[49] + (length == 0), x[50] + (length == 1 and not aces)
        x[51], x[52] = x[51] + winners / 3, x[52] + (aces == 0 and length > 0) / 2
        x[53] += (length - winners) * (winners > 0) / 3
        x[54] = max(x[54], 2 * length / (length + rivals))
        # The cards that would win if the others' were shared evenly, and those that would lose.
        x[55] += (length if winners * (state.players - 1) > rivals else winners) / 3
        x[56] += min(length - winners, unseen_in(sight, cards & above(highest(sight[0] & cards | 1)))) / 3
        x[57] += (length - winners) * (aces == 0) / 3
        x[58] += kings / 2
    losers = tricks - trumps - 3 * x[51]
    x[59], x[60] = losers / 3, max(min(losers - state.moon_cards, 3.0), -3.0) / 2
    x[61], x[62], x[63] = 2 * trumps / tricks, 4 * x[44] / tricks, trumps * x[44] / tricks


def encode_play(x: Inputs, state: Hand, sight: Sight) -> None:
    seat, left, making = state.turn, tricks_left(state), state.makers >> state.turn & 1
    needed = sim.goal(state) - state.taken
    spare, is_open = left - needed, 0 < needed <= left
    x[0], x[1], x[2] = making, seat == state.maker, state.resting != 0
    x[3], x[4], x[5] = state.players > 4, state.packs - 1, state.auction == sim.UP_CARD
    x[6], x[7], x[8] = left / 6, 2 / left, left / state.tricks
    x[9], x[10], x[11] = is_open, is_open * needed / left, is_open / (1 + abs(spare))
    x[12], x[13] = is_open / max(needed, 1), state.lost == 0
    trumps, others = own_in(sight, TRUMP_CARDS), unseen_in(sight, TRUMP_CARDS)
    x[14], x[15], x[16] = 2 * trumps / left, trumps > 0, min(trumps, 4) / 2
    x[17], x[18] = 3 * others / max(unseen_in(sight, ALL_CARDS), 1), others == 0
    x[19], x[20] = winners_in(sight, TRUMPS) / max(others, trumps, 1), min(others, 6) / 3
    x[21] = (winners_in(sight, 0) + winners_in(sight, 1) + winners_in(sight, 2) + winners_in(sight, 3)) / left
    later = _later(state)
    x[22], x[23], x[24] = (
        count(later & _partners(state)),
        count(later & _opponents(state)),
        later >> state.maker & 1,
    )
    x[25], x[26] = (
        _holders(state, _partners(state), sight[2] & TRUMP_CARDS),
        _holders(state, _opponents(state), sight[2] & TRUMP_CARDS),
    )
    x[27] = x[28] = x[29] = x[30] = x[31] = x[32] = 0
    if state.table:
        holds, helped = _prospects(state, sight, state.best, state.led)
        x[27], x[28], x[29] = is_ahead(state), holds, helped
        x[30], x[31], x[32] = state.led == TRUMP_CARDS, state.best >= FIRST_TRUMP, sight[0] & state.led != 0


def encode_card(x: Inputs, state: Hand, sight: Sight, card: int) -> None:
    suit, bit = suit_of(card), 1 << card
    cards, partners, opponents = suit_mask(suit), _partners(state), _opponents(state)
    higher, lower = cards & above(card), cards & bit - 1
    length, rivals, winners = own_in(sight, cards), unseen_in(sight, cards), winners_in(sight, suit)
    over, own_over = unseen_in(sight, higher), own_in(sight, higher)
    over_top = unseen_in(sight, cards & above(highest(sight[0] & cards)))
    x[33], x[34], x[35], x[36] = suit == TRUMPS, over == 0, 1 / (1 + over), over / max(rivals, 1)
    x[37], x[38], x[39] = sight[2] >> card & 1, sight[1] >> card & 1, own_over < winners
    x[40], x[41], x[42] = own_over == 0, not sight[0] & lower, min(own_over, 4) / 2
    x[43], x[44], x[45] = length == 1, length / tricks_left(state), min(length, 6) / 3
    x[46], x[47], x[48] = min(rivals, 9) / 4, rivals == 0, min(winners, 3) / 2
    x[49], x[50] = 1 / (1 + over_top), max(min(length - 1 - over_top, 2), -2) / 2
    # The unseen cards that beat the next card down, and those that beat the next one up.
    x[51] = 1 / (1 + unseen_in(sight, cards & above(highest(sight[0] & lower)))) if sight[0] & lower else 0.0
    x[52] = 1 / (1 + unseen_in(sight, cards & above(lowest(sight[0] & higher)))) if own_over else 0.0
    x[53], x[54] = _holders(state, partners, sight[2] & cards), _holders(state, opponents, sight[2] & cards)
    x[55] = _holders(state, 1 << state.maker, sight[2] & cards)
    x[56] = _most_bid_by(state, partners, suit) if suit != TRUMPS else 0.0
    x[57] = _most_bid_by(state, opponents, suit) if suit != TRUMPS else 0.0
    takes = not state.table or above(state.best) >> card & 1 != 0
    holds, helped = _prospects(state, sight, card, state.led or cards) if takes else (x[28] * x[27], x[29])
    x[58], x[59], x[60] = takes, holds, helped
    x[61] = takes and state.table != 0 and not playable(state) & above(state.best) & bit - 1
    x[62], x[63] = takes * x[27], holds - x[28] * x[27]


def _later(state: Hand) -> int:
    """The seats that play to this trick after the one on turn."""
    seats, seat, leader = 0, next_in_hand(state, state.turn), state.leader if state.table else state.turn
    while seat != leader and not seats >> seat & 1:
        seats, seat = seats | 1 << seat, next_in_hand(state, seat)
    return seats


def _holders(state: Hand, seats: int, cards: int) -> float:
    """Half the number of these seats that are in the hand and may hold one of the cards."""
    found = 0
    for seat in range(state.players):
        found += (seats & ~state.resting) >> seat & 1 != 0 and cards & ~state.voids[seat] != 0
    return found / 2


def _prospects(state: Hand, sight: Sight, card: int, led: int) -> tuple[float, float]:
    """Roughly, the chances that no later opponent can beat the card, and that a later partner can."""
    missed = max(1 - tricks_left(state) / max(unseen_in(sight, ALL_CARDS), 1), 0.0)
    holds, unhelped, seats = 1.0, 1.0, _later(state)
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        follows, beats = led & ~state.voids[seat], above(card) & ~state.voids[seat]
        ruffs = missed ** unseen_in(sight, follows) * (1 - missed ** unseen_in(sight, beats & ~led))
        fails = missed ** unseen_in(sight, follows & beats) - ruffs
        if (seat ^ state.turn) & 1:
            holds *= fails
        else:
            unhelped *= fails
    return holds, 1 - unhelped
