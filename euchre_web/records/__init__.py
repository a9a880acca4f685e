"""Games as files: our record and Euchre Game Notation."""

from euchre_web.records.document import MAX_BYTES, to_bytes
from euchre_web.records.egn_writer import to_egn
from euchre_web.records.errors import RecordError
from euchre_web.records.native import to_json
from euchre_web.records.proof import Proof
from euchre_web.records.reading import read_record
from euchre_web.records.record import Record

__all__ = ["MAX_BYTES", "Proof", "Record", "RecordError", "read_record", "to_bytes", "to_egn", "to_json"]
