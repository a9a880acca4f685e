"""A pairs event's next round: a round robin if there are rounds enough, or else a Swiss draw."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, zip_longest
from typing import TypeAlias

from euchre_web.contests.events.event import Seating

Pair: TypeAlias = tuple[int | None, int | None]
_BOTS: Pair = (None, None)
_MOST_STEPS = 5000


def pair_up(people: Sequence[int], partners: dict[int, int | None]) -> list[Pair]:
    """Those who have no partner here go together: first those who have none at all. An odd one gets a bot."""
    chosen = [(p, q) for p in people if (q := partners[p]) is not None and q in people and p < q]
    lone = [person for person in people if partners[person] not in people]
    lone.sort(key=lambda person: partners[person] is not None)
    return [*chosen, *zip_longest(lone[::2], lone[1::2])]


def match(pairs: Sequence[Pair], earlier: Sequence[Sequence[Seating]], rounds: int) -> list[Seating]:
    """`pairs` are in the order of the standings. An odd one out plays two bots."""
    sides = [*pairs, *[_BOTS] * (len(pairs) % 2)]
    if rounds >= len(sides) - 1:
        ring = sorted(sides, key=lambda pair: pair[0] or 0)
        planned = [_round_robin(ring, number) for number in range(len(earlier) + 1)]
        if list(map(_games, planned[:-1])) == list(map(_games, earlier)):
            return list(planned[-1])
    # A pair is known by its first member, so it stays itself when a bot takes the other's place.
    met = Counter(frozenset(table[:2]) for tables in earlier for table in tables)
    return next(filter(None, (_swiss(sides, met, allowed, count()) for allowed in count())))


def _games(tables: Sequence[Seating]) -> set[frozenset[int | None]]:
    """Whichever tables they were at. With real cards, the pair that is left over has none."""
    return {frozenset(table) for table in tables if any(table[::2]) and any(table[1::2])}


def _seating(first: Pair, second: Pair) -> list[int | None]:
    return [first[0], second[0], first[1], second[1]]


def _round_robin(ring: list[Pair], number: int) -> list[list[int | None]]:
    turned = number % (len(ring) - 1)
    order = [*ring[1 + turned :], *ring[1 : 1 + turned], ring[0]]
    return [_seating(order[place], order[-1 - place]) for place in range(len(order) // 2)]


def _swiss(
    sides: list[Pair], met: Counter[frozenset[int | None]], allowed: int, steps: Iterator[int]
) -> list[Seating] | None:
    """Each, from the top, plays the nearest that it has met no more than `allowed` times."""
    if not sides:
        return []
    first, *others = sides
    for second in others:
        if met[frozenset((first[0], second[0]))] <= allowed and next(steps) < _MOST_STEPS:
            rest = _swiss([other for other in others if other != second], met, allowed, steps)
            if rest is not None:
                return [_seating(first, second), *rest]
    return None
