"""The ways to a seat: the invitation, a link to one seat, and a claim to be someone who is absent."""

from collections.abc import Collection
from itertools import takewhile

from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code, new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table


def dead_invitation() -> Refusal:
    return Refusal(
        "no_invite", "This invitation is not open. Check the code, or ask the host for a new link."
    )


def set_invitation(draft: Draft, player_id: str, *, is_open: bool) -> None:
    """Either way, the old code stops working."""
    draft.table.require_host(player_id)
    if not draft.table.format.hosted:
        raise Refusal("illegal", "This table takes no invitations.")
    draft.add("invite", code=new_code() if is_open else None)


def check_code(table: Table, code: str, player_id: str, present: Collection[str]) -> int | None:
    """Refuses a code that is of no use to this player. For a seat's link, gives that seat."""
    for owner, offer in table.offers.items():
        if offer.code == code and owner not in present:
            return table.seat_of(owner)
    if code != table.invite_code or table.host is None:
        raise dead_invitation()
    require_welcome(table, player_id)
    return None


def seat_for(table: Table, code: str, player_id: str, present: Collection[str]) -> int:
    """The seat that this code would give the player (a stranger's id is empty), or why it gives none."""
    if player_id in table.people:
        return table.people[player_id]
    if (offered := check_code(table, code, player_id, present)) is not None:
        return first_allowed(table, player_id, [offered])
    return free_seat(table, player_id, present)


def join(draft: Draft, code: str, player: Player, present: Collection[str] = ()) -> int:
    seat = seat_for(draft.table, code, player.id, present)
    if not draft.table.seats[seat]:
        draft.add("join", player=player.id, name=player.name, face=player.face, seat=seat)
    elif player.id not in draft.table.people:
        _hand_over(draft, seat, player.id, player.name)
    return seat


def join_listed(draft: Draft, player: Player, present: Collection[str]) -> int:
    """A stranger, at an open table."""
    table = draft.table
    if player.id in table.people:
        return table.people[player.id]
    if not (table.options.listed and table.host):
        raise Refusal("no_invite", "This table is no longer open.")
    require_welcome(table, player.id)
    seat = free_seat(table, player.id, present)
    draft.add("join", player=player.id, name=player.name, face=player.face, seat=seat, stranger=True)
    return seat


def offer_seat(draft: Draft, player_id: str, seat: int, present: Collection[str]) -> str:
    """For a player who has changed browser: a single-use code that leads to their seat."""
    draft.table.require_host(player_id)
    if (owner := draft.table.person_at(seat).id) in present:
        raise Refusal("illegal", "That player is still connected.")
    if owner not in draft.table.offers:
        draft.add("offer_seat", code=new_code(), seat=seat, lasting=True)
    return draft.table.offers[owner].code


def claimable(table: Table, present: Collection[str]) -> list[int]:
    """The seats of the absent, if there is anyone else to vouch for them."""
    people = table.people
    return [seat for owner, seat in people.items() if owner not in present and len(people) > 1]


def claim(draft: Draft, code: str, player_id: str, seat: int, present: Collection[str]) -> int | None:
    """The player's seat, or None while the table has not answered."""
    table = draft.table
    if player_id in table.people:
        return table.people[player_id]
    check_code(table, code, player_id, present)
    owner = table.person_at(seat).id
    made = next((each for each in table.claims if (each.player, each.owner) == (player_id, owner)), None)
    if seat not in claimable(table, present) or (made and made.refused):
        raise Refusal("claim_refused", "That seat was not given to you. You can ask the host for its link.")
    if not made:
        draft.add("claim", id=new_id(), by=player_id, seat=first_allowed(table, player_id, [seat]))
    return None


def answer_claim(draft: Draft, claim_id: str, present: Collection[str], *, grant: bool) -> None:
    table = draft.table
    made = next((each for each in table.claims if each.id == claim_id and not each.refused), None)
    if made is None or made.owner in present:
        raise Refusal("stale", "The table has moved on since that view.")
    if grant:
        _hand_over(draft, first_allowed(table, made.player, [table.seat_of(made.owner)]), made.player, None)
    else:
        draft.add("refuse_claim", id=claim_id)


def is_sought(table: Table, player_id: str) -> bool:
    """Whether a link or a claim could take this player's seat."""
    return player_id in table.offers or any(c.owner == player_id and not c.refused for c in table.claims)


def may_sit_in(table: Table, player_id: str, seat: int) -> bool:
    """Nobody sees two seats' cards in one game."""
    return table.status != "playing" or table.game_seats.get(player_id, seat) == seat


def first_allowed(table: Table, player_id: str, seats: list[int]) -> int:
    for seat in seats:
        if may_sit_in(table, player_id, seat):
            return seat
    raise Refusal("full", "You have seen another seat's cards in this game, so you can join the next.")


def is_behind_in_line(table: Table, player_id: str, present: Collection[str]) -> bool:
    """Whether the bots' seats are all spoken for, by people who are here and have waited longer."""
    ahead = takewhile(lambda each: each != player_id, table.line)
    return sum(each in present for each in ahead) >= len(table.free_seats)


def require_first_in_line(table: Table, player_id: str, present: Collection[str]) -> None:
    if is_behind_in_line(table, player_id, present):
        raise Refusal("full", "Others are in line for the free seats. You can watch, and join the line.")


def require_welcome(table: Table, player_id: str) -> None:
    if player_id in table.barred:
        raise Refusal("removed", "The host removed you from this table.")


def free_seat(table: Table, player_id: str, present: Collection[str]) -> int:
    """The host's partner's, and then clockwise. Among six, that keeps the two sides' people level."""
    host, count = table.seat_of(table.host or ""), len(table.seats)
    partner = table.rules.variant.partner_of(host)
    free = sorted(table.free_seats, key=lambda seat: (seat != partner, (seat - host) % count))
    if not free:
        raise Refusal("full", "All the seats at this table are taken.")
    require_first_in_line(table, player_id, present)
    return first_allowed(table, player_id, free)


def _hand_over(draft: Draft, seat: int, player_id: str, name: str | None) -> None:
    earlier = draft.table.person_at(seat)
    draft.add("hand_over", player=player_id, name=name or earlier.name, seat=seat)
    if earlier.id == draft.table.host:
        draft.add("host", player=player_id)
