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
from euchre_web.tables.table import Table


class StateMessages:
    """Writes one table's messages, keeping the parts that stay the same from move to move."""

    def __init__(self) -> None:
        self._key: tuple[object, ...] | None = None
        self._slow_fields = ""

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
        start = f"{_fields(shared)},{self._slow(table, status, present, coverable)}"
        if game is None:
            return {seat: f'{{{start},"seat":{seat},"hand":null}}' for seat in seats}
        public = _fields(common_part(view_of(game.hand, game.score, NOBODY), len(game.hands)))
        return {
            seat: f'{{{start},"seat":{seat},"hand":{{{public},{_fields(_own_hand(table, game, seat))}}}}}'
            for seat in seats
        }

    def _slow(self, table: Table, status: str, present: frozenset[str], coverable: frozenset[int]) -> str:
        hands = table.game.hands if table.game else ()
        progress = (table.game_id, len(hands), bool(hands) and hands[-1].turn is None)
        key = (progress, table.seats, table.host, table.options, table.invite_code, present, coverable)
        if key != self._key:
            parts = {
                "table": _table(table, status, present, coverable),
                "results": [_result(hand) for hand in hands if hand.turn is None],
                "previous": _previous(hands[-2], len(hands) - 1) if len(hands) > 1 else None,
            }
            self._key, self._slow_fields = key, _fields(parts)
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


def _table(table: Table, status: str, present: frozenset[str], coverable: frozenset[int]) -> dict[str, Any]:
    seats = [
        {
            "name": person.name,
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
        "target": table.game.rules.target if table.game else table.options.rules.target,
        "hints_allowed": table.hints_allowed,
        "practice": table.practice,
        "invite_code": table.invite_code,
        "commitment": commitment(table.secret) if table.secret else None,
        "secret": table.secret.hex() if table.secret and status == "finished" else None,
    }


def _news(table: Table, after: int) -> list[dict[str, Any]]:
    return [
        {
            "number": news.number,
            "kind": news.kind,
            "seat": news.seat,
            "name": news.person.name,
            "text": news.text,
        }
        for news in table.news
        if news.number > after
    ]
