"""The `state` message of docs/protocol.md. Every card in it comes from the viewer's view."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypedDict

import orjson
from orjson import Fragment

from euchre_web.engine.position import position
from euchre_web.engine.shuffle import commitment
from euchre_web.engine.state import Hand
from euchre_web.engine.view import NOBODY, view_of
from euchre_web.tables.bot_players import level_at
from euchre_web.tables.table import Person, Table
from euchre_web.tables.watching import open_seats
from euchre_web.user_text import look_of


class Viewer(TypedDict):
    """What differs from person to person, and stays the same from move to move."""

    seat: int | None
    me: int
    last_game: dict[str, Any] | None
    open_seats: Sequence[int]


class State(Viewer):
    type: Literal["state"]
    version: int
    status: str
    score: Sequence[int]
    winner: int | None
    clock: float | None
    news: Sequence[dict[str, Any]]
    table: Fragment
    results: Fragment
    previous: Fragment
    hand: dict[str, Any] | None


class StateMessages:
    """Writes one table's messages. The parts that stay the same from move to move are kept, as written."""

    def __init__(self) -> None:
        self._company: object = None
        self._progress: object = None
        self._table = self._results = self._previous = _written(None)
        self._viewers: dict[str, Viewer] = {}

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
        self._renew_company(table, status, present, coverable)
        self._renew_results(table)
        score, winner = (game.score, game.winner) if game else (table.rules.variant.no_score, None)
        news = _news(table, news_after) if table.news_count > news_after else ()

        def message_for(player_id: str) -> bytes | None:
            if (viewer := self._viewers.get(player_id)) is None:
                return None
            state: State = {
                "type": "state",
                "version": table.version,
                "status": status,
                "score": score,
                "winner": winner,
                "clock": clock,
                "news": news,
                "table": self._table,
                "results": self._results,
                "previous": self._previous,
                "hand": _hand(table, viewer["seat"]),
                **viewer,
            }
            return orjson.dumps(state)

        return message_for

    def _renew_results(self, table: Table) -> None:
        hands = table.game.hands if table.game else ()
        progress = (table.game_id, len(hands), bool(hands) and hands[-1].turn is None)
        if progress != self._progress:
            self._progress = progress
            self._results = _written([hand.summary() for hand in hands if hand.turn is None])
            self._previous = _written(_previous(hands[-2], len(hands) - 1) if len(hands) > 1 else None)

    def _renew_company(
        self, table: Table, status: str, present: frozenset[str], coverable: frozenset[int]
    ) -> None:
        people = (table.seats, table.watchers, table.line, table.host, present, coverable, table.stood_in)
        invitations = (table.invite_code, table.offers, table.claims)
        company = (table.game_id, status, table.paused, people, table.options, invitations)
        if company == self._company:
            return
        self._company, self._table, seats = (
            company,
            _written(_table(table, status, present, coverable)),
            table.people,
        )
        self._viewers = {
            each.id: Viewer(
                seat=seats.get(each.id),
                me=each.number,
                last_game=_last_game(table, each),
                open_seats=() if each.id in seats else open_seats(table, each.id, present),
            )
            for each in (*table.seats, *table.watchers)
            if each
        }


def _written(value: object) -> Fragment:
    return Fragment(orjson.dumps(value))


def _hand(table: Table, seat: int | None) -> dict[str, Any] | None:
    if (game := table.game) is None:
        return None
    view = view_of(game.hand, game.score, NOBODY if seat is None else seat)
    if view.legal and table.person_at(view.seat).covered:
        view = view._replace(legal=())
    hand = position(view, len(game.hands))
    if not table.options.tracker:
        hand["tracker"] = None
        hand.pop("unseen", None)
    return hand


def _previous(hand: Hand, number: int) -> dict[str, Any]:
    last_trick = position(view_of(hand, (0, 0), NOBODY), number)["last_trick"]
    return {"number": number, **hand.summary(), "last_trick": last_trick}


def _last_game(table: Table, person: Person) -> dict[str, Any] | None:
    if (last := table.last_game) is None:
        return None
    return {"id": last.id, "score": last.score, "winner": last.winner, "side": last.sides.get(person.id)}


def _table(table: Table, status: str, present: frozenset[str], coverable: frozenset[int]) -> dict[str, Any]:
    looks = [look_of(person.name) for person in (*table.seats, *table.watchers) if person and person.name]
    format, stand_ins = table.format, set(table.stood_in.values())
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
            "stand_in": seat in stand_ins,
        }
        if person
        else {"bot": level_at(table, seat), "stand_in": seat in stand_ins}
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
        "group": table.group,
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
