"""A file's bytes to JSON values and back, within limits."""

import json
import re
from functools import lru_cache
from typing import Any

import filetype
import rapidjson

from euchre_web.records.errors import RecordError
from euchre_web.records.notation import NARROW, decode, quoted
from euchre_web.words import N_

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32
# A hand is about 60 values. Checking one costs far more than parsing it, so this bounds the work.
MAX_VALUES = 100_000

# Strings and remarks are matched only to be passed over. Their ends are optional, so each is scanned once.
_TYPED = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|(//[^\n]*)|(?:#|```)[^\n]*|([^\x00-\x7f]+)', re.DOTALL)
_CONTROLS = {code: f"\\u{code:04x}" for code in range(0x20)}
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
NOT_A_GAME = N_("the file is not a saved game; choose one that ends in .json, .egn or .emn")
OUR_EXPORT = N_(
    "this is a copy of all your data, not one game; open the game from your history, and download it there"
)
_OTHER_FILES = {
    "image/": N_("this is a picture, not a saved game; choose a file that ends in .json, .egn or .emn"),
    "application/pdf": N_("this is a PDF, not a saved game; choose a file that ends in .json, .egn or .emn"),
    "application/zip": N_("this is a zip archive; unpack it, and choose a .json, .egn or .emn file from it"),
    "": NOT_A_GAME,
}


class _Decoder(rapidjson.Decoder):
    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in pairs:
            if key in values and values[key] != value:
                raise RecordError(N_("the key {key} is given twice, with different values"), key=quoted(key))
            values[key] = value
        return values


def parse_document(data: bytes) -> dict[str, Any]:
    try:
        return _parsed(data)
    except RecordError:
        # Asked only of what cannot be read, so that no game is ever taken for something else.
        if advice := _advice_for(data):
            raise advice from None
        raise


def _advice_for(data: bytes) -> RecordError | None:
    start = data[:4096].decode(json.detect_encoding(data), "replace")
    if re.match(r'\s*\{\s*"export"', start):  # One that is over a limit.
        return RecordError(OUR_EXPORT)
    if start.lstrip().startswith("{") and not _BINARY.search(start[:8]):
        return None
    if kind := filetype.guess_mime(data):
        return RecordError(next(words for start, words in _OTHER_FILES.items() if kind.startswith(start)))
    if _BINARY.search(start):
        return RecordError(
            N_("the file is not text; binary EGN (.egnb) is not supported, so save it as .egn")
        )
    return None


def _parsed(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise RecordError(N_("the file is over the limit of {size} MB"), size=MAX_BYTES // 2**20)
    text = _TYPED.sub(_as_json, decode(data)).rstrip("\x1a")
    if not text.strip():
        raise RecordError(N_("the file is empty"))
    if "\0" in text:  # The parser would take it for the end.
        raise RecordError(NOT_A_GAME)
    try:
        document = _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)(text)
    except RecursionError:
        raise _too_deep() from None
    except RecordError:
        raise
    except ValueError as error:
        raise _not_json(text, error) from None
    if not isinstance(document, dict):
        raise RecordError(NOT_A_GAME).tersely("not a game: the file must hold one JSON object")
    _check_size(document)
    return document


def _as_json(match: re.Match[str]) -> str:
    """What no JSON library reads: full-width punctuation, code fences, and raw line ends in a string."""
    string, remark, wide = match.groups()
    if string:
        return string if string.isprintable() else string.translate(_CONTROLS)
    return wide.translate(NARROW) if wide else remark or ""


def _not_json(text: str, error: ValueError) -> RecordError:
    if not (found := re.fullmatch(r"Parse error at offset (\d+): (.*?)\.?", str(error))):
        return RecordError(NOT_A_GAME).tersely(f"not JSON: {str(error)[:100]}")
    before = text.encode()[: int(found[1])].decode(errors="ignore")
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    if text.lstrip().startswith("{"):
        refusal = RecordError(N_("the file is damaged or cut short at line {line}"), line=line)
    else:
        refusal = RecordError(NOT_A_GAME)
    return refusal.tersely(f"not JSON: line {line}, column {column}: {found[2]}")


def _check_size(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    values = 0
    for _ in range(MAX_DEPTH):
        values += sum(map(len, level))
        if values > MAX_VALUES:
            raise RecordError(N_("the file has over {count} entries"), count=f"{MAX_VALUES:,}")
        inside = (item for each in level for item in (each.values() if isinstance(each, dict) else each))
        level = [item for item in inside if isinstance(item, dict | list)]
    if level:
        raise _too_deep()


def _too_deep() -> RecordError:
    return RecordError(NOT_A_GAME).tersely(f"the file is nested more than {MAX_DEPTH} deep")


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control characters are shown as JSON escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u3000" else _escape(c) for c in text)


@lru_cache(1024)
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
