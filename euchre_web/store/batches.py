"""Many tables' work in one transaction, since a transaction costs far more than a row."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import orjson
from sqlalchemy import Connection, CursorResult, Table, text

Item = TypeVar("Item")
Answer = TypeVar("Answer")
# In seconds. A busy server lets items gather between batches; a table that is alone never waits.
PAUSE_AN_ITEM = 0.001
LONGEST_PAUSE = 0.01


class Batcher(Generic[Item, Answer]):
    """Runs one batch at a time, of whatever came during the last. `run` answers the items in their order."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Sequence[Answer]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Answer]:
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return future

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                answers = await self._run([item for item, _ in batch])
            except Exception as error:
                for _, future in batch:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for (_, future), answer in zip(batch, answers, strict=True):
                    if not future.cancelled():
                        future.set_result(answer)
            if len(batch) > 1:
                await asyncio.sleep(min(len(batch) * PAUSE_AN_ITEM, LONGEST_PAUSE))
        self._flushing = None


class BatchInsert:
    """The rows go as one JSON parameter. So the statement is compiled once, and its thread does not queue
    for the interpreter after every row. A column that a row lacks is null."""

    def __init__(
        self, table: Table, on_conflict: str = "DO NOTHING", postgres_returning: str = "", key: str = ""
    ) -> None:
        named = ", ".join(table.columns.keys())
        start = f"INSERT INTO {table.name} ({named}) SELECT"
        end = f"WHERE true ON CONFLICT ({key or ', '.join(table.primary_key.columns.keys())}) {on_conflict}"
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
