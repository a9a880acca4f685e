"""A mixer's next round: new partners and new opponents for whoever is there, with the bots shared out."""

import random
from collections import Counter
from collections.abc import Sequence

from euchre_web.contests.events import whist
from euchre_web.contests.events.event import Seating

_BOT = 0
_PARTNERS = ((0, 2), (1, 3))
_OPPONENTS = ((0, 1), (0, 3), (2, 1), (2, 3))
# What a repeat costs, against meeting an opponent again.
_PARTNER_COST, _BOT_PARTNER_COST, _BOT_OPPONENT_COST = 100, 1000, 5
_SWAPS = 6000


def mix(people: Sequence[int], earlier: Sequence[Sequence[Seating]]) -> list[Seating]:
    """`earlier` has each round's tables. The same arguments give the same round."""
    count = len(people)
    if count % 4 == 0 and count <= whist.LARGEST:
        rounds = [
            [[people[place] for place in table] for table in whist.whist_round(count, number)]
            for number in range(len(earlier) + 1)
        ]
        if rounds[:-1] == [list(map(list, tables)) for tables in earlier]:
            return list(rounds[-1])
    return _searched(people, earlier)


def _searched(people: Sequence[int], earlier: Sequence[Sequence[Seating]]) -> list[Seating]:
    """Swaps people about, from a shuffle, for as long as anyone has a repeat."""
    partnered, opposed = _meetings(people, earlier, _PARTNERS), _meetings(people, earlier, _OPPONENTS)

    def cost(table: list[int]) -> int:
        total = 0
        for seats, met, of_person, of_bot in (
            (_PARTNERS, partnered, _PARTNER_COST, _BOT_PARTNER_COST),
            (_OPPONENTS, opposed, 1, _BOT_OPPONENT_COST),
        ):
            for a, b in seats:
                total += met.get((table[a], table[b]), 0) * (of_person if table[a] and table[b] else of_bot)
        return total

    rng = random.Random(len(earlier))
    tables = _with_bots(rng.sample(people, len(people)))
    places = [(t, seat) for t, table in enumerate(tables) for seat in range(4) if table[seat]]
    costs = list(map(cost, tables))
    best, lowest = [table.copy() for table in tables], sum(costs)
    for swap in range(_SWAPS):
        if not lowest:
            break
        first = rng.choices(range(len(tables)), costs)[0]
        seat, (second, other) = rng.randrange(4), rng.choice(places)
        if not tables[first][seat]:
            continue
        tables[first][seat], tables[second][other] = tables[second][other], tables[first][seat]
        after = {first: cost(tables[first]), second: cost(tables[second])}
        # Now and then a swap for the worse, to get out of a dead end.
        if sum(new - costs[t] for t, new in after.items()) > 0 and swap % 200:
            tables[first][seat], tables[second][other] = tables[second][other], tables[first][seat]
            continue
        for t, new in after.items():
            costs[t] = new
        if sum(costs) < lowest:
            best, lowest = [table.copy() for table in tables], sum(costs)
    return [[person or None for person in table] for table in best]


def _with_bots(people: list[int]) -> list[list[int]]:
    """A bot to a table, as far as that goes. Two at a table are partners, so that people partner people."""
    tables = [[1] * 4 for _ in range(-(-len(people) // 4))]
    for bot in range(-len(people) % 4):
        turn, table = divmod(bot, len(tables))
        tables[-1 - table][(3, 1, 2)[turn]] = _BOT
    supply = iter(people)
    return [[seat and next(supply) for seat in table] for table in tables]


def _meetings(
    people: Sequence[int], earlier: Sequence[Sequence[Seating]], seats: Sequence[tuple[int, int]]
) -> Counter[tuple[int, int]]:
    """How often each two have met so. For a bot, how much more often than whoever has met one least."""
    met: Counter[tuple[int, int]] = Counter()
    for table in (table for tables in earlier for table in tables):
        for a, b in seats:
            first, second = table[a] or _BOT, table[b] or _BOT
            met.update([(first, second), (second, first)])
    fewest = min(met[person, _BOT] for person in people)
    for person in people:
        met[person, _BOT] = met[_BOT, person] = met[person, _BOT] - fewest
    del met[_BOT, _BOT]
    return met
