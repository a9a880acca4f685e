"""Reads an uploaded file. It runs in a worker process, so it imports little."""

from base64 import urlsafe_b64decode
from typing import Any
from urllib.parse import parse_qs

from euchre_web.records import Record, RecordError
from euchre_web.records.reading import read_chosen


def read_upload(
    data: bytes, index: int, most_hands: int, *, is_form: bool
) -> tuple[Record, list[dict[str, Any]]]:
    """One game of the file, and what tells all of them apart."""
    record, games = read_chosen(_field_of(data) if is_form else data, index)
    hands = len(record.game.hands)
    if not hands:
        raise RecordError("This file has no hands.")
    if hands > most_hands:
        raise RecordError(
            "This file has {hands} hands, and this site opens at most {most}.", hands=hands, most=most_hands
        )
    return record, games


def _field_of(form: bytes) -> bytes:
    try:
        return urlsafe_b64decode(parse_qs(form)[b"file"][0] + b"==")
    except (KeyError, ValueError):
        raise RecordError("The form does not hold a file.") from None
