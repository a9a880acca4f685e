"""The parts that need Numba. Nothing imports them until a search is asked for."""
