"""Who sits with whom, for every size of event."""

import random
from collections import Counter
from itertools import combinations

import pytest

from euchre_web.contests.events import pairs, whist
from euchre_web.contests.events.event import MOST_PEOPLE, Result, Round
from euchre_web.contests.events.mixer import mix
from euchre_web.contests.events.standings import matchpoints


def evening(people, rounds, draw=mix):
    earlier = []
    for _ in range(rounds):
        earlier.append(draw(people, earlier))
        seated = [person for table in earlier[-1] for person in table]
        assert sorted(filter(None, seated)) == sorted(people) and len(seated) < len(people) + 4
    return [table for tables in earlier for table in tables]


def meetings(tables, seats):
    return Counter(frozenset((table[a], table[b])) for table in tables for a, b in seats)


def partners(tables):
    return meetings(tables, ((0, 2), (1, 3)))


@pytest.mark.parametrize("count", range(4, whist.LARGEST + 1, 4))
def test_in_a_full_mixer_everyone_partners_everyone_once_and_opposes_them_twice(count):
    people = list(range(1, count + 1))
    tables, everyone = evening(people, count - 1), list(map(frozenset, combinations(people, 2)))
    assert partners(tables) == dict.fromkeys(everyone, 1)
    assert meetings(tables, ((0, 1), (0, 3), (2, 1), (2, 3))) == dict.fromkeys(everyone, 2)


def test_a_mixer_of_any_size_repeats_no_partner_and_shares_the_bots_out():
    for count in range(4, MOST_PEOPLE + 1):
        people = list(range(1, count + 1))
        tables = evening(people, min(count - 1, 8 if count < 40 else 3))
        met = partners(tables)
        assert max(times for pair, times in met.items() if None not in pair) == 1, count
        with_bot = [met[frozenset((person, None))] for person in people]
        assert max(with_bot) - min(with_bot) <= 1, count
        bots = [table.count(None) for table in tables]
        assert max(bots) - min(bots) <= 1, count


@pytest.mark.parametrize("count", [24, 28, 31])
def test_the_longest_mixers_repeat_no_partner(count):
    met = partners(evening(list(range(1, count + 1)), 23))
    assert max(times for pair, times in met.items() if None not in pair) == 1


def test_a_mixer_repeats_no_partner_as_people_come_and_go():
    rng, earlier = random.Random(1), []
    for _ in range(6):
        earlier.append(mix(sorted(rng.sample(range(1, 17), rng.randint(11, 16))), earlier))
    met = partners(table for tables in earlier for table in tables)
    assert max(times for pair, times in met.items() if None not in pair) == 1


def test_pairs_of_any_number_stay_together_and_meet_nobody_twice():
    rng = random.Random(2)
    for count in range(4, MOST_PEOPLE + 1):
        people = list(range(1, count + 1))
        sides = pairs.pair_up(people, dict.fromkeys(people) | {1: count, count: 1})
        everyone = len(sides) + len(sides) % 2 - 1
        for rounds in {min(everyone, 24 if count < 50 else 6), min(everyone, 3)}:

            def draw(_, earlier, sides=sides, rounds=rounds):
                return pairs.match(rng.sample(sides, len(sides)), earlier, rounds)

            tables = evening(people, rounds, draw)
            assert partners(tables)[frozenset((1, count))] == rounds
            assert max(meetings(tables, ((0, 1),)).values()) == 1, (count, rounds)


def test_duplicate_gives_one_for_each_pair_beaten_and_a_half_for_a_tie():
    hands = [[(2, 0), (0, 1)], [(1, 0), (0, 1)], [(0, 2), (0, 1)]]
    round_ = Round(b"", [], [], results={table: Result((0, 0), each) for table, each in enumerate(hands)})
    assert matchpoints(round_) == {0: [(2, 0), (1, 1)], 1: [(1, 1), (1, 1)], 2: [(0, 2), (1, 1)]}
