"""Why the database cannot be used."""

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """Its text is one line that names the cause, and holds no query or password."""

    @classmethod
    def caused_by(cls, error: Exception, doing: str) -> "StorageError":
        cause = error.orig if isinstance(error, DBAPIError) else error
        first_line = str(cause).strip().partition("\n")[0]
        return cls(f"cannot {doing}: {first_line}")
