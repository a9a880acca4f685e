"""Random numbers and random cards, from a generator that the caller owns."""

import numpy as np

from euchre_web.bots.bits import count
from euchre_web.bots.compiled.jit import Ints, inner


def new_generator(seed: int) -> Ints:
    return np.random.SeedSequence(seed % 2**64).generate_state(1, np.uint64).view(np.int64)


@inner
def uniform(generator: Ints) -> float:
    """From 0 up to 1: the top bits of Knuth's 64-bit linear congruential generator."""
    generator[0] = generator[0] * 6364136223846793005 + 1442695040888963407
    return float(generator[0] >> 24 & (1 << 40) - 1) / (1 << 40)


@inner
def draw(generator: Ints, mask: int, number: int) -> int:
    """`number` of the mask's bits, each set of them as likely as any other."""
    drawn = 0
    for _ in range(number):
        rest = mask & ~drawn
        for _ in range(int(uniform(generator) * count(rest))):
            rest &= rest - 1
        drawn |= rest & -rest
    return drawn
