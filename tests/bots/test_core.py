"""The core in games that the engine does not have yet: six seats, twelve tricks, two packs, low no trump."""

import random
from collections import Counter
from copy import deepcopy
from itertools import permutations
from typing import NamedTuple

import pytest

from euchre_web.bots.compiled.jit import entry
from euchre_web.bots.core import sampler, solver, tricks
from euchre_web.bots.core.cards import ALL_CARDS, lowest, members, with_trump
from euchre_web.bots.core.structs import to_record

RANKS, SUITS = "789TJQKA", "schd"
TRUMPS = SUITS + "nl"
# Seats, the ranks of a suit, and packs.
GAMES = [(4, 6, 1), (6, 8, 1), (4, 6, 2), (6, 6, 2), (6, 8, 2), (4, 4, 2)]
any_game = pytest.mark.parametrize("game", GAMES, ids=str)


class Referee(NamedTuple):
    """Trick play, written to be read. It shares no code with the core."""

    trump: str
    hands: tuple
    order: tuple  # the seats that are in the hand
    turn: int
    trick: tuple = ()
    taken: int = 0  # by the even seats

    def suit(self, card):
        is_left = self.trump in SUITS and card == "J" + dict(zip("schd", "csdh", strict=True))[self.trump]
        return self.trump if is_left else card[1]

    def power(self, card, led):
        rank = RANKS.index(card[0])
        if self.suit(card) == self.trump:
            return 100 + (20 + (card[1] == self.trump) if card[0] == "J" else rank)
        return (-rank if self.trump == "l" else rank) if card[1] == led else -100

    def legal(self):
        hand = {*self.hands[self.turn]}
        return sorted({c for c in hand if self.trick and self.suit(c) == self.suit(self.trick[0][1])} or hand)

    def play(self, card):
        hands, trick = [list(hand) for hand in self.hands], (*self.trick, (self.turn, card))
        hands[self.turn].remove(card)
        if len(trick) < len(self.order):
            return self._replace(
                hands=hands, trick=trick, turn=self.order[self.order.index(self.turn) + 1 - len(self.order)]
            )
        # `max` gives the first of equals.
        winner, _ = max(trick, key=lambda play: self.power(play[1], self.suit(trick[0][1])))
        return self._replace(hands=hands, trick=(), turn=winner, taken=self.taken + (winner % 2 == 0))

    def minimax(self):
        results = [self.play(card).minimax() for card in self.legal()]
        return (min if self.turn % 2 else max)(results, default=self.taken)

    def code(self, card, trump=None):
        printed = 1 << 8 * SUITS.index(card[1]) + RANKS.index(card[0])
        return lowest(with_trump(printed, TRUMPS.index(trump or self.trump)))

    def masks(self, cards, trump=None):
        counts = Counter(self.code(card, trump) for card in cards)
        return tuple(sum(1 << code for code in counts if counts[code] >= least) for least in (1, 2))


def positions(game, seed):
    """The referee and the core, at each card of a hand that is played at random."""
    (seats, ranks, packs), rng = game, random.Random(seed)
    deck = [rank + suit for rank in RANKS[-ranks:] for suit in SUITS] * packs
    rng.shuffle(deck)
    size, resting = len(deck) // seats, range(2, seats, 2) if seed % 5 == 4 else ()
    order = tuple(seat for seat in range(seats) if seat not in resting)
    referee = Referee(TRUMPS[seed % 6], [deck[seat::seats][:size] for seat in range(seats)], order, order[-1])
    state = tricks.Tricks(seats, size, 0b010101, sum(1 << seat for seat in resting), referee.turn)
    for seat, hand in enumerate(referee.hands):
        state.held[seat], state.doubles[seat] = referee.masks(hand, "n")
    tricks.set_trump(state, TRUMPS.index(referee.trump))
    while True:
        yield referee, state
        if not referee.legal():
            return
        card = rng.choice(referee.legal())
        tricks.play(state, referee.code(card))
        referee = referee.play(card)


def most_tricks(state):
    return solver.best_goal(state, (2 << state.tricks) - 2)


def dealt(drawn, state):
    return sampler.deal_hands(drawn, state)


compiled_most_tricks, compiled_dealt = entry(most_tricks), entry(dealt)


@any_game
def test_trick_play_follows_the_referee(game):
    for seed in range(30):
        for referee, state in positions(game, seed):
            assert (state.turn, state.taken) == (referee.turn, referee.taken)
            assert members(tricks.playable(state)) == sorted(map(referee.code, referee.legal()))
            for seat in referee.order:
                assert (state.held[seat], state.doubles[seat]) == referee.masks(referee.hands[seat])
                assert tricks.cards_left(state, seat) == len(referee.hands[seat])
                assert not state.held[seat] & state.voids[seat]
        assert state.taken + state.lost == state.tricks


@any_game
def test_the_solver_matches_a_full_search_by_the_referee(game):
    for seed in range(30):
        for referee, state in positions(game, seed):
            cards = sum(len(referee.hands[seat]) for seat in referee.order)
            if len(referee.order) < cards <= (11 if game[0] == 4 else 13):
                before = deepcopy(state)
                assert most_tricks(state) == compiled_most_tricks(to_record(before)) == referee.minimax()
                before.searched = state.searched
                assert state == before


@any_game
def test_deeper_values_are_the_best_of_the_next_positions_values(game):
    for seed in range(6):
        for _, state in positions(game, seed):
            if 0 < tricks.tricks_left(state) <= (6 if game[0] == 4 else 4):
                values = []
                for card in members(tricks.playable(state)):
                    tricks.play(after := deepcopy(state), card)
                    values.append(compiled_most_tricks(to_record(after)))
                assert compiled_most_tricks(to_record(state)) == (min if state.turn % 2 else max)(values)


@pytest.mark.parametrize(("trump", "leader", "taken"), [("n", 0, 12), ("n", 1, 0), ("l", 2, 12), ("l", 3, 0)])
def test_a_whole_hand_of_twelve_tricks_is_solved(trump, leader, taken):
    """Each seat has one suit of both packs, so the leader takes every trick."""
    referee, state = Referee(trump, (), (), 0), tricks.Tricks(4, 12, 0b0101, 0, leader)
    for seat, suit in enumerate("scdh"):
        state.held[seat], state.doubles[seat] = referee.masks([rank + suit for rank in "9TJQKA"] * 2)
    assert compiled_most_tricks(to_record(state)) == taken


@any_game
def test_sampled_hands_fit_the_play_plain_and_compiled(game):
    fitted = 0
    for seed in range(6):
        for referee, truth in positions(game, seed):
            others = [card for seat, hand in enumerate(referee.hands) if seat != truth.turn for card in hand]
            drawn = sampler.new_sampler(seed, sampler.other_hands(truth), *referee.masks(others))
            state, record, twin = deepcopy(truth), to_record(truth), to_record(drawn)
            fits = dealt(drawn, state)
            assert compiled_dealt(twin, record) == fits
            assert record == to_record(state)
            fitted += fits
            hands = [members(state.held[seat]) + members(state.doubles[seat]) for seat in referee.order]
            assert [*map(len, hands)] == [len(referee.hands[seat]) for seat in referee.order]
            pack = Counter(referee.code(card) for hand in referee.hands for card in hand)
            assert Counter(card for hand in hands for card in hand) <= pack
            assert not any(held & voids for held, voids in zip(state.held, state.voids, strict=True))
    assert fitted > 60


def test_weighted_deals_from_two_packs_are_as_likely_as_shuffles_that_fit():
    cards, allowed = (0, 0, 1, 8, 8, 9, 16), (0x0000FF | 1 << 16, 0x00FFFF, ALL_CARDS)
    due, found = Counter(), Counter()
    for order in permutations(cards):
        hands = tuple(tuple(sorted(order[first : first + 2])) for first in (0, 2, 4))
        due[hands] += all(allowed[seat] >> card & 1 for seat, hand in enumerate(hands) for card in hand)
    piles = [sampler.Pile(seat, 2, allowed[seat]) for seat in range(3)]
    drawn = sampler.new_sampler(0, piles, sum(1 << card for card in {*cards}), 1 << 0 | 1 << 8)
    for _ in range(20_000):
        weight = sampler.deal(drawn)
        piles = (members(drawn.cards[seat]) + members(drawn.doubles[seat]) for seat in range(3))
        found[tuple(tuple(sorted(pile)) for pile in piles)] += weight
    shares = [{hands: n / each.total() for hands, n in each.items() if n} for each in (found, due)]
    assert shares[0] == pytest.approx(shares[1], abs=0.006)
