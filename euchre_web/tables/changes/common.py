"""What every kind of change shares."""

from collections.abc import Callable
from typing import TypeAlias

from euchre_web.store.log import Change
from euchre_web.tables.table import News, Table

Kinds: TypeAlias = dict[str, Callable[[Table, Change], Table]]
NEWS_KEPT = 50


def announced(table: Table, kind: str, player: str, text: str | None = None) -> Table:
    news = News(table.news_count + 1, kind, table.people.get(player), table.require_member(player), text)
    return table._replace(news=(*table.news[1 - NEWS_KEPT :], news), news_count=news.number)
