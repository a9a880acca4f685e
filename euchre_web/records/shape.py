"""Checking a file's structure, with errors that say where."""

from functools import cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from euchre_web.records.errors import RecordError
from euchre_web.records.notation import quoted, squeeze

MAX_HANDS = 500

_PROBLEMS = {
    "missing": "is missing",
    "model_type": "must be an object",
    "dict_type": "must be an object",
    "tuple_type": "must be a list",
    "string_type": "must be text",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "must be a whole number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "must be true or false"),
}


def _typed_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    return squeeze(value) if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_typed_number)]


def typed_rules(rules: dict[str, Any]) -> dict[str, Any]:
    """The engine takes rules strictly, so `"10"`, `10.0` and `"True"` are put right first."""

    def exact(value: Any) -> Any:
        word = squeeze(str(value)).removesuffix(".0") if isinstance(value, str | float) else ""
        return int(word) if word.isdecimal() else {"true": True, "false": False}.get(word, value)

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
                raise ValueError(f"gives {quoted(key)} twice")
        return spelt

    @classmethod
    def read(cls, document: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            first = error.errors()[0]
            problem = _PROBLEMS.get(first["type"]) or _in_plain_words(first["msg"])
            raise RecordError(f"{_where(first['loc'])} {problem}") from None


@cache
def _keys_of(shape: type[Shape]) -> dict[str, str]:
    return {bare_key(name): field.alias or name for name, field in shape.model_fields.items()}


def _in_plain_words(message: str) -> str:
    if message.startswith("Value error, "):
        return message.removeprefix("Value error, ")
    _, should, rest = message.partition(" should ")
    return f"must {rest.partition(' after validation')[0]}" if should else f"is wrong: {message}"


def _where(location: tuple[int | str, ...]) -> str:
    match location:
        case ("hands" | "deals", int(index), *inside):
            return f"hand {index + 1}: {_where(tuple(inside))}" if inside else f"hand {index + 1}"
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in location)
    return repr(path.removeprefix(".")) if path else "the file"
