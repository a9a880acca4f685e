"""A file's bytes to JSON values and back, within limits."""

import json
import re
import unicodedata
from itertools import accumulate
from typing import Any

from euchre_web.records.errors import RecordError
from euchre_web.records.notation import decode, quoted

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32

# The closing quote is optional so that a string left open is scanned once, not once for each quote in it.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRINGS = re.compile(_STRING, re.DOTALL)
_STRING_OR_TYPED = re.compile(rf"{_STRING}|(?://|#|```)[^\n]*|[^\x00-\x7f]+", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.DOTALL)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def parse_document(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise RecordError(f"the file is over the limit of {MAX_BYTES // 2**20} MB")
    text = _STRING_OR_TYPED.sub(_tidy, _text_of(data)).rstrip("\x1a")
    text = _STRING_OR_LAST_COMMA.sub(lambda match: match[1] or " ", text)
    if not text.strip():
        raise RecordError("the file is empty")
    brackets = re.sub(r"[^\[\]{}]+", "", _STRINGS.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets)):
        raise RecordError(f"the file is nested more than {MAX_DEPTH} deep")
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number, strict=False)
    except json.JSONDecodeError as error:
        raise RecordError(f"not JSON: line {error.lineno}, column {error.colno}: {error.msg}") from None
    if not isinstance(document, dict):
        raise RecordError("not a game: the file must hold one JSON object")
    return document


def _text_of(data: bytes) -> str:
    binary = RecordError("the file is not text; binary EGN (.egnb) is not supported, so save it as .egn")
    try:
        text = decode(data)
    except RecordError:
        if _BINARY.search(data.decode("latin-1")):
            raise binary from None
        raise
    if _BINARY.search(_STRINGS.sub("", text)):
        raise binary
    return text


def _tidy(match: re.Match[str]) -> str:
    """Between the values, drops comments and code fences, and narrows what an input method typed."""
    if match[0].startswith('"'):
        return match[0]
    if match[0][0] in "/#`":
        return ""
    return "".join(c for c in unicodedata.normalize("NFKC", match[0]) if unicodedata.category(c) != "Cf")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise RecordError(f"the key {quoted(key)} is given twice, with different values")
        values[key] = value
    return values


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise RecordError(f"a number has {len(digits)} digits")
    return int(digits)


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control characters are shown as JSON escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u3000" else _escape(c) for c in text)


def _escape(character: str) -> str:
    return "\\u007f" if character == "\x7f" else json.dumps(character)[1:-1]


def json_line(value: Any) -> str:
    return printable(json.dumps(value, ensure_ascii=False))


def to_bytes(document: dict[str, Any]) -> bytes:
    """The file to save: UTF-8 JSON, with each hand of cards and each trick on one line."""
    return (_laid_out(document, "") + "\n").encode()


def _laid_out(value: Any, margin: str) -> str:
    inner = margin + "  "
    if isinstance(value, dict) and value:
        lines = [f"{inner}{json_line(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{margin}]"
    return json_line(value)
