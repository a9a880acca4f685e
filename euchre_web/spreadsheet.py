"""Tables for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from euchre_web.user_text import visible_part


def to_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """With a byte order mark, without which Excel misreads any name that is not ASCII."""
    writer = csv.DictWriter(text := io.StringIO(), columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({column: _as_text(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """What a person typed is never run as a formula."""
    is_formula = isinstance(cell, str) and unicodedata.normalize("NFKC", visible_part(cell))[:1] in tuple(
        "=+-@"
    )
    return f"'{cell}" if is_formula else cell
