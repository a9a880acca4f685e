"""Every change that a table's log can hold, and what it does. Stored logs must replay for ever."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import orjson

from euchre_web.engine import Deal, Game
from euchre_web.tables.formats import FORMATS
from euchre_web.tables.table import Claim, News, Offer, Outcome, Person, Table
from euchre_web.typed import visible_part

Change: TypeAlias = Mapping[str, Any]
NEWS_KEPT = 50
RECEIPTS_KEPT = 32
CLAIMS_KEPT = 8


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


def _name_in(change: Change) -> str | None:
    name: str | None = change["name"]
    return name if name and visible_part(name) else None


def _seated(table: Table, seat: int, person: Person | None) -> Table:
    if earlier := table.seats[seat]:
        table = _unsought(table, earlier.id)
    if person:
        claims = tuple(claim for claim in table.claims if claim.player != person.id)
        table = table._replace(numbers={**table.numbers, person.id: person.number}, claims=claims)
    if person and table.status == "playing":
        game_seats, sitters = {**table.game_seats, person.id: seat}, {**table.sitters, seat: person}
        table = table._replace(game_seats=game_seats, sitters=sitters)
    return table._replace(seats=(*table.seats[:seat], person, *table.seats[seat + 1 :]))


def _arrived(table: Table, change: Change) -> Table:
    player = change["player"]
    # A number that went with a seat to another browser is that browser's.
    is_own = list(table.numbers.values()).count(table.numbers.get(player, 0)) == 1
    number = table.numbers[player] if is_own else max(table.numbers.values(), default=0) + 1
    return _seated(table, change["seat"], Person(player, _name_in(change), False, number, change.get("face")))


def _unsought(table: Table, owner: str) -> Table:
    return table._replace(
        offers={other: offer for other, offer in table.offers.items() if other != owner},
        claims=tuple(c._replace(refused=True) if c.owner == owner else c for c in table.claims),
    )


def _lasting_offers(table: Table) -> dict[str, Offer]:
    return {owner: offer for owner, offer in table.offers.items() if offer.lasting}


def _announced(table: Table, kind: str, seat: int, text: str | None = None) -> Table:
    news = News(table.news_count + 1, kind, seat, table.person_at(seat), text)
    return table._replace(news=(*table.news[1 - NEWS_KEPT :], news), news_count=news.number)


def _open(table: Table, change: Change) -> Table:
    format = FORMATS[change.get("format") or ("practice" if change["practice"] else "standard")]
    table = table._replace(seats=(None,) * len(table.sides))
    return _arrived(table, change)._replace(host=change["player"], format=format)


def _options(table: Table, change: Change) -> Table:
    before, table = table.options, table._replace(options=table.options.updated(change["values"]))
    for name in ("tracker", "chat", "hints"):
        if (on := getattr(table.options, name)) != getattr(before, name) and table.host:
            table = _announced(table, f"{name}_{'on' if on else 'off'}", table.seat_of(table.host))
    return table


def _invite(table: Table, change: Change) -> Table:
    offers = _lasting_offers(table)
    return table._replace(invite_code=change["code"], offers=offers, claims=(), barred=frozenset())


def _join(table: Table, change: Change) -> Table:
    return _announced(_arrived(table, change), "joined", change["seat"])


def _offer_seat(table: Table, change: Change) -> Table:
    offer = Offer(change["code"], change.get("lasting", False))
    return table._replace(offers={**_lasting_offers(table), table.person_at(change["seat"]).id: offer})


def _claim(table: Table, change: Change) -> Table:
    claim = Claim(change["id"], change["by"], table.person_at(change["seat"]).id)
    others = [other for other in table.claims if other.refused or other.player != claim.player]
    return table._replace(claims=(*others, claim)[-CLAIMS_KEPT:])


def _refuse_claim(table: Table, change: Change) -> Table:
    claims = (claim._replace(refused=True) if claim.id == change["id"] else claim for claim in table.claims)
    return table._replace(claims=tuple(claims))


def _returned(table: Table, change: Change) -> Table:
    return _unsought(table, change["by"])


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
    return _announced(table, "handed_back", seat)


def _leave(table: Table, change: Change) -> Table:
    player, removed = change["player"], change["removed"]
    seat = table.seat_of(player)
    return _seated(_announced(table, "removed" if removed else "left", seat), seat, None)._replace(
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
    seat = table.seat_of(change["player"])
    return _seated(table, seat, table.person_at(seat)._replace(name=_name_in(change)))


def _face(table: Table, change: Change) -> Table:
    seat = table.seat_of(change["player"])
    return _seated(table, seat, table.person_at(seat)._replace(face=change["face"]))


def _host(table: Table, change: Change) -> Table:
    """Unless it is `given`, the role is only lent by a host who still has a seat."""
    player, lender = change["player"], table.lender or table.host
    lent = not change.get("given") and lender != player and lender in table.people
    table = table._replace(host=player, lender=lender if lent else None)
    return _announced(table, "host", table.seat_of(player))


def _arrange(table: Table, change: Change) -> Table:
    seats = tuple(table.seats[seat] for seat in change["from"])
    return table._replace(seats=seats, offers=_lasting_offers(table))


def _receipt(table: Table, change: Change) -> Table:
    latest = (*table.receipts.get(change["by"], ())[1 - RECEIPTS_KEPT :], change["id"])
    return table._replace(receipts={**table.receipts, change["by"]: latest})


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
        sitters={seat: person for seat, person in enumerate(table.seats) if person},
        movers=(),
        hints=frozenset(),
    )


def _deal(table: Table, change: Change) -> Table:
    assert table.game
    game = table.game.deal(Deal(change["dealer"], change["up_card"], change["cards"]))
    return table._replace(game=game, version=table.version + 1)


def _move(table: Table, change: Change) -> Table:
    assert table.game
    game, mover = table.game.act(change["action"]), change["by"]
    if table.hinted:
        table = table._replace(
            hints=table.hints | {len(table.movers)} if mover else table.hints, hinted=False
        )
    table = table._replace(game=game, version=table.version + 1, movers=(*table.movers, mover))
    return _ended(table, game) if game.turn is None and not game.needs_deal else table


def _ended(table: Table, game: Game) -> Table:
    assert table.game_id
    winners = (player for player, seat in table.people.items() if table.sides[seat] == game.winner)
    sides = {player: table.sides[seat] for player, seat in table.game_seats.items()}
    return table._replace(
        wins={**table.wins, **{player: table.wins.get(player, 0) + 1 for player in winners}},
        last_game=Outcome(table.game_id, game.score, game.winner, sides) if table.format.counts else None,
    )


def _hint(table: Table, _: Change) -> Table:
    return table._replace(hinted=True)


_KINDS: dict[str, Callable[[Table, Change], Table]] = {
    "open": _open,
    "options": _options,
    "invite": _invite,
    "join": _join,
    "offer_seat": _offer_seat,
    "claim": _claim,
    "refuse_claim": _refuse_claim,
    "returned": _returned,
    "hand_over": _hand_over,
    "leave": _leave,
    "forget": _forget,
    "rename": _rename,
    "face": _face,
    "receipt": _receipt,
    "host": _host,
    "arrange": _arrange,
    "cover": _cover,
    "chat": _say,
    "phrase": _say,
    "react": _say,
    "start": _start,
    "deal": _deal,
    "move": _move,
    "hint": _hint,
}
