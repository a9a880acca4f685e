"""The last tricks with every card face up, in plain NumPy, for many layouts of the cards at once.

Every layout that the rules allow counts, however the others have bid: a person may hold anything. But
dealers keep the up-card, so the layouts in which one did not only settle ties.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import features, sim
from euchre_web.bots.bits import FIRST_TRUMP, TRUMPS, count, members, suit_mask, suit_of

Ints = NDArray[np.int64]

# By the tricks left: the layouts of each look. The first rules out most rivals.
_LOOKS = {4: (12, 18, 18), 3: (24, 116, 116), 2: (96, 416)}
_USUAL = 1000  # the weight of a layout in which the dealer kept the up-card
_SUIT_MASKS = np.array([0, *(suit_mask(suit_of(card)) for card in range(sim.PASS))])
# The rows of a batch of positions. _LAYOUT is an index in the flattened layouts, and a card is its bit.
_LAYOUT, _LEFT, _TURN, _LED, _BEST, _WINNER, _TAKEN = range(7)


def tricks_left(state: sim.State) -> int:
    return int(5 - state[sim.TRICKS_TAKEN] - state[sim.TRICKS_LOST])


def never_worse(state: sim.State, card: int, rivals: list[int]) -> dict[int, int]:
    """The rivals that match the card in the layouts tried, with a figure for how often each does better."""
    gains, first = dict.fromkeys(rivals, 0), 0
    for size in _LOOKS[tricks_left(state)]:
        if gains and len(hands := layouts(state, first, size)):
            own, *others = solve(state, hands, [card, *gains])
            usual = hands[:, state[sim.DEALER]] & _kept_up_card(state) == _kept_up_card(state)
            weights = np.where(usual, _USUAL, 1)
            gains = {
                rival: so_far + int(weights @ np.sign(got - own))
                for (rival, so_far), got in zip(gains.items(), others, strict=True)
                if not (usual & (got < own)).any()
            }
        first += size
    return {rival: gain for rival, gain in gains.items() if gain >= 0}


def _kept_up_card(state: sim.State) -> int:
    """As a mask, if another seat took it and may hold it still."""
    up, dealer = state[sim.UP_CARD], state[sim.DEALER]
    if (
        state[sim.UP_FATE] != sim.TAKEN
        or dealer == state[sim.TURN]
        or state[sim.VOIDS] >> 8 * dealer + TRUMPS & 1
    ):
        return 0
    return int(1 << up & ~state[sim.PLAYED + dealer])


@cache
def _shuffles(cards: int) -> NDArray[np.int8]:
    """The same on every machine and with every version of NumPy, so `club` has one answer."""
    keys = np.random.RandomState(0).random_sample((4, max(map(sum, _LOOKS.values())), cards))
    return keys.argsort(axis=-1).astype(np.int8)


def layouts(state: sim.State, first: int, number: int) -> Ints:
    """Up to `number` rows of what each seat holds, from the shuffles that begin at `first`."""
    seat, own = state[sim.TURN], state[sim.HELD + state[sim.TURN]]
    unseen = features.live_cards(state) & ~own & ~state[sim.TABLE]
    allowed = {}
    for other in range(state[sim.PLAYERS]):
        if other != seat and not state[sim.RESTING] >> other & 1:
            voids = sum(map(suit_mask, members(state[sim.VOIDS] >> 8 * other & 0xFF)))
            allowed[other] = unseen & ~voids & ~((other != state[sim.DEALER]) << state[sim.UP_CARD])
    cards = np.tile(1 << np.array(members(unseen), np.int64), (number, 1))
    hands, whole = np.zeros((number, 4), np.int64), np.ones(number, bool)
    hands[:, seat] = own
    for other in sorted(allowed, key=lambda other: count(allowed[other])):
        # Each seat has its own shuffle, or it would be dealt the cards that the seat before passed over.
        cards = np.take_along_axis(cards, _shuffles(count(unseen))[other, first : first + number], axis=1)
        if other == state[sim.DEALER] and (up := _kept_up_card(state)):
            # In three rows of four it goes to the front.
            moved = np.flatnonzero(np.arange(number) % 4)
            cards[moved, (cards[moved] == up).argmax(axis=1)] = cards[moved, 0]
            cards[moved, 0] = up
        fitting, wanted = cards & allowed[other] != 0, 5 - count(state[sim.PLAYED + other])
        dealt = cards * (fitting & (fitting.cumsum(axis=1) <= wanted))
        hands[:, other], cards = dealt.sum(axis=1), cards - dealt
        whole &= fitting.sum(axis=1) >= wanted
    return hands[whole]


def solve(state: sim.State, hands: Ints, cards: list[int]) -> Ints:
    """A row for each card and a column for each layout: a number that is higher for a better ending."""
    makers = np.array([state[sim.MAKERS] >> seat & 1 for seat in range(4)])
    signs, held = 2 * makers - 1, hands.ravel()
    following = np.array([sim.next_in_hand(state, seat) for seat in range(4)])
    endings = np.array([sim.ending_for(state, taken) for taken in range(6)])
    seats = state[sim.PLAYERS] - count(state[sim.RESTING])

    def play(rows: Ints, card: Ints, placed: int, tricks: int) -> Ints:
        rows[_LEFT] ^= card
        if placed:
            wins = (card > rows[_BEST]) & (card & (rows[_LED] | -1 << FIRST_TRUMP) != 0)
            rows[_BEST] += wins * (card - rows[_BEST])
            rows[_WINNER] += wins * (rows[_TURN] - rows[_WINNER])
        else:
            rows[_LED], rows[_BEST], rows[_WINNER] = _SUIT_MASKS.take(np.frexp(card)[1]), card, rows[_TURN]
        if placed + 1 < seats:
            rows[_TURN] = following.take(rows[_TURN])
            return choose(rows, placed + 1, tricks)
        rows[_TURN], rows[_LED] = rows[_WINNER], 0
        rows[_TAKEN] += makers.take(rows[_WINNER])
        found: Ints = endings.take(rows[_TAKEN])
        if len(undecided := np.flatnonzero(found != endings.take(rows[_TAKEN] + tricks - 1))):
            found[undecided] = choose(rows.take(undecided, axis=1), 0, tricks - 1)
        return found

    def choose(rows: Ints, placed: int, tricks: int) -> Ints:
        moves = held.take(rows[_LAYOUT] + rows[_TURN]) & rows[_LEFT]
        if tricks == 1:
            return play(rows, moves, placed, tricks)
        moves &= np.where(moves & rows[_LED], rows[_LED], -1)
        options = np.empty((len(moves), tricks), np.int64)
        for column in range(tricks):
            options[:, column] = moves & -moves
            moves &= moves - 1
        parents, columns = options.nonzero()
        sign = signs.take(rows[_TURN])
        found = play(rows.take(parents, axis=1), options[parents, columns], placed, tricks)
        return np.asarray(
            sign * np.maximum.reduceat(found * sign.take(parents), np.flatnonzero(columns == 0))
        )

    root = (
        0,
        -1,
        state[sim.TURN],
        suit_mask(state[sim.LED]),
        1 << state[sim.BEST],
        state[sim.WINNER],
        state[sim.TRICKS_TAKEN],
    )
    rows = np.array(root, np.int64)[:, None].repeat(len(cards) * len(hands), axis=1)
    rows[_LAYOUT] = np.tile(4 * np.arange(len(hands)), len(cards))
    played = (1 << np.array(cards, np.int64)).repeat(len(hands))
    found = play(rows, played, count(state[sim.TABLE]), tricks_left(state))
    return np.asarray(signs[state[sim.TURN]] * found.reshape(len(cards), -1))
