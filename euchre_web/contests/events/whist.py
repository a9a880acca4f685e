"""Rotations for a mixer whose people stay all evening, in which nobody has a partner twice.

With 4k or 4k + 1 people they are whist tournaments: everyone partners every other once, and opposes them
twice. People move a place round a circle each round, and with 4k one stays put. So only the first round need
be found: its partners must be at every distance round the circle once, and its opponents twice.
"""

import random
from functools import cache
from itertools import combinations

# Beyond this the search is slow, and a plain shuffle and a few swaps avoid repeats.
LARGEST = 25
# Any order of search finds one. These do so within a quarter of a second for every size.
_SEEDS = {0: 3, 1: 2}


def whist_round(people: int, number: int) -> list[list[int]]:
    """Round `number` for 4k or 4k + 1 people. Both are numbered from 0."""
    circle = _circle_of(people)
    return [
        [p if p == circle else _moved(p, number, circle) for p in table] for table in _first_round(people)
    ]


def partners_round(people: int, number: int) -> list[list[int]]:
    """For 4k + 2 or 4k + 3 people, with fair byes. It says who partners whom, and any two pairs may meet.

    Partners' numbers add up to the same sum, modulo `people`, and each of `people` rounds has another sum.
    """
    number %= people
    if people % 2:
        middle = 3 * number + (3 * number // people if people % 3 == 0 else 0)
        total, byes = 2 * middle, [middle - 1, middle, middle + 1]
    elif number < people // 2:
        total, byes = 4 * number + 1, [2 * number, 2 * number + 1]
    else:
        total, byes = 2 * number, [number, number + people // 2]
    playing = sorted(set(range(people)) - {each % people for each in byes})
    pairs = [(p, q) for p in playing if p < (q := (total - p) % people)]
    return [[a, c, b, d] for (a, b), (c, d) in zip(pairs[::2], pairs[1::2], strict=True)]


def _circle_of(people: int) -> int:
    return people if people % 2 else people - 1


def _moved(place: int, steps: int, circle: int, sign: int = 1) -> int:
    """No plain circle works for nine, who move in a square of three by three instead."""
    if circle == 9:
        return (place // 3 + sign * (steps // 3)) % 3 * 3 + (place + sign * steps) % 3
    return (place + sign * steps) % circle


@cache
def _first_round(people: int) -> list[tuple[int, ...]]:
    circle = _circle_of(people)
    # Distance 0 stands for the one who stays put.
    apart = [
        [
            0 if circle in (a, b) else min(_moved(a, b, circle, -1), _moved(b, a, circle, -1))
            for b in range(people)
        ]
        for a in range(people)
    ]
    distances = sorted({apart[a][b] for a, b in combinations(range(people), 2)})

    def fill(free: list[int], partnered: set[int], opposed: list[int]) -> list[tuple[int, ...]] | None:
        if not free:
            return []
        pairs = [pair for pair in combinations(free, 2) if apart[pair[0]][pair[1]] not in partnered]
        by_distance = [[p for p in pairs if apart[p[0]][p[1]] == d] for d in distances if d not in partnered]
        for a, b in min(by_distance, key=len):
            for c, d in pairs:
                if c in (a, b) or d in (a, b) or apart[c][d] == apart[a][b]:
                    continue
                counts = opposed.copy()
                for distance in (apart[a][c], apart[a][d], apart[b][c], apart[b][d]):
                    counts[distance] += 1
                if max(counts) <= 2:
                    rest = [person for person in free if person not in (a, b, c, d)]
                    if (others := fill(rest, partnered | {apart[a][b], apart[c][d]}, counts)) is not None:
                        return [(a, c, b, d), *others]
        return None

    playing = range(people - people % 4)
    found = fill(random.Random(_SEEDS[people % 4]).sample(playing, len(playing)), set(), [0] * people)
    assert found, "there is one for every size that has been searched"
    return found
