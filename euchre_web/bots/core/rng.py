"""Random numbers that are the same plain and compiled. A generator is one integer, in a list or an array."""

import hashlib

_MASK = (1 << 62) - 1


def new_rng(seed: int) -> list[int]:
    return [int.from_bytes(hashlib.sha256(f"{seed:x}".encode()).digest()) & _MASK]


def uniform(rng: list[int]) -> float:
    """From 0 up to 1: the top bits of Knuth's linear congruential generator."""
    rng[0] = rng[0] * 6364136223846793005 + 1442695040888963407 & _MASK
    return (rng[0] >> 22) / (1 << 40)
