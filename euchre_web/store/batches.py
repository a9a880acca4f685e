"""Inserts for the path that every move takes."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, CursorResult, Table, text


class BatchInsert:
    """The rows go as one JSON parameter. So the statement is compiled once, and its thread does not queue
    for the interpreter after every row. A column that a row lacks is null."""

    def __init__(self, table: Table, on_conflict: str = "DO NOTHING", postgres_returning: str = "") -> None:
        named = ", ".join(table.columns.keys())
        start = f"INSERT INTO {table.name} ({named}) SELECT"
        end = f"WHERE true ON CONFLICT ({', '.join(table.primary_key.columns.keys())}) {on_conflict}"
        extracted = ", ".join(f"json_extract(value, '$.{column.name}')" for column in table.columns)
        records = f"json_populate_recordset(CAST(NULL AS {table.name}), CAST(:rows AS json))"
        returning = postgres_returning and f"RETURNING {postgres_returning}"
        self._statements = {
            "postgresql": text(f"{start} {named} FROM {records} {end} {returning}"),
            "sqlite": text(f"{start} {extracted} FROM json_each(:rows) {end}"),
        }

    def run(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> CursorResult[Any]:
        statement = self._statements[connection.dialect.name]
        return connection.execute(statement, {"rows": orjson.dumps(rows).decode()})
