"""The `state` message of docs/protocol.md. Every card in it comes from the seat's view."""

from collections.abc import Collection
from typing import Any

import orjson

from euchre_web.engine import Game
from euchre_web.engine.position import common_part, last_trick, own_part
from euchre_web.engine.shuffle import commitment
from euchre_web.engine.state import Hand
from euchre_web.engine.view import NOBODY, view_of
from euchre_web.tables.bot_players import level_at
from euchre_web.tables.table import Person, Table
from euchre_web.typed import look_of


class StateMessages:
    """Writes one table's messages, keeping the parts that stay the same from move to move."""

    def __init__(self) -> None:
        self._key: tuple[object, ...] | None = None
        self._slow_fields: list[str] = []

    def for_seats(
        self,
        table: Table,
        seats: Collection[int],
        present: frozenset[str],
        coverable: frozenset[int],
        news_after: int,
    ) -> dict[int, str]:
        game, status = table.game, table.status
        shared: dict[str, Any] = {
            "type": "state",
            "version": table.version,
            "status": status,
            "score": game.score if game else (0, 0),
            "winner": game.winner if game else None,
            "news": _news(table, news_after) if table.news_count > news_after else (),
        }
        # Most of a message is the same for every seat, so it is written once.
        start, slow = _fields(shared), self._slow(table, status, present, coverable)
        if game is None:
            return {seat: f'{{{start},{slow[seat]},"hand":null}}' for seat in seats}
        common = _fields(common_part(view_of(game.hand, game.score, NOBODY), len(game.hands)))
        return {
            seat: f'{{{start},{slow[seat]},"hand":{{{common},{_fields(_own_hand(table, game, seat))}}}}}'
            for seat in seats
        }

    def _slow(
        self, table: Table, status: str, present: frozenset[str], coverable: frozenset[int]
    ) -> list[str]:
        """By seat."""
        hands = table.game.hands if table.game else ()
        progress = (table.game_id, len(hands), bool(hands) and hands[-1].turn is None)
        ways_in = (table.invite_code, table.offers, table.claims)
        key = (progress, table.seats, table.host, table.options, ways_in, present, coverable)
        if key != self._key:
            parts = {
                "table": _table(table, status, present, coverable),
                "results": [_result(hand) for hand in hands if hand.turn is None],
                "previous": _previous(hands[-2], len(hands) - 1) if len(hands) > 1 else None,
            }
            self._key, shared = key, _fields(parts)
            self._slow_fields = [
                f"{shared},{_fields({'seat': seat, 'last_game': _last_game(table, person)})}"
                for seat, person in enumerate(table.seats)
            ]
        return self._slow_fields


def _fields(values: dict[str, Any]) -> str:
    """A JSON object without its braces."""
    return orjson.dumps(values)[1:-1].decode()


def _own_hand(table: Table, game: Game, seat: int) -> dict[str, Any]:
    view, person = view_of(game.hand, game.score, seat), table.seats[seat]
    part = own_part(view._replace(legal=()) if person and person.covered else view)
    return part if table.options.tracker else part | {"tracker": None}


def _result(hand: Hand) -> dict[str, Any]:
    assert hand.result
    return {"maker": hand.maker, "trump": hand.trump, "alone": hand.alone, **hand.result._asdict()}


def _previous(hand: Hand, number: int) -> dict[str, Any]:
    return {"number": number, **_result(hand), "last_trick": last_trick(view_of(hand, (0, 0), NOBODY))}


def _last_game(table: Table, person: Person | None) -> dict[str, Any] | None:
    if (last := table.last_game) is None or person is None:
        return None
    return {"id": last.id, "score": last.score, "winner": last.winner, "side": last.sides.get(person.id)}


def _table(table: Table, status: str, present: frozenset[str], coverable: frozenset[int]) -> dict[str, Any]:
    looks = [look_of(person.name) for person in table.seats if person and person.name]
    format = table.format
    seats = [
        {
            "name": person.name,
            "number": person.number,
            "namesake": looks.count(look_of(person.name or "")) > 1,
            "face": person.face,
            "offered": person.id in table.offers,
            "away": person.id not in present,
            "covered": person.covered,
            "coverable": seat in coverable,
            "wins": table.wins.get(person.id, 0),
        }
        if person
        else {"bot": level_at(table, seat)}
        for seat, person in enumerate(table.seats)
    ]
    return {
        "id": table.id,
        "game_id": table.game_id,
        "seats": seats,
        "host": table.people.get(table.host or ""),
        "options": table.options.to_dict(),
        "rules": table.rules.to_dict(),
        "target": table.rules.target,
        "sides": table.sides,
        "hints_allowed": table.hints_allowed,
        "format": format.name,
        "practice": not format.counts,
        "can": {"invite": format.invitations, "rematch": format.rematches, "review": format.counts},
        "claims": [{"id": c.id, "seat": table.seat_of(c.owner)} for c in table.claims if not c.refused],
        "invite_code": table.invite_code,
        "commitment": commitment(table.secret) if table.secret else None,
        "secret": table.secret.hex()
        if table.secret and status == "finished" and format.shows_secret
        else None,
    }


def _news(table: Table, after: int) -> list[dict[str, Any]]:
    return [
        {
            "number": news.number,
            "kind": news.kind,
            "seat": news.seat,
            "name": news.person.name,
            "person": news.person.number,
            "text": news.text,
        }
        for news in table.news
        if news.number > after
    ]
