"""A table as it was just before a game began, so that nothing need replay its earlier games.

The parts are written by position. `indexing` says how a migration has them all made again.
"""

from typing import Any, get_type_hints

import orjson
from pydantic import TypeAdapter

from euchre_web.tables.formats import FORMATS
from euchre_web.tables.table import Options, Table

_OF_ONE_GAME = (
    "game",
    "game_id",
    "secret",
    "game_seats",
    "sitters",
    "movers",
    "hints",
    "hinted",
    "redone",
    "stood_in",
    "script",
)
_CARRIED: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind)
    for name, kind in get_type_hints(Table).items()
    if name not in (*_OF_ONE_GAME, "options", "format")
}


def to_checkpoint(table: Table) -> str:
    fields = {name: kind.dump_python(getattr(table, name), mode="json") for name, kind in _CARRIED.items()}
    return orjson.dumps({**fields, "options": table.options.to_dict(), "format": table.format.name}).decode()


def from_checkpoint(checkpoint: str) -> Table:
    fields = orjson.loads(checkpoint)
    options, format = Options().updated(fields.pop("options")), FORMATS[fields.pop("format")]
    carried = {name: _CARRIED[name].validate_python(value) for name, value in fields.items()}
    return Table(options=options, format=format, **carried)


def checkpoint_without_words_of(player_id: str, checkpoint: str) -> str:
    table = from_checkpoint(checkpoint)
    seats = tuple(p._replace(name=None) if p and p.id == player_id else p for p in table.seats)
    news = tuple(news for news in table.news if news.person.id != player_id)
    watchers = tuple(p._replace(name=None) if p.id == player_id else p for p in table.watchers)
    return to_checkpoint(table._replace(seats=seats, watchers=watchers, news=news))
