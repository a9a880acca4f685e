"""A file's bytes to JSON values and back, within limits."""

import io
import json
import pickle
import re
from functools import lru_cache
from typing import Any

import filetype
import rapidjson

from euchre_web.records.errors import RecordError
from euchre_web.records.notation import NARROW, NOT_TEXT, decode, encoding_of, quoted
from euchre_web.words import N_

MAX_BYTES = 2 * 2**20
MAX_MATCH_BYTES = 96 * 2**20
MAX_DEPTH = 32
# A hand is about 60 values. Checking one costs far more than parsing it, so this bounds a game's work.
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
    loose = 0  # About how many values are held unpacked

    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in pairs:
            if key in values and values[key] != value:
                raise RecordError(N_("the key {key} is given twice, with different values"), key=quoted(key))
            values[key] = value
        self.loose += 1
        if isinstance(game := values.get("gameData"), dict):
            self.loose -= _checked_size(game)
            values["gameData"] = pickle.dumps(game)
        return values


class _LongMatch(io.TextIOWrapper):
    """Feeds the parser a part at a time, and stops it before it has built too much."""

    def __init__(self, data: bytes, decoder: _Decoder) -> None:
        super().__init__(io.BytesIO(data), encoding_of(data))
        self._decoder = decoder

    def read(self, size: int | None = -1) -> str:
        part = super().read(size)
        # A bracket after a quotation mark is in a comment.
        self._decoder.loose += part.count(",") + part.count("[") - part.count('"[')
        if self._decoder.loose > 3 * MAX_VALUES:
            raise _too_many()
        return part


def parse_document(data: bytes) -> dict[str, Any]:
    try:
        return _parsed(data)
    except RecordError:
        # Asked only of what cannot be read, so that no game is ever taken for something else.
        if advice := _advice_for(data):
            raise advice from None
        raise


def parse_request(text: str) -> dict[str, Any]:
    """JSON that was sent or typed, so that no refusal may speak of a file."""
    try:
        return _parsed(text.encode())
    except RecordError as error:
        if "file" in error.phrase["template"]:
            raise RecordError(N_("the request must hold one JSON object")) from None
        raise


def unpacked(game: Any) -> Any:
    """A match's `gameData`. Each is packed as soon as it is parsed, and takes a tenth of the memory."""
    return pickle.loads(game) if isinstance(game, bytes) else game


def _start_of(data: bytes) -> str:
    return data[:4096].decode(encoding_of(data), "replace")


def _advice_for(data: bytes) -> RecordError | None:
    start = _start_of(data)
    if "".join(start.split()).startswith('{"export"'):  # One that is over a limit.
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
    decoder = _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    limit = MAX_MATCH_BYTES if "match notation" in _start_of(data).lower() else MAX_BYTES
    if len(data) > limit:
        raise RecordError(N_("the file is over the limit of {size} MB"), size=limit // 2**20)
    text = _typed_text(data) if len(data) <= MAX_BYTES else ""
    try:
        document = decoder(text or _LongMatch(data, decoder))
    except RecursionError:
        raise _too_deep() from None
    except RecordError:
        raise
    except UnicodeDecodeError:
        raise RecordError(NOT_TEXT) from None
    except ValueError as error:
        raise _not_json(text.encode() or data, error) from None
    if not isinstance(document, dict):
        raise RecordError(N_("the file must hold one JSON object"))
    _checked_size(document)
    return document


def _typed_text(data: bytes) -> str:
    text = _TYPED.sub(_as_json, decode(data)).rstrip("\x1a")
    if not text.strip():
        raise RecordError(N_("the file is empty"))
    if "\0" in text:  # The parser would take it for the end.
        raise RecordError(NOT_A_GAME)
    return text


def _as_json(match: re.Match[str]) -> str:
    """What RapidJSON does not read: full-width punctuation, code fences, and raw line ends in a string.

    `json-repair` and JSON5 do not read the first, and the former completes a file that is cut short.
    """
    string, remark, wide = match.groups()
    if string:
        return string if string.isprintable() else string.translate(_CONTROLS)
    return wide.translate(NARROW) if wide else remark or ""


def _not_json(text: bytes, error: ValueError) -> RecordError:
    found = re.match(r"Parse error at offset (\d+)", str(error))
    if not found or not text[:4096].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        return RecordError(NOT_A_GAME)
    before = text[: int(found[1])]
    line, column = before.count(b"\n") + 1, len(before.rpartition(b"\n")[2].decode(errors="ignore")) + 1
    template = N_("the file is damaged or cut short at line {line}, column {column}")
    return RecordError(template, line=line, column=column)


def _checked_size(document: dict[str, Any]) -> int:
    """How many values it has."""
    level: list[Any] = [document]
    values = 0
    for _ in range(MAX_DEPTH):
        values += sum(map(len, level))
        if values > MAX_VALUES:
            raise _too_many()
        inside = (item for each in level for item in (each.values() if isinstance(each, dict) else each))
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return values
    raise _too_deep()


def _too_many() -> RecordError:
    return RecordError(N_("the file has over {count} entries"), count=f"{MAX_VALUES:,}")


def _too_deep() -> RecordError:
    return RecordError(N_("the file is nested more than {depth} deep"), depth=MAX_DEPTH)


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
