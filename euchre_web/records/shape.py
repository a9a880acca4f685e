"""Checking a file's structure, with errors that say where."""

from functools import cache
from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from euchre_web.records.errors import RecordError, at, in_entry, in_game, in_hand
from euchre_web.records.notation import is_blank, quoted, squeeze
from euchre_web.words import N_, Phrase

MAX_HANDS = 500
# Much larger numbers can be chosen to collide as a dictionary's keys.
_LARGEST = 10**9

# By pydantic's names for them.
_PROBLEMS = {
    "missing": N_("is missing"),
    **dict.fromkeys(("model_type", "dict_type"), N_("must be an object")),
    "tuple_type": N_("must be a list"),
    "string_type": N_("must be text"),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float", "finite_number"), N_("must be a whole number")
    ),
    **dict.fromkeys(("bool_type", "bool_parsing"), N_("must be true or false")),
    "too_short": N_("must have at least {min_length} items"),
    "too_long": N_("must have at most {max_length} items"),
    "string_too_long": N_("must have at most {max_length} characters"),
    "greater_than_equal": N_("must be greater than or equal to {ge}"),
    "less_than_equal": N_("must be less than or equal to {le}"),
    "literal_error": N_("must be {expected}"),
}


def _typed_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise RecordError(_PROBLEMS["int_type"])
    return squeeze(value) if isinstance(value, str) else value


_Key = TypeVar("_Key")
_Item = TypeVar("_Item")
Whole = Annotated[int, Field(ge=-_LARGEST, le=_LARGEST), BeforeValidator(_typed_number)]
# Every list and mapping is one of these. Else pydantic builds an error for each wrong item.
Many: TypeAlias = Annotated[tuple[_Item, ...], Field(fail_fast=True)]
Keyed: TypeAlias = Annotated[dict[_Key, _Item], Field(fail_fast=True)]


def or_empty(cards: Any) -> Any:
    """A whole pile may be as blank as one card."""
    return () if is_blank(cards) else cards


def typed_rules(rules: dict[str, Any]) -> dict[str, Any]:
    """The engine takes rules strictly, so `"10"`, `10.0` and `"True"` are put right first."""

    def exact(value: Any) -> Any:
        word = squeeze(str(value)).removesuffix(".0") if isinstance(value, str | float) else ""
        return int(word) if word.isdecimal() else {"true": True, "false": False}.get(word, word or value)

    return {squeeze(key): exact(value) for key, value in rules.items() if value is not None}


def bare_key(key: str) -> str:
    """`upCard`, `up_card` and ` Up Card` are one key."""
    return squeeze(key).replace("_", "").replace("-", "")


class Shape(BaseModel):
    """Keys are read generously, unknown ones are ignored, and `null` is the same as absent."""

    model_config = ConfigDict(frozen=True, validate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        keys = _keys_of(cls)
        spelt: dict[str, Any] = {}
        for key, value in values.items():
            if value is not None and spelt.setdefault(keys.get(bare_key(key)) or key, value) is not value:
                raise RecordError(N_("gives {key} twice"), key=quoted(key))
        return spelt

    @classmethod
    def read(cls, document: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            first = error.errors()[0]
        facts = first.get("ctx", {})
        if isinstance(ours := facts.get("error"), RecordError):
            problem = ours.phrase
        else:
            problem = Phrase(_PROBLEMS.get(first["type"], N_("cannot be read")), **facts)
        raise _refusal(first["loc"], problem)


@cache
def _keys_of(shape: type[Shape]) -> dict[str, str]:
    return {bare_key(name): field.alias or name for name, field in shape.model_fields.items()}


def _refusal(location: tuple[int | str, ...], problem: Phrase) -> RecordError:
    match location:
        case ("hands" | "deals" | "games" as parts, int(index), *inside):
            part = (in_game if parts == "games" else in_hand)(index + 1)
            if inside:
                return at(part, _refusal(tuple(inside), problem))
        case ():
            part = Phrase(N_("the JSON object"))
        case _:
            path = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in location)
            part = in_entry(path.removeprefix("."))
    return RecordError(N_("{part} {problem}"), part=part, problem=problem)
