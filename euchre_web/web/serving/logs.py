"""The server's log: a line an event on standard error, as text or as JSON."""

import logging
from datetime import UTC, datetime
from typing import Any

import orjson

from euchre_web.web.settings import Settings

QUIET_SECONDS = 10
_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def log_config(settings: Settings) -> dict[str, Any]:
    """For `dictConfig`. Libraries stay at `warning`, since below it they write paths and cookies."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"events": {"()": JsonLines if settings.log_format == "json" else TextLines}},
        "filters": {"repeats": {"()": Repeats}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "events", "filters": ["repeats"]}
        },
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"euchre_web": {"level": settings.log_level.upper()}},
    }


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        event = {
            "time": _time_of(record),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage().strip(),
            **_fields_of(record),
        }
        if record.exc_info:
            event["traceback"] = self.formatException(record.exc_info)
        return orjson.dumps(event, default=str).decode()


class TextLines(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        fields = (f"{name}={value}" for name, value in _fields_of(record).items())
        return " ".join((_time_of(record), record.levelname, record.message.strip(), *fields))


class Repeats(logging.Filter):
    """When the database is down, every table has the same complaint. One is enough, with a count."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        place = (record.pathname, record.lineno)
        written_at, skipped = self._last.get(place, (0, 0))
        if 0 <= record.created - written_at < QUIET_SECONDS:
            self._last[place] = (written_at, skipped + 1)
            return False
        self._last[place] = (record.created, 0)
        if skipped:
            record.skipped = skipped
        return True


def _time_of(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _fields_of(record: logging.LogRecord) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in _NOT_FIELDS}
