"""The coach's words. In its phrases, a parameter that is a string is a card or a suit."""

from collections.abc import Callable, Mapping
from typing import Any

from euchre_web import words
from euchre_web.engine.actions import MOON, parse_action
from euchre_web.engine.cards import BENNY, SUIT_NAMES, label
from euchre_web.words import N_, Phrase

_NAMES = {**SUIT_NAMES, BENNY: N_("Benny")}
_ACTIONS = {
    ("pass", False): N_("pass"),
    ("order", False): N_("order it up"),
    ("order", True): N_("order it up alone"),
    ("call", False): N_("call {suit}"),
    ("call", True): N_("call {suit} alone"),
    ("defend", True): N_("defend alone"),
    ("swap", False): N_("go under with {cards}"),
    ("discard", False): N_("discard {cards}"),
    ("give", False): N_("give {cards}"),
    ("redeal", False): N_("ask for a redeal"),
    ("play", False): N_("play {cards}"),
}
# By whether it is the moon, and whether it names trump.
_BIDS = {
    (False, False): N_("bid {count}"),
    (False, True): N_("bid {count} in {suit}"),
    (True, False): N_("bid the moon"),
    (True, True): N_("bid the moon in {suit}"),
}


def action_text(action: str) -> Phrase:
    parsed = parse_action(action)
    params = {"suit": parsed.suit} if parsed.suit else {"cards": list(parsed.cards)}
    if parsed.bid:
        count = {} if parsed.bid == MOON else {"count": parsed.bid}
        return Phrase(_BIDS[not count, bool(parsed.suit)], **count, **params)
    return Phrase(_ACTIONS[parsed.verb, parsed.alone], **params)


def render(phrase: Mapping[str, Any], gettext: Callable[[str], str] = str) -> str:
    """Plain text. `gettext` gives a template in the reader's language, with its braces still in it."""
    return words.render(
        phrase, gettext, lambda name: gettext(_NAMES[name]) if name in _NAMES else label(name)
    )
