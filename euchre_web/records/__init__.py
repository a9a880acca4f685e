"""Games as files: our record, Euchre Game Notation and its match files."""

from euchre_web.records.document import MAX_BYTES, to_bytes
from euchre_web.records.egn.writer import to_egn
from euchre_web.records.errors import RecordError
from euchre_web.records.native import to_json
from euchre_web.records.proof import Proof
from euchre_web.records.reading import read_record, read_records
from euchre_web.records.record import Record

__all__ = [
    "MAX_BYTES",
    "Proof",
    "Record",
    "RecordError",
    "read_record",
    "read_records",
    "to_bytes",
    "to_egn",
    "to_json",
]
