"""Who may sit where: opening a table, leaving, hosting and covering."""

from collections.abc import Collection

from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code
from euchre_web.tables.draft import Draft
from euchre_web.tables.formats import STANDARD, Format
from euchre_web.tables.table import Options, Table


def open_table(
    draft: Draft,
    first: Player,
    options: Options,
    format: Format = STANDARD,
    seat: int = 0,
    contest: str | None = None,
    group: str | None = None,
) -> None:
    """The first player is the host, unless the table is a contest's."""
    draft.add("options", values=options.to_dict())
    person = {"player": first.id, "name": first.name, "face": first.face}
    draft.add("open", **person, seat=seat, format=format.name, contest=contest, group=group)
    if format.hosted:
        draft.add("invite", code=new_code())


def require_sitter(table: Table, seat: int, number: int | None) -> None:
    """A message about a seat may say whom its sender saw there."""
    if seat >= len(table.seats):
        raise Refusal("bad_message", "This game has no seat {seat}.", seat=seat)
    person = table.seats[seat]
    if number is not None and (person is None or person.number != number):
        raise Refusal("stale", "The table has moved on since that view.")


def make_host(draft: Draft, player_id: str, seat: int) -> None:
    draft.table.require_host(player_id)
    draft.add("host", player=draft.table.person_at(seat).id, given=True)


def leave(draft: Draft, player_id: str, present: Collection[str], *, removed: bool = False) -> None:
    draft.add("leave" if player_id in draft.table.people else "unwatch", player=player_id, removed=removed)
    keep_a_host(draft, present)


def keep_a_host(draft: Draft, present: Collection[str]) -> None:
    """The role goes with a seat."""
    table = draft.table
    if table.format.hosted and table.people and table.host not in table.people:
        draft.add("host", player=max(table.people, key=present.__contains__))


def fit_seats(draft: Draft, present: Collection[str]) -> None:
    """To the rules of the next game. With fewer seats, the absent and then the latest to sit down watch."""
    table, count = draft.table, len(draft.table.options.rules.variant.seats)
    if count == len(table.seats):
        return
    people = sorted(filter(None, table.seats), key=lambda person: (person.id not in present, person.since))
    for person in people[count:]:
        draft.add("stand", seat=table.seat_of(person.id))
    draft.apply({"do": "arrange", "from": _reseated(draft.table)})
    keep_a_host(draft, present)


def _reseated(table: Table) -> list[int | None]:
    """Who takes each of the next game's seats. Between four and six, partners stay partners if they can."""
    variant = table.options.rules.variant
    has_teams = min(variant.players, len(table.seats)) > 3
    order: list[int | None] = [None] * variant.players
    for old in table.people.values():
        free = (seat for seat in variant.seats if order[seat] is None)
        order[min(free, key=lambda seat: has_teams and seat % 2 != old % 2)] = old
    return order


def remove(draft: Draft, player_id: str, seat: int) -> None:
    draft.table.require_host(player_id)
    if (person := draft.table.person_at(seat)).id == player_id:
        raise Refusal("illegal", "The host cannot be removed, but can leave.")
    draft.add("leave", player=person.id, removed=True)


def forget(draft: Draft, player_ids: Collection[str]) -> None:
    for player_id in player_ids:
        if draft.table.member(player_id):
            leave(draft, player_id, ())
        draft.add("forget", player=player_id)


def merge_players(draft: Draft, old_id: str, new_id: str) -> None:
    """If both are here, one place is given up: a watcher's before a seat, and else the old player's."""
    table = draft.table
    if table.member(old_id) and table.member(new_id):
        spare, kept = (
            (new_id, old_id) if old_id in table.people and new_id not in table.people else (old_id, new_id)
        )
        if table.host == spare:
            draft.add("host", player=kept, given=True)
        leave(draft, spare, ())
    draft.apply({"do": "merge", "from": old_id, "into": new_id})


def swap_seats(draft: Draft, player_id: str, first: int, second: int) -> None:
    draft.table.require_host(player_id)
    if draft.table.status != "lobby":
        raise Refusal("illegal", "Seats can be arranged only in the lobby.")
    require_sitter(draft.table, second, None)
    order = list(range(len(draft.table.seats)))
    order[first], order[second] = second, first
    draft.apply({"do": "arrange", "from": order})


def cover(draft: Draft, player_id: str, seat: int, coverable: Collection[int]) -> None:
    if draft.table.person_at(seat).covered:
        return
    if seat not in coverable or seat == draft.table.seat_of(player_id):
        raise Refusal("too_soon", "A bot can cover only for someone who has been away or idle for a while.")
    draft.add("cover", seat=seat, covered=True)


def take_back(draft: Draft, player_id: str) -> None:
    seat = draft.table.seat_of(player_id)
    if draft.table.person_at(seat).covered:
        draft.add("cover", seat=seat, covered=False)
