"""Watchers, their line for a seat, and who makes room for them."""

from collections.abc import Collection

from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.draft import Draft
from euchre_web.tables.invitations import check_code, first_allowed
from euchre_web.tables.table import Table

MOST_WATCHERS = 50


def require_room(table: Table, present: Collection[str]) -> str | None:
    """Gives the absent watcher whose place a newcomer would take, if all places are taken."""
    if not table.options.watchers:
        raise Refusal("no_watchers", "The host has closed this table to watchers.")
    if len(table.watchers) < MOST_WATCHERS:
        return None
    if absent := next((each.id for each in reversed(table.watchers) if each.id not in present), None):
        return absent
    raise Refusal("full", "This table has {most} watchers, and can take no more.", most=MOST_WATCHERS)


def watch(draft: Draft, code: str, player: Player, present: Collection[str]) -> int | None:
    """Someone who has a seat keeps it, and is given it."""
    table = draft.table
    if table.member(player.id) is None:
        if check_code(table, code, player.id, present) is not None:
            raise Refusal("illegal", "This link is for a seat, and not for watching.")
        if absent := require_room(table, present):
            draft.add("unwatch", player=absent, removed=False)
        draft.add("watch", player=player.id, name=player.name, face=player.face)
    return table.people.get(player.id)


def wait(draft: Draft, player_id: str, *, waiting: bool) -> None:
    if player_id in draft.table.people:
        raise Refusal("stale", "You already have a seat.")
    if waiting != (player_id in draft.table.line):
        draft.add("wait", by=player_id, waiting=waiting)


def sit(draft: Draft, player_id: str, seat: int) -> None:
    """In a bot's place."""
    table = draft.table
    if player_id in table.people:
        raise Refusal("stale", "You already have a seat.")
    if seat not in table.free_seats:
        raise Refusal("full", "Someone is sitting there.")
    _seat(draft, player_id, first_allowed(table, player_id, [seat]))


def remove(draft: Draft, player_id: str, number: int) -> None:
    draft.table.require_host(player_id)
    for watcher in draft.table.watchers:
        if watcher.number == number:
            draft.add("unwatch", player=watcher.id, removed=True)


def rotate(draft: Draft, present: Collection[str]) -> None:
    """Before a rematch. Those who are waiting take the bots' seats, and then those of the longest seated."""
    table = draft.table
    if table.options.rotation == "off" or table.game is None:
        return
    winner = table.game.winner if table.options.rotation == "losers" else None
    yielding = [seat for seat in table.people.values() if table.sides[seat] != winner]
    seats = [*table.free_seats, *sorted(yielding, key=lambda seat: table.person_at(seat).since)]
    for player_id, seat in zip([each for each in table.line if each in present], seats, strict=False):
        if table.seats[seat]:
            draft.add("stand", seat=seat)
        _seat(draft, player_id, seat)


def _seat(draft: Draft, player_id: str, seat: int) -> None:
    watcher = draft.table.require_member(player_id)
    draft.add("join", player=player_id, name=watcher.name, face=watcher.face, seat=seat)
