"""A reason is a phrase with a `kind`, by which two actions' reasons are compared."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from euchre_web.coach.reasons.third_person import THIRD_PERSON
from euchre_web.coach.reasons.wording import WORDING
from euchre_web.words import Phrase

_KEYS = {template: key for key, template in WORDING.items()}

Reasons: TypeAlias = Iterator[Phrase]


def worded(key: str, **params: Any) -> Phrase:
    return Phrase(WORDING[key], **params)


def because(kind: str, **params: Any) -> Phrase:
    return of_kind(kind, worded(kind, **params))


def of_kind(kind: str, phrase: Phrase) -> Phrase:
    phrase["kind"] = kind
    return phrase


def sentences(first: Phrase, second: Phrase | None) -> Phrase:
    return worded("held_and", first=first, second=second) if second else first


def in_third_person(reason: Phrase) -> Any:
    """For a move that was not the reader's."""
    return by_template(by_key(reason), WORDING | THIRD_PERSON)


def by_key(words: Any) -> Any:
    """A reason with each of WORDING's templates, the nested ones too, replaced by its key."""
    if not isinstance(words, dict):
        return words
    swapped = {name: by_key(value) for name, value in words.items()}
    if swapped.get("template") in _KEYS:
        swapped["key"] = _KEYS[swapped.pop("template")]
    return swapped


def by_template(words: Any, wording: Mapping[str, str] = WORDING) -> Any:
    """Undoes `by_key`. A reason that was stored with its templates stays as it is."""
    if not isinstance(words, dict):
        return words
    swapped = {name: by_template(value, wording) for name, value in words.items() if name != "key"}
    return swapped | {"template": wording[words["key"]]} if "key" in words else swapped
