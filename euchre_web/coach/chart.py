"""The bidding chart: kinds of hand, and what the search bids with each at 0–0 in the standard game."""

import json
import math
import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, TypedDict

from euchre_web import bots
from euchre_web.engine import SeatView
from euchre_web.engine.cards import Card, suit_of
from euchre_web.engine.rules import STANDARD
from euchre_web.engine.view import view_from_history
from euchre_web.words import N_

# What `euchre-web chart` prints.
CHART_FILE = Path(__file__).with_name("chart.jsonl")
SEATS, RANKS = (1, 2, 3, 4), "9TQKAJ"
# In the second round only a jack is set apart: it is the left bower of next.
UP_CARDS = {1: tuple(RANKS), 2: ("9TQKA", "J")}
# A heart is turned up, so next is diamonds.
_TRUMPS = {1: ("h", "Jh", "Jd"), 2: ("d", "Jd", "Jh")}
# A hand is an exception if another bid is this many points better. A kind with this share of them is mixed.
EXCEPTION, MIXED_SHARE = 0.05, 0.2
# Many hands with one round of deals each say more about a kind than a few with many.
_EFFORT = 0.06
# An example is checked by a full search, unless its kind gains this many points.
_EXAMPLES_TRIED, _PLAIN = 5, 0.4

NO_ACE, ONE_ACE, TWO_ACES = N_("no side ace"), N_("1 side ace"), N_("2+ side aces")
FEW_ACES, SOME_ACE, ANY_ACES = N_("0–1 side aces"), N_("1+ side aces"), ""
_ACES = {NO_ACE: "0", ONE_ACE: "1", TWO_ACES: "23", FEW_ACES: "01", SOME_ACE: "123", ANY_ACES: "0123"}
_BY_COUNT, _BY_ANY = (NO_ACE, ONE_ACE, TWO_ACES), (NO_ACE, SOME_ACE)
# Each holding in trumps: its counts, its bowers (Right, Left, Both or None), and how aces divide it.
_HOLDINGS = {
    N_("No trumps"): ("0", "N", (ANY_ACES,)),
    N_("1 trump, no bower"): ("1", "N", (FEW_ACES, TWO_ACES)),
    N_("Left bower only"): ("1", "L", (FEW_ACES, TWO_ACES)),
    N_("Right bower only"): ("1", "R", _BY_COUNT),
    N_("2 trumps, no bower"): ("2", "N", _BY_COUNT),
    N_("Left bower + 1 trump"): ("2", "L", _BY_COUNT),
    N_("Right bower + 1 trump"): ("2", "R", _BY_COUNT),
    N_("Both bowers only"): ("2", "B", _BY_COUNT),
    N_("3 trumps, no bower"): ("3", "N", _BY_ANY),
    N_("Left bower + 2 trumps"): ("3", "L", _BY_ANY),
    N_("Right bower + 2 trumps"): ("3", "R", _BY_ANY),
    N_("Both bowers + 1 trump"): ("3", "B", _BY_ANY),
    N_("4+ trumps, no right bower"): ("45", "NL", (ANY_ACES,)),
    N_("4+ trumps with right bower"): ("45", "RB", (ANY_ACES,)),
}


class Kind(NamedTuple):
    trumps: str
    aces: str


KINDS = [Kind(trumps, aces) for trumps, (_, _, divided) in _HOLDINGS.items() for aces in divided]


class Place(NamedTuple):
    round: int
    seat: int  # from the dealer's left
    up: str  # the ranks that the up-card may have
    kind: int  # in KINDS


class Cell(TypedDict):
    """The bids are `alone`, `bid` and `pass`. In the second round, `pass` is any choice but next."""

    place: Sequence[int | str]
    hands: int
    bid: str
    second: str  # the next best
    gain: float  # in points, over `second`
    error: float
    exceptions: float  # their share of the hands
    example: list[Card]  # the hand, then the up-card
    action: str  # `bid`, as it is made with the example


@cache
def shipped() -> dict[Place, Cell]:
    return {Place(*cell["place"]): cell for cell in map(json.loads, CHART_FILE.read_bytes().splitlines())}


def is_mixed(cell: Cell) -> bool:
    return cell["exceptions"] >= MIXED_SHARE


def view_at(place: Place, cards: Sequence[Card]) -> SeatView:
    """Seat 0 holds the cards but the last, which is the up-card, and everyone has passed so far."""
    passes = ("pass",) * (4 * (place.round - 1) + place.seat - 1)
    return view_from_history(0, (4 - place.seat) % 4, cards[:-1], cards[-1], passes)


def work_out(hands: int, seed: int) -> Iterator[Cell]:
    """Every kind that has enough hands. A cell depends only on its place, the arguments and the model."""
    fewest = max(hands // 3, 2)
    for number, ups in UP_CARDS.items():
        for place in (Place(number, s, up, kind) for s in SEATS for up in ups for kind in range(len(KINDS))):
            views = list(islice(hands_at(place, seed), hands))
            found: list[dict[str, float]] = []
            for view in views:
                found.append(losses(view, seed + len(found), _EFFORT))
                if len(found) >= fewest and _is_clear(found):
                    break
            if len(found) >= fewest:
                yield _cell(place, views[: len(found)], found)


def hands_at(place: Place, seed: int) -> Iterator[SeatView]:
    """In a random order, each once. The second round has only those that `club` passes in the first."""
    hands = [hand for rank in place.up for hand in hands_by_kind(place.round, rank + "h")[place.kind]]
    random.Random(f"{seed} {tuple(place)}").shuffle(hands)
    for cards in hands:
        if place.round == 1 or bots.choose(view_at(place._replace(round=1), cards), "club") == "pass":
            yield view_at(place, cards)


def losses(view: SeatView, seed: int, effort: float) -> dict[str, float]:
    """How many points each bid is behind the search's choice."""
    actions = _actions(view)
    found = bots.evaluate(view, seed=seed, effort=effort, among=actions.values())
    top, point = found.values[found.best], bots.point_worth(view)
    return {bid: (top - found.values[action]) / point for bid, action in actions.items()}


def _actions(view: SeatView) -> dict[str, str]:
    if view.phase == "order":
        return {"pass": "pass", "bid": "order", "alone": "order alone"}
    behind = bots.weigh(view)
    other = min((action for action in view.legal if not action.startswith("call d")), key=behind.__getitem__)
    return {"pass": other, "bid": "call d", "alone": "call d alone"}


def _is_clear(found: Sequence[dict[str, float]]) -> bool:
    """One bid is best with every hand so far, so more hands would only refine its gain."""
    return any(all(each[bid] - min(each.values()) <= EXCEPTION for each in found) for bid in found[0])


def _cell(place: Place, views: Sequence[SeatView], found: Sequence[dict[str, float]]) -> Cell:
    best, second, _ = sorted(found[0], key=lambda bid: fmean(each[bid] for each in found))
    gains = [each[second] - each[best] for each in found]
    gain = fmean(gains)
    regrets = [each[best] - min(each.values()) for each in found]
    by_likeness = sorted(range(len(views)), key=lambda n: (regrets[n] > 0, abs(gains[n] - gain)))
    typical = [views[n] for n in by_likeness[:_EXAMPLES_TRIED]]
    # The analysis board searches for longer, and should say of the example what the chart says.
    agreed = (view for view in typical if gain > _PLAIN or bots.evaluate(view).best == _actions(view)[best])
    example = next(agreed, typical[0])
    return {
        "place": list(place),
        "hands": len(views),
        "bid": best,
        "second": second,
        "gain": round(gain, 3),
        "error": round(stdev(gains) / math.sqrt(len(gains)), 3),
        "exceptions": round(fmean(regret > EXCEPTION for regret in regrets), 2),
        "example": [*example.dealt, example.up_card],
        "action": _actions(example)[best],
    }


@cache
def hands_by_kind(number: int, up_card: Card) -> list[list[tuple[Card, ...]]]:
    """Each with the up-card at its end."""
    suit, right, left = _TRUMPS[number]
    deck = [card for card in STANDARD.variant.deck if card != up_card]
    trumps = {card for card in deck if suit_of(card, suit) == suit}
    aces = {card for card in deck if card[0] == "A"} - trumps
    kind_by_marks = {
        (int(count), bowers, int(side_aces)): index
        for index, kind in enumerate(KINDS)
        for count in _HOLDINGS[kind.trumps][0]
        for bowers in _HOLDINGS[kind.trumps][1]
        for side_aces in _ACES[kind.aces]
    }
    found: list[list[tuple[Card, ...]]] = [[] for _ in KINDS]
    for hand in combinations(deck, 5):
        bowers = "NLRB"[2 * (right in hand) + (left in hand)]
        marks = len(trumps.intersection(hand)), bowers, len(aces.intersection(hand))
        found[kind_by_marks[marks]].append((*hand, up_card))
    return found
