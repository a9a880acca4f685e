"""A reason is a text with a name, by which two actions' reasons are compared."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from euchre_web.coach.reasons.wording import WORDING
from euchre_web.coach.text import Text, text

_KEYS = {template: key for key, template in WORDING.items()}


class Reason(Text):
    kind: str


Reasons: TypeAlias = Iterator[Reason]


def worded(key: str, **params: Any) -> Text:
    return text(WORDING[key], **params)


def because(kind: str, **params: Any) -> Reason:
    return {"kind": kind, **worded(kind, **params)}


def by_key(words: Any) -> Any:
    """A reason with each template, the nested ones too, replaced by its key."""
    if not isinstance(words, dict):
        return words
    swapped = {name: by_key(value) for name, value in words.items() if name != "template"}
    return swapped | {"key": _KEYS[words["template"]]} if "template" in words else swapped


def by_template(words: Any) -> Any:
    """Undoes `by_key`. A reason that was stored with its templates stays as it is."""
    if not isinstance(words, dict):
        return words
    swapped = {name: by_template(value) for name, value in words.items() if name != "key"}
    return swapped | {"template": WORDING[words["key"]]} if "key" in words else swapped
