"""The parts that need Numba. Nothing imports them until a search is asked for."""

from euchre_web.bots.compiled.portable import use_if_built

use_if_built()
