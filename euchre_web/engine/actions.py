"""The exact written form of every action, in any family of Euchre."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from euchre_web.engine.cards import EVERY_CARD, TRUMPS, Card, Suit
from euchre_web.engine.errors import MalformedAction

SWAP_SIZE = 3
MOST_TRICKS = 12
MOON = "moon"  # the bid of every trick, alone
LOW_CARDS = tuple(card for card in EVERY_CARD if card[0] in "789T")
# Done face down: other seats see the bare verb.
HIDDEN_VERBS = ("discard", "swap", "give")

Bid: TypeAlias = int | str  # a number of tricks, or the moon


class Action(NamedTuple):
    verb: str
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    alone: bool = False
    bid: Bid | None = None

    def __str__(self) -> str:
        words = (self.verb, self.bid, *self.cards, self.suit, "alone" if self.alone else None)
        return " ".join(str(word) for word in words if word)


def swaps_from(cards: Iterable[Card | None]) -> list[str]:
    """Every way to go under with these cards."""
    held = set(cards)
    low = [card for card in LOW_CARDS if card in held]
    return [" ".join(("swap", *three)) for three in combinations(low, SWAP_SIZE)]


def _every_action() -> Iterator[Action]:
    yield from (*map(Action, ("pass", "redeal", *HIDDEN_VERBS)), Action("defend", alone=True))
    for alone in (False, True):
        yield Action("order", alone=alone)
        yield from (Action("call", suit=suit, alone=alone) for suit in TRUMPS)
    for bid in (*range(1, MOST_TRICKS + 1), MOON):
        yield from (Action("bid", suit=suit, bid=bid) for suit in (None, *TRUMPS))
    yield from (Action(verb, (card,)) for verb in ("discard", "give", "play") for card in EVERY_CARD)
    yield from (Action("swap", three) for three in combinations(LOW_CARDS, SWAP_SIZE))


_ACTIONS = {str(action): action for action in _every_action()}
# All that can be said aloud, in any family.
OPEN_BIDS = tuple(text for text, action in _ACTIONS.items() if action.verb not in ("play", *HIDDEN_VERBS))


def parse_action(text: str) -> Action:
    """Reads the exact form only. `euchre_web.records` reads what people type."""
    try:
        return _ACTIONS[text]
    except KeyError:
        raise MalformedAction.of(text) from None


def masked(action: str) -> str:
    """The action as other seats see it."""
    return action.partition(" ")[0] if action.startswith(HIDDEN_VERBS) else action
