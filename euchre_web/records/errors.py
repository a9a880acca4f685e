"""Why a record is refused."""

from euchre_web.engine import EuchreError


class RecordError(EuchreError):
    """The file is not a game that can be read, or the game cannot be written as asked."""
