"""Byes, partners and moves with real cards, at every size."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from euchre_web.contests.events import commands, paper, real_cards
from tests.contests.evenings import hall_of, score_every_table

MOVEMENTS = ["mixer", "pairs", "progressive"]


@pytest.fixture
def short_search(monkeypatch):
    """For rules that hold however long the search for new opponents goes on."""
    monkeypatch.setattr("euchre_web.contests.events.mixer._SWAPS", 150)


def played(log, rng, between=lambda: None):
    """Gives each round as it is seated, and then has it played."""
    log.add(real_cards.start(log.event))
    while log.event.status == "playing":
        yield log.event.rounds[-1]
        score_every_table(log, rng)
        between()
        log.add(real_cards.next_round(log.event, len(log.event.rounds)))


def partners_in(*rounds):
    return Counter(frozenset(table[side::2]) for each in rounds for table in each.tables for side in (0, 1))


def opponents_in(*rounds):
    tables = [table for each in rounds for table in each.tables]
    return Counter(frozenset((a, b)) for table in tables for a in table[::2] for b in table[1::2])


def check_byes(round_, present, had):
    seated = [person for table in round_.tables for person in table]
    assert sorted([*seated, *round_.byes]) == present and len(round_.byes) == len(present) % 4
    assert all(had[out] <= had[other] for out in round_.byes for other in seated)
    had.update(round_.byes)


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_at_every_size_byes_are_fair_and_partners_are_as_the_movement_says(movement, short_search):
    for count in range(4, 61):
        log, had = hall_of(count, movement, rounds=min(count - 1, 5)).weeks[0], Counter()
        for round_ in played(log, random.Random(count)):
            check_byes(round_, log.event.attending, had)
        rounds = log.event.rounds
        if movement == "mixer":
            assert max(partners_in(*rounds).values()) == 1, count
        elif movement == "progressive":
            assert not any(partners_in(a) & partners_in(b) for a, b in pairwise(rounds))
        elif count % 2 == 0:
            assert set(partners_in(*rounds)) == {frozenset((n, n + 1)) for n in range(1, count, 2)}
            assert max(opponents_in(*rounds[: count // 2 - 1]).values()) == 1, count


@pytest.mark.parametrize("count", range(4, 27))
def test_a_mixer_as_long_as_its_size_allows_repeats_no_partner(count, short_search):
    log, had = hall_of(count, rounds=min(24, count - (count % 4 == 0))).weeks[0], Counter()
    for round_ in (rounds := paper.rotation(log.event)):
        check_byes(round_, log.event.attending, had)
    assert max(partners_in(*rounds).values()) == 1
    if count % 4 < 2 and count < 25:
        everyone = list(map(frozenset, combinations(log.event.attending, 2)))
        assert (partners_in(*rounds), opponents_in(*rounds)) == tuple(
            dict.fromkeys(everyone, n) for n in (1, 2)
        )


@pytest.mark.parametrize(("count", "rounds", "most"), [(14, 8, 2), (39, 8, 1), (200, 3, 1)])
def test_opponents_are_spread(count, rounds, most):
    assert max(opponents_in(*paper.rotation(hall_of(count, rounds=rounds).weeks[0].event)).values()) <= most


def fewest_repeats(people, had, met):
    """By trying every fair choice of byes, and every pairing."""

    def least(left):
        rest = [(met[frozenset((left[0], other))], [p for p in left[1:] if p != other]) for other in left[1:]]
        return min((cost + least(others) for cost, others in rest), default=0)

    return min(
        least([person for person in people if person not in out])
        for out in combinations(people, len(people) % 4)
        if all(had[each] <= had[other] for each in out for other in people if other not in out)
    )


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_as_people_come_and_go_byes_stay_fair_and_no_repeat_could_have_been_avoided(movement):
    for seed in range(3):
        rng, log, had = random.Random(seed), hall_of(10, movement, rounds=9).weeks[0], Counter()

        def come_and_go(rng=rng, log=log):
            here = rng.sample(range(1, 11), rng.randint(5, 10))
            for number in range(1, 11):
                log.add(commands.set_presence(log.event, number, attending=number in here))

        for round_ in played(log, rng, come_and_go):
            met, present = partners_in(*log.event.rounds[:-1]), log.event.attending
            if movement == "mixer":
                assert sum(met[pair] for pair in partners_in(round_)) == fewest_repeats(present, had, met)
            check_byes(round_, present, had)


@pytest.mark.parametrize("count", [4, 8, 12, 14, 23])
def test_in_a_progressive_winners_move_up_and_a_tie_goes_either_way(count, short_search):
    log, lots = hall_of(count, "progressive", rounds=24).weeks[0], set()
    list(played(log, random.Random(count)))
    for before, after in pairwise(log.event.rounds):
        for table, seats in enumerate(before.tables):
            score = before.results[table].score
            goes = {True: max(table - 1, 0), False: table or len(before.tables) - 1}
            first_won = {
                won
                for won in (True, False)
                if all(after.table_of(n) in (None, goes[won != seat % 2]) for seat, n in enumerate(seats))
            }
            assert first_won if score[0] == score[1] else (score[0] > score[1]) in first_won
            lots |= first_won if score[0] == score[1] else set()
    assert lots == {True, False} or count < 23


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("fixed", [{5: 2}, {1: 3, 4: 1, 8: 3}])
def test_someone_who_cannot_move_keeps_their_table(movement, fixed, short_search):
    for count in (12, 13, 14, 15, 16, 41):
        log, had = hall_of(count, movement, rounds=6).weeks[0], Counter()
        for number, table in fixed.items():
            log.add(real_cards.keep_at_table(log.event, number, table))
        for round_ in played(log, random.Random(count)):
            check_byes(round_, log.event.attending, had)
            assert all(round_.table_of(n) == table - 1 or n in round_.byes for n, table in fixed.items()), (
                count
            )
        if movement == "mixer":
            assert max(partners_in(*log.event.rounds).values()) == 1


@pytest.mark.parametrize("movement", ["mixer", "pairs"])
def test_the_printed_rotation_is_the_one_that_is_then_seated(movement, short_search):
    for count in (9, 14, 30):
        log = hall_of(count, movement, rounds=5).weeks[0]
        printed = [paper.rotation(each) for each in (log.event, paper.by_numbers(log.event, count))]
        seated = [(each.tables, each.byes) for each in played(log, random.Random(0))]
        assert [[(each.tables, each.byes) for each in rounds] for rounds in printed] == [seated] * 2
