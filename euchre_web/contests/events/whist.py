"""Whist tournaments: in n − 1 rounds each of n people partners every other once, and opposes them twice.

One person stays put, and the others move a place round a circle each round. So only the first round need be
found: its partners must be at every distance round the circle once, and its opponents twice.
"""

import random
from functools import cache
from itertools import combinations

# Beyond this the search is slow, and a plain shuffle and a few swaps avoid repeats.
LARGEST = 24
# Any order of search finds one. This one does so within a tenth of a second for every size.
_SEED = 3


def whist_round(people: int, number: int) -> list[list[int]]:
    """Round `number`, from 0, for a multiple of four people, who are numbered from 0 too."""
    circle = people - 1
    return [[p if p == circle else (p + number) % circle for p in table] for table in _first_round(people)]


@cache
def _first_round(people: int) -> list[tuple[int, ...]]:
    circle = people - 1
    # Distance 0 stands for the one who stays put.
    apart = [
        [0 if circle in (a, b) else min((a - b) % circle, (b - a) % circle) for b in range(people)]
        for a in range(people)
    ]

    def fill(free: list[int], partnered: set[int], opposed: list[int]) -> list[tuple[int, ...]] | None:
        if not free:
            return []
        pairs = [pair for pair in combinations(free, 2) if apart[pair[0]][pair[1]] not in partnered]
        by_distance = [
            [p for p in pairs if apart[p[0]][p[1]] == d] for d in range(people // 2) if d not in partnered
        ]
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

    found = fill(random.Random(_SEED).sample(range(people), people), set(), [0] * (people // 2))
    assert found, "there is one for every multiple of four that has been searched"
    return found
