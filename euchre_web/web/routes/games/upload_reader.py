"""Reads an uploaded file. It runs in a worker process, so it imports little."""

from base64 import urlsafe_b64decode
from typing import Any
from urllib.parse import parse_qs

from euchre_web.records import Record, RecordError, read_records


def read_upload(
    data: bytes, index: int, most_hands: int, *, is_form: bool
) -> tuple[Record, list[dict[str, Any]]]:
    """One game of the file, and what tells all of them apart."""
    records = read_records(_field_of(data) if is_form else data)
    if index >= len(records):
        raise RecordError("This file has no game {number}.", number=index + 1)
    hands = len(records[index].game.hands)
    if not hands:
        raise RecordError("This file has no hands.")
    if hands > most_hands:
        raise RecordError(
            "This file has {hands} hands, and this site opens at most {most}.", hands=hands, most=most_hands
        )
    return records[index], [{"names": _names(record), "score": record.game.score} for record in records]


def _names(record: Record) -> list[str | None]:
    return [name.strip() or None for name in record.players or [""] * len(record.game.rules.variant.seats)]


def _field_of(form: bytes) -> bytes:
    try:
        return urlsafe_b64decode(parse_qs(form)[b"file"][0] + b"==")
    except (KeyError, ValueError):
        raise RecordError("The form does not hold a file.") from None
