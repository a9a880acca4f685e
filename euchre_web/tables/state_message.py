"""The `state` message of docs/protocol.md. Every card in it comes from the seat's view."""

from collections.abc import Callable
from typing import Any

import orjson

from euchre_web.engine.position import common_part, last_trick, own_part
from euchre_web.engine.shuffle import commitment
from euchre_web.engine.state import Hand
from euchre_web.engine.view import NOBODY, SeatView, view_of
from euchre_web.tables.bot_players import level_at
from euchre_web.tables.table import Person, Table
from euchre_web.user_text import look_of


class StateMessages:
    """Writes one table's messages, keeping the parts that stay the same from move to move."""

    def __init__(self) -> None:
        self._key: tuple[object, ...] | None = None
        self._table_field = b""
        self._progress: tuple[str | None, int, bool] | None = None
        self._results: list[dict[str, Any]] = []
        self._past_fields = b""
        self._last: tuple[Hand | None, dict[int, bytes]] = (None, {})  # each viewer's own part of that hand
        self._members: dict[str, tuple[int, bytes]] = {}  # by player: their view, and their own slow fields

    def writer(
        self,
        table: Table,
        present: frozenset[str] = frozenset(),
        coverable: frozenset[int] = frozenset(),
        news_after: int = 0,
        clock: float | None = None,
    ) -> Callable[[str], bytes | None]:
        """From a player's id to their message, or to None if they are not at the table."""
        game, status = table.game, table.status
        shared: dict[str, Any] = {
            "type": "state",
            "version": table.version,
            "status": status,
            "score": game.score if game else table.rules.variant.no_score,
            "winner": game.winner if game else None,
            "clock": clock,
            "news": _news(table, news_after) if table.news_count > news_after else (),
        }
        self._renew_table(table, status, present, coverable)
        self._renew_past(table)
        # Most of a message is the same for everyone, so it is written once.
        start = (b"{", _fields(shared), b",", self._table_field, b",", self._past_fields, b",")
        members = self._members
        hand = game.hand if game else None
        hands, common = self._carried_over(hand), b',"hand":null'
        self._last = hand, hands
        if game:
            # Any view serves for the common part, and that of a person on turn is needed anyway.
            turn = game.turn
            view = view_of(game.hand, game.score, turn if turn is not None and table.seats[turn] else NOBODY)
            common = b',"hand":{%b,' % _fields(common_part(view, len(game.hands)))
            hands[view.seat] = _own_hand(table, view)

        def message_for(player_id: str) -> bytes | None:
            if player_id not in members:
                return None
            viewer, own = members[player_id]
            if game and viewer not in hands:
                hands[viewer] = _own_hand(table, view_of(game.hand, game.score, viewer))
            return b"".join((*start, own, common, hands.get(viewer, b""), b"}"))

        return message_for

    def _carried_over(self, hand: Hand | None) -> dict[int, bytes]:
        """For those who only watch a card being played, it is one more action and one more mark."""
        before, parts = self._last
        if not (before and hand and before.played and before.deal is hand.deal):
            return {}
        if before.actions != hand.actions[:-1]:
            return {}
        card = hand.played[-1].encode()
        action, unseen, seen = (
            b',"play %b"],"legal"' % card,
            b'"%b":"elsewhere"' % card,
            b'"%b":"played"' % card,
        )
        return {
            viewer: part.replace(b'],"legal"', action).replace(unseen, seen)
            for viewer, part in parts.items()
            if viewer not in (before.turn, hand.turn)
        }

    def _renew_past(self, table: Table) -> None:
        hands = table.game.hands if table.game else ()
        progress = (table.game_id, len(hands), bool(hands) and hands[-1].turn is None)
        if progress == self._progress:
            return
        known = self._results if self._progress and self._progress[0] == table.game_id else []
        self._results = [*known, *(result_of(hand) for hand in hands[len(known) :] if hand.turn is None)]
        previous = _previous(hands[-2], len(hands) - 1) if len(hands) > 1 else None
        self._progress, self._past_fields = (
            progress,
            _fields({"results": self._results, "previous": previous}),
        )

    def _renew_table(
        self, table: Table, status: str, present: frozenset[str], coverable: frozenset[int]
    ) -> None:
        company = (table.seats, table.watchers, table.line, table.host, present, coverable)
        ways_in = (table.invite_code, table.offers, table.claims)
        key = (table.game_id, status, table.paused, company, table.options, ways_in)
        if key == self._key:
            return
        self._key, self._last, people = key, (None, {}), table.people
        self._table_field = _fields({"table": _table(table, status, present, coverable)})
        self._members = {
            each.id: (
                people.get(each.id, NOBODY),
                _fields(
                    {"seat": people.get(each.id), "me": each.number, "last_game": _last_game(table, each)}
                ),
            )
            for each in (*table.seats, *table.watchers)
            if each
        }


def _fields(values: dict[str, Any]) -> bytes:
    """A JSON object without its braces."""
    return orjson.dumps(values)[1:-1]


def _own_hand(table: Table, view: SeatView) -> bytes:
    """The end of `hand`, with its closing brace."""
    person = table.seats[view.seat] if view.legal else None
    part = own_part(view._replace(legal=()) if person and person.covered else view)
    return orjson.dumps(part if table.options.tracker else part | {"tracker": None})[1:]


def result_of(hand: Hand) -> dict[str, Any]:
    assert hand.result
    return {"maker": hand.maker, "trump": hand.trump, "alone": hand.alone, **hand.result._asdict()}


def _previous(hand: Hand, number: int) -> dict[str, Any]:
    return {"number": number, **result_of(hand), "last_trick": last_trick(view_of(hand, (0, 0), NOBODY))}


def _last_game(table: Table, person: Person) -> dict[str, Any] | None:
    if (last := table.last_game) is None:
        return None
    return {"id": last.id, "score": last.score, "winner": last.winner, "side": last.sides.get(person.id)}


def _table(table: Table, status: str, present: frozenset[str], coverable: frozenset[int]) -> dict[str, Any]:
    looks = [look_of(person.name) for person in (*table.seats, *table.watchers) if person and person.name]
    format = table.format
    waiting = {player_id: place for place, player_id in enumerate(table.line)}

    def about(person: Person) -> dict[str, Any]:
        return {
            "name": person.name,
            "number": person.number,
            "namesake": looks.count(look_of(person.name or "")) > 1,
            "face": person.face,
            "away": person.id not in present,
        }

    seats = [
        {
            **about(person),
            "offered": person.id in table.offers,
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
        "contest": table.contest,
        "paused": table.paused,
        "can": {
            "invite": format.hosted,
            "rematch": format.hosted,
            "review": format.counts,
            "undo": table.can_undo,
            "challenge": table.can_challenge,
            "chat": table.can_chat,
        },
        "watchers": [
            {**about(each), "waiting": each.id in waiting}
            for each in sorted(table.watchers, key=lambda each: waiting.get(each.id, len(waiting)))
        ],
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
