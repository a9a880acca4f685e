"""A mixer's next round: new partners and new opponents for whoever is there, with bots or byes shared out."""

import random
from collections import Counter
from collections.abc import Sequence

from euchre_web.contests.events import whist
from euchre_web.contests.events.byes import Byes
from euchre_web.contests.events.event import Seating
from euchre_web.contests.events.fixed_tables import (
    NOBODY,
    SEATS_OF,
    Fixed,
    Unit,
    are_all_kept,
    at_their_tables,
)

_BOT = 0
_PARTNERS = ((0, 2), (1, 3))
_OPPONENTS = ((0, 1), (0, 3), (2, 1), (2, 3))
# What each costs, against meeting an opponent again.
_PARTNER_COST, _BOT_PARTNER_COST, _BOT_OPPONENT_COST, _WAITING_COST, _MOVING_COST = 100, 1000, 5, 20, 100_000
_SWAPS = 6000


def mix(
    people: Sequence[int],
    earlier: Sequence[Sequence[Seating]],
    byes: Byes | None = None,
    fixed: Fixed = NOBODY,
    rounds: int = 0,
) -> list[Seating]:
    """`earlier` has each round's tables. Without `byes`, bots fill seats. It gives the same every time."""
    count = len(people)
    is_whist = count % 4 <= bool(byes) and count <= whist.LARGEST
    # A round at a time spreads opponents better, but runs out of new partners when nearly all have been used.
    if is_whist or (byes and count % 4 > 1 and rounds >= count - 2):
        rotation = whist.whist_round if is_whist else whist.partners_round
        *before, planned = (
            [[people[place] for place in table] for table in rotation(count, number)]
            for number in range(len(earlier) + 1)
        )
        tables = at_their_tables(planned, fixed, "table", "side")
        is_possible = are_all_kept(tables, fixed) and (not byes or byes.are_fair(byes.left_out_of(tables)))
        if is_possible and list(map(_partnerships, before)) == list(map(_partnerships, earlier)):
            if is_whist and len(fixed) < 2:
                return tables
            if len(earlier) < count:
                return improved(tables, earlier, fixed, "side")
    out = byes.choose() if byes else []
    playing = [person for person in people if person not in out]
    shuffled = _with_bots(random.Random(len(earlier)).sample(playing, len(playing)))
    return improved(at_their_tables(shuffled, fixed, "person"), earlier, fixed, "person", byes)


def improved(
    seating: Sequence[Seating],
    earlier: Sequence[Sequence[Seating]],
    fixed: Fixed,
    unit: Unit,
    byes: Byes | None = None,
) -> list[Seating]:
    """Swaps people or pairs for as long as anyone has a repeat. A bye may pass between equals."""
    tables = [[person or _BOT for person in table] for table in seating]
    # Whoever sits out is at a last table, of up to three.
    bench, had = len(tables), byes.had if byes else Counter[int]()
    tables.append(byes.left_out_of(seating) if byes else [])
    people = [person for table in tables for person in table if person]
    partnered, opposed = meetings(people, earlier), meetings(people, earlier, _OPPONENTS)

    def cost(place: int) -> int:
        table = tables[place]
        if place == bench:
            return _WAITING_COST * len(byes.waiting.intersection(table)) if byes else 0
        total = _MOVING_COST * sum(fixed.get(person, place) != place for person in table) if fixed else 0
        for seats, met, of_person, of_bot in (
            (_PARTNERS, partnered, _PARTNER_COST, _BOT_PARTNER_COST),
            (_OPPONENTS, opposed, 1, _BOT_OPPONENT_COST),
        ):
            for a, b in seats:
                total += met.get((table[a], table[b]), 0) * (of_person if table[a] and table[b] else of_bot)
        return total

    def exchange() -> None:
        for a, b in zip(ours, theirs, strict=True):
            tables[first][a], tables[second][b] = tables[second][b], tables[first][a]

    rng = random.Random(len(earlier))
    movable = [[seats for seats in SEATS_OF[unit] if seats[0] < len(t) and t[seats[0]]] for t in tables]
    places = [(place, seats) for place, each in enumerate(movable) for seats in each]
    costs = list(map(cost, range(len(tables))))
    best, lowest = [table.copy() for table in tables], sum(costs)
    for swap in range(_SWAPS):
        if not lowest:
            break
        first = rng.choices(range(len(tables)), costs)[0]
        # Now and then a few swaps at random, to get out of a dead end.
        if is_random := swap % 200 < 2:
            first = rng.choice(places)[0]
        ours, (second, theirs) = rng.choice(movable[first]), rng.choice(places)
        if bench in (first, second) and had[tables[first][ours[0]]] != had[tables[second][theirs[0]]]:
            continue
        exchange()
        after = {first: cost(first), second: cost(second)}
        if sum(new - costs[place] for place, new in after.items()) > (_MOVING_COST // 2 if is_random else 0):
            exchange()
            continue
        for place, new in after.items():
            costs[place] = new
        if sum(costs) < lowest:
            best, lowest = [table.copy() for table in tables], sum(costs)
    return [[person or None for person in table] for table in best[:bench]]


def _partnerships(tables: Sequence[Seating]) -> set[frozenset[int | None]]:
    return {frozenset(table[side::2]) for table in tables for side in (0, 1)}


def _with_bots(people: list[int]) -> list[list[int]]:
    """A bot to a table, as far as that goes. Two at a table are partners, so that people partner people."""
    tables = [[1] * 4 for _ in range(-(-len(people) // 4))]
    for bot in range(-len(people) % 4):
        turn, table = divmod(bot, len(tables))
        tables[-1 - table][(3, 1, 2)[turn]] = _BOT
    supply = iter(people)
    return [[seat and next(supply) for seat in table] for table in tables]


def meetings(
    people: Sequence[int], earlier: Sequence[Sequence[Seating]], seats: Sequence[tuple[int, int]] = _PARTNERS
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
