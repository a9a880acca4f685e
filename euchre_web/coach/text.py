"""Words for people, kept as an English template and its parameters until the reader's language is known."""

from collections.abc import Callable
from typing import Any, TypedDict

from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import BENNY, SUIT_NAMES, label
from euchre_web.words import N_


class Text(TypedDict):
    """A parameter is a number, another `Text`, a suit, a card or a list of cards."""

    template: str
    params: dict[str, Any]


def text(template: str, **params: Any) -> Text:
    return {"template": template, "params": params}


def sentences(first: Text, second: Text) -> Text:
    return text(N_("{first} {second}"), first=first, second=second)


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


def action_text(action: str) -> Text:
    parsed = parse_action(action)
    params = {"suit": parsed.suit} if parsed.suit else {"cards": list(parsed.cards)}
    return text(_ACTIONS[parsed.verb, parsed.alone], **params)


def render(words: Text, gettext: Callable[[str], str] = str) -> str:
    """Plain text. `gettext` gives a template in the reader's language, with its braces still in it."""

    def shown(value: Any) -> str:
        if isinstance(value, dict):
            return render(text(value["template"], **value["params"]), gettext)
        if isinstance(value, list):
            return " ".join(map(shown, value))
        if isinstance(value, str):
            return gettext(_NAMES[value]) if value in _NAMES else label(value)
        return str(value)

    return gettext(words["template"]).format_map({key: shown(v) for key, v in words["params"].items()})
