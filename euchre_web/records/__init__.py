"""Games as files: our record and Euchre Game Notation."""

from euchre_web.records.errors import RecordError

__all__ = ["RecordError"]
