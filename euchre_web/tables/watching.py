"""Watchers, their line for a seat, and who makes room for them."""

from collections.abc import Collection

from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.draft import Draft
from euchre_web.tables.invitations import (
    check_code,
    first_allowed,
    is_behind_in_line,
    may_sit_in,
    require_first_in_line,
)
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
        add_watcher(draft, player, present)
    return table.people.get(player.id)


def add_watcher(draft: Draft, player: Player, present: Collection[str]) -> None:
    if draft.table.member(player.id) is None:
        if absent := require_room(draft.table, present):
            draft.add("unwatch", player=absent, removed=False)
        draft.add("watch", player=player.id, name=player.name, face=player.face)


def wait(draft: Draft, player_id: str, *, waiting: bool) -> None:
    if player_id in draft.table.people:
        raise Refusal("stale", "You already have a seat.")
    if waiting != (player_id in draft.table.line):
        draft.add("wait", by=player_id, waiting=waiting)


def sit(draft: Draft, player_id: str, seat: int, present: Collection[str]) -> None:
    """In a bot's place."""
    table = draft.table
    if player_id in table.people:
        raise Refusal("stale", "You already have a seat.")
    if seat not in table.free_seats:
        raise Refusal("full", "Someone is sitting there.")
    require_first_in_line(table, player_id, present)
    _seat(draft, player_id, first_allowed(table, player_id, [seat]))


def open_seats(table: Table, player_id: str, present: Collection[str]) -> list[int]:
    """Those that `sit` would give this watcher."""
    seats = [seat for seat in table.free_seats if may_sit_in(table, player_id, seat)]
    return [] if is_behind_in_line(table, player_id, present) else seats


def remove(draft: Draft, player_id: str, number: int) -> None:
    draft.table.require_host(player_id)
    for watcher in draft.table.watchers:
        if watcher.number == number:
            draft.add("unwatch", player=watcher.id, removed=True)


def seat_the_line(draft: Draft, present: Collection[str]) -> None:
    """Before a game. Those who are waiting, and are here, take the bots' seats."""
    waiting = [each for each in draft.table.line if each in present]
    for player_id, seat in zip(waiting, draft.table.free_seats, strict=False):
        _seat(draft, player_id, seat)


def rotate(draft: Draft, present: Collection[str]) -> None:
    """Before a rematch. The line takes the bots' seats, then those of the absent and the longest seated."""
    table = draft.table
    seat_the_line(draft, present)
    if table.options.rotation == "off" or table.game is None:
        return
    winner = table.game.winner if table.options.rotation == "losers" else None
    yielding = [
        person
        for seat, person in enumerate(table.seats)
        if person
        if table.sides[seat] != winner or (person.covered and person.id not in present)
    ]
    yielding.sort(key=lambda person: (person.id in present, not person.covered, person.since))
    for player_id, person in zip(
        [each for each in draft.table.line if each in present], yielding, strict=False
    ):
        draft.add("stand", seat=table.seat_of(person.id))
        _seat(draft, player_id, table.seat_of(person.id))


def _seat(draft: Draft, player_id: str, seat: int) -> None:
    watcher = draft.table.require_member(player_id)
    draft.add("join", player=player_id, name=watcher.name, face=watcher.face, seat=seat)
