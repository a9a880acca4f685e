"""Reads any of the formats, telling them apart by content."""

from typing import Any, Literal

from euchre_web.records.document import NOT_A_GAME, OUR_EXPORT, parse_document
from euchre_web.records.egn.match import from_match
from euchre_web.records.egn.reader import from_egn
from euchre_web.records.errors import RecordError
from euchre_web.records.native import from_json
from euchre_web.records.record import Record
from euchre_web.records.shape import bare_key
from euchre_web.words import N_


def read_records(data: bytes) -> list[Record]:
    """Any bytes give one or more possible games, whose proofs hold, or raise `RecordError`."""
    document = parse_document(data)
    kind = format_of(document)
    if kind == "match":
        return from_match(document)
    return [from_egn(document) if kind == "egn" else from_json(document)]


def read_record(data: bytes) -> Record:
    """For a file of one game."""
    first, *others = read_records(data)
    if others:
        raise RecordError(N_("the file is a match of {count} games; choose one"), count=1 + len(others))
    return first


def format_of(document: dict[str, Any]) -> Literal["json", "egn", "match"]:
    keys = set(map(bare_key, document))
    if "hands" in keys:
        return "json"
    if "deals" in keys:
        return "egn"
    if "export" in keys:
        raise RecordError(OUR_EXPORT)
    if "filetype" in keys:
        return "match" if "games" in keys else "egn"
    if "format" in keys:
        return "json"
    error = RecordError(NOT_A_GAME)
    raise error.tersely("not a game: our record has 'format' and 'hands'; EGN has 'fileType' and 'deals'")
