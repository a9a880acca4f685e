"""What this installation has for the bots, found without loading any of it."""

import hashlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from euchre_web.engine import EuchreError, Rules

# For the standard game with `model.STANDARD_SWITCHES`, and for every other.
MODEL_FILE, VARIANTS_FILE = Path(__file__).with_name("model.npz"), Path(__file__).with_name("variants.npz")
# For Bid Euchre, and for Euchre for six.
BID_FILE, SIX_FILE = Path(__file__).with_name("bid.npz"), Path(__file__).with_name("six.npz")


class SearchUnavailable(EuchreError):
    """Numba is not installed."""


def is_bid_family(rules: Rules) -> bool:
    """Whether `bots.bid` plays the game. Euchre's own networks know only four seats."""
    return rules.game == "bid" or rules.players == 6


@cache
def can_search() -> bool:
    """Whether `expert` and the coach can run. `casual` and `club` always can."""
    return find_spec("numba") is not None


def require_search() -> None:
    if not can_search():
        raise SearchUnavailable("the expert bot and the coach need Numba, which is not installed here")


@cache
def model_digest() -> str:
    files = (MODEL_FILE, VARIANTS_FILE, BID_FILE, SIX_FILE)
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
