"""Every change that a table's log can hold, and what it does. Stored logs must replay for ever."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import orjson

from euchre_web.engine import Deal, Game
from euchre_web.engine.seats import team_of
from euchre_web.tables.table import News, Person, Table

Change: TypeAlias = Mapping[str, Any]
NEWS_KEPT = 50


def apply_change(table: Table, change: Change) -> Table:
    return _KINDS[change["do"]](table, change)


def changes_in(rows: Iterable[str]) -> Iterator[Change]:
    for row in rows:
        yield from orjson.loads(row)


def without_words_of(player_id: str, row: str) -> str:
    """A row of the log, less the player's name and chat."""
    changes = orjson.loads(row)
    for change in changes:
        if change.get("player") == player_id:
            change.update(dict.fromkeys(change.keys() & {"name", "text"}))
    return orjson.dumps(changes).decode()


def _seated(table: Table, seat: int, person: Person | None) -> Table:
    seats = (*table.seats[:seat], person, *table.seats[seat + 1 :])
    offer = None if table.seat_offer and table.seat_offer[1] == seat else table.seat_offer
    if person and table.status == "playing":
        table = table._replace(game_seats={**table.game_seats, person.id: seat})
    return table._replace(seats=seats, seat_offer=offer)


def _announced(table: Table, kind: str, seat: int, text: str | None = None) -> Table:
    news = News(table.news_count + 1, kind, seat, table.person_at(seat), text)
    return table._replace(news=(*table.news[1 - NEWS_KEPT :], news), news_count=news.number)


def _open(table: Table, change: Change) -> Table:
    host = Person(change["player"], change["name"])
    return _seated(table, change["seat"], host)._replace(host=host.id, practice=change["practice"])


def _options(table: Table, change: Change) -> Table:
    before, table = table.options, table._replace(options=table.options.updated(change["values"]))
    for name in ("tracker", "chat", "hints"):
        if (on := getattr(table.options, name)) != getattr(before, name) and table.host:
            table = _announced(table, f"{name}_{'on' if on else 'off'}", table.seat_of(table.host))
    return table


def _invite(table: Table, change: Change) -> Table:
    return table._replace(invite_code=change["code"], seat_offer=None, barred=frozenset())


def _join(table: Table, change: Change) -> Table:
    table = _seated(table, change["seat"], Person(change["player"], change["name"]))
    return _announced(table, "joined", change["seat"])


def _offer_seat(table: Table, change: Change) -> Table:
    return table._replace(seat_offer=(change["code"], change["seat"]))


def _hand_over(table: Table, change: Change) -> Table:
    seat, new = change["seat"], Person(change["player"], change["name"])
    wins = {**table.wins, new.id: table.wins.get(table.person_at(seat).id, 0)}
    return _announced(_seated(table, seat, new)._replace(wins=wins), "handed_back", seat)


def _leave(table: Table, change: Change) -> Table:
    player, removed = change["player"], change["removed"]
    seat = table.seat_of(player)
    table = _seated(_announced(table, "removed" if removed else "left", seat), seat, None)
    host = None if table.host == player else table.host
    return table._replace(host=host, barred=table.barred | {player} if removed else table.barred)


def _forget(table: Table, change: Change) -> Table:
    player = change["player"]
    return table._replace(
        news=tuple(news for news in table.news if news.person.id != player),
        game_seats={other: seat for other, seat in table.game_seats.items() if other != player},
    )


def _rename(table: Table, change: Change) -> Table:
    seat = table.seat_of(change["player"])
    return _seated(table, seat, table.person_at(seat)._replace(name=change["name"]))


def _host(table: Table, change: Change) -> Table:
    return _announced(table._replace(host=change["player"]), "host", table.seat_of(change["player"]))


def _arrange(table: Table, change: Change) -> Table:
    return table._replace(seats=tuple(table.seats[seat] for seat in change["from"]), seat_offer=None)


def _cover(table: Table, change: Change) -> Table:
    seat, covered = change["seat"], change["covered"]
    seats = list(table.seats)
    seats[seat] = table.person_at(seat)._replace(covered=covered)
    return _announced(table._replace(seats=tuple(seats)), "covered" if covered else "back", seat)


def _say(table: Table, change: Change) -> Table:
    return _announced(table, change["do"], table.seat_of(change["player"]), change["text"])


def _start(table: Table, change: Change) -> Table:
    return table._replace(
        game=Game.new(table.options.rules, tuple(change["score"])),
        game_id=change["game"],
        secret=bytes.fromhex(change["secret"]),
        game_seats=table.people,
    )


def _deal(table: Table, change: Change) -> Table:
    assert table.game
    game = table.game.deal(Deal(change["dealer"], change["up_card"], change["cards"]))
    return table._replace(game=game, version=table.version + 1)


def _move(table: Table, change: Change) -> Table:
    assert table.game
    game = table.game.act(change["action"])
    if game.turn is None and game.winner is not None:
        winners = (player for player, seat in table.people.items() if team_of(seat) == game.winner)
        table = table._replace(wins={**table.wins, **{id_: table.wins.get(id_, 0) + 1 for id_ in winners}})
    return table._replace(game=game, version=table.version + 1, hinted=False)


def _hint(table: Table, _: Change) -> Table:
    return table._replace(hinted=True)


_KINDS: dict[str, Callable[[Table, Change], Table]] = {
    "open": _open,
    "options": _options,
    "invite": _invite,
    "join": _join,
    "offer_seat": _offer_seat,
    "hand_over": _hand_over,
    "leave": _leave,
    "forget": _forget,
    "rename": _rename,
    "host": _host,
    "arrange": _arrange,
    "cover": _cover,
    "chat": _say,
    "phrase": _say,
    "start": _start,
    "deal": _deal,
    "move": _move,
    "hint": _hint,
}
