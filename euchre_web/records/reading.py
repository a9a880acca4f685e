"""Reads either format, telling them apart by content."""

from typing import Any

from euchre_web.records.document import parse_document
from euchre_web.records.egn_reader import from_egn
from euchre_web.records.errors import RecordError
from euchre_web.records.native import from_json
from euchre_web.records.record import Record
from euchre_web.records.shape import bare_key


def read_record(data: bytes) -> Record:
    """Any bytes give a possible game, whose proof holds if it has one, or raise `RecordError`."""
    document = parse_document(data)
    record = from_egn(document) if is_egn(document) else from_json(document)
    if record.proof:
        record.proof.check(record.game)
    return record


def is_egn(document: dict[str, Any]) -> bool:
    keys = set(map(bare_key, document))
    if not keys & {"format", "hands", "filetype", "deals"}:
        raise RecordError("not a game: our record has 'format' and 'hands'; EGN has 'fileType' and 'deals'")
    return "hands" not in keys and bool(keys & {"filetype", "deals"})
