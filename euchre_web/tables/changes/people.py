"""Changes to who sits and who watches."""

from typing import Any

from euchre_web.store.log import Change
from euchre_web.tables.changes.common import Kinds, announced
from euchre_web.tables.changes.invitations import lasting_offers, unsought
from euchre_web.tables.formats import FORMATS
from euchre_web.tables.table import Person, Table
from euchre_web.user_text import visible_part


def _name_in(change: Change) -> str | None:
    name: str | None = change["name"]
    return name if name and visible_part(name) else None


def _seated(table: Table, seat: int, person: Person | None) -> Table:
    if earlier := table.seats[seat]:
        table = unsought(table, earlier.id)
    if person:
        claims = tuple(claim for claim in table.claims if claim.player != person.id)
        table = _unwatched(table, person.id)._replace(claims=claims)
        table = table._replace(numbers={**table.numbers, person.id: person.number})
    if person and table.status == "playing":
        game_seats, sitters = {**table.game_seats, person.id: seat}, {**table.sitters, seat: person}
        table = table._replace(game_seats=game_seats, sitters=sitters)
    return table._replace(seats=(*table.seats[:seat], person, *table.seats[seat + 1 :]))


def _newcomer(table: Table, change: Change) -> Person:
    player, known = change["player"], table.member(change["player"])
    # A number that went with a seat to another browser is that browser's.
    is_own = known or list(table.numbers.values()).count(table.numbers.get(player, 0)) == 1
    number = table.numbers[player] if is_own else max(table.numbers.values(), default=0) + 1
    stranger = known.stranger if known else change.get("stranger", False)
    return Person(player, _name_in(change), False, number, change.get("face"), table.news_count + 1, stranger)


def _changed(table: Table, player: str, **fields: Any) -> Table:
    person = table.require_member(player)._replace(**fields)
    if player in table.people:
        return _seated(table, table.seat_of(player), person)
    return table._replace(watchers=tuple(person if each.id == player else each for each in table.watchers))


def _unwatched(table: Table, player: str) -> Table:
    watchers = tuple(each for each in table.watchers if each.id != player)
    return table._replace(watchers=watchers, line=tuple(each for each in table.line if each != player))


def _open(table: Table, change: Change) -> Table:
    format = FORMATS[change.get("format") or ("practice" if change["practice"] else "standard")]
    table = table._replace(seats=(None,) * len(table.sides))
    table = _seated(table, change["seat"], _newcomer(table, change)._replace(since=0))
    host = None if change.get("contest") else change["player"]
    return table._replace(host=host, format=format, contest=change.get("contest"), group=change.get("group"))


def _join(table: Table, change: Change) -> Table:
    return announced(_seated(table, change["seat"], _newcomer(table, change)), "joined", change["player"])


def _hand_over(table: Table, change: Change) -> Table:
    """The same person, on another browser."""
    seat, old = change["seat"], table.person_at(change["seat"])
    new = old._replace(id=change["player"], name=_name_in(change), covered=False)
    table = _seated(table, seat, new)._replace(
        wins={**table.wins, new.id: table.wins.get(old.id, 0)},
        lender=new.id if table.lender == old.id else table.lender,
    )
    if table.status == "playing":
        table = table._replace(movers=tuple(new.id if by == old.id else by for by in table.movers))
    return announced(table, "handed_back", new.id)


def _leave(table: Table, change: Change) -> Table:
    player, removed = change["player"], change["removed"]
    seat = table.seat_of(player)
    return _seated(announced(table, "removed" if removed else "left", player), seat, None)._replace(
        host=None if table.host == player else table.host,
        lender=None if table.lender == player else table.lender,
        barred=table.barred | {player} if removed else table.barred,
    )


def _forget(table: Table, change: Change) -> Table:
    player = change["player"]
    return table._replace(
        news=tuple(news for news in table.news if news.person.id != player),
        game_seats={other: seat for other, seat in table.game_seats.items() if other != player},
        sitters={seat: p._replace(name=None) if p.id == player else p for seat, p in table.sitters.items()},
    )


def _rename(table: Table, change: Change) -> Table:
    return _changed(table, change["player"], name=_name_in(change))


def _face(table: Table, change: Change) -> Table:
    return _changed(table, change["player"], face=change["face"])


def _host(table: Table, change: Change) -> Table:
    """Unless it is `given`, the role is only lent by a host who is still here."""
    player, lender = change["player"], table.lender or table.host
    lent = not change.get("given") and lender != player and table.member(lender or "")
    table = table._replace(host=player, lender=lender if lent else None)
    return announced(table, "host", player)


def _arrange(table: Table, change: Change) -> Table:
    seats = tuple(None if seat is None else table.seats[seat] for seat in change["from"])
    return table._replace(seats=seats, offers=lasting_offers(table))


def _cover(table: Table, change: Change) -> Table:
    seat, covered = change["seat"], change["covered"]
    seats = list(table.seats)
    seats[seat] = table.person_at(seat)._replace(covered=covered)
    return announced(
        table._replace(seats=tuple(seats)), "covered" if covered else "back", table.person_at(seat).id
    )


def _watch(table: Table, change: Change) -> Table:
    person = _newcomer(table, change)
    table = table._replace(
        watchers=(*table.watchers, person), numbers={**table.numbers, person.id: person.number}
    )
    return announced(table, "watching", person.id)


def _unwatch(table: Table, change: Change) -> Table:
    player = change["player"]
    return _unwatched(table, player)._replace(
        barred=table.barred | {player} if change["removed"] else table.barred
    )


def _wait(table: Table, change: Change) -> Table:
    others = tuple(each for each in table.line if each != change["by"])
    return table._replace(line=(*others, change["by"]) if change["waiting"] else others)


def _stand(table: Table, change: Change) -> Table:
    """To make room: the player watches, from the end of the line."""
    person = table.person_at(change["seat"])._replace(covered=False)
    table = _seated(table, change["seat"], None)
    table = table._replace(watchers=(*table.watchers, person), line=(*table.line, person.id))
    return announced(table, "stood", person.id)


KINDS: Kinds = {
    "open": _open,
    "join": _join,
    "hand_over": _hand_over,
    "leave": _leave,
    "forget": _forget,
    "rename": _rename,
    "face": _face,
    "host": _host,
    "arrange": _arrange,
    "cover": _cover,
    "watch": _watch,
    "unwatch": _unwatch,
    "wait": _wait,
    "stand": _stand,
}
