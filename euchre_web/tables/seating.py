"""Who may sit where: opening a table, invitations, joining, leaving and covering."""

from collections.abc import Collection

from euchre_web.engine.seats import SEATS
from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Options, Table


def open_table(draft: Draft, host: Player, options: Options) -> None:
    draft.add("options", values=options.to_dict())
    draft.add("open", player=host.id, name=host.name, seat=0, practice=False)
    draft.add("invite", code=new_code())


def set_invitation(draft: Draft, player_id: str, *, is_open: bool) -> None:
    """Either way, the old links stop working."""
    draft.table.require_host(player_id)
    if draft.table.practice:
        raise Refusal("illegal", "A practice hand is for one person.")
    draft.add("invite", code=new_code() if is_open else None)


def dead_invitation() -> Refusal:
    return Refusal(
        "no_invite", "This invitation is not open. Check the code, or ask the host for a new link."
    )


def seat_for(table: Table, code: str, player_id: str) -> int:
    """The seat that this code would give the player (a stranger's id is empty), or why it gives none."""
    if player_id in table.people:
        return table.people[player_id]
    if table.seat_offer and table.seat_offer[0] == code:
        free = [table.seat_offer[1]]
    elif code != table.invite_code or table.host is None:
        raise dead_invitation()
    elif player_id in table.barred:
        raise Refusal("removed", "The host removed you from this table.")
    else:
        host = table.seat_of(table.host)
        free = [seat for step in (2, 1, 3) if not table.seats[seat := (host + step) % len(SEATS)]]
    if not free:
        raise Refusal("full", "All four seats at this table are taken.")
    if table.status != "playing" or player_id not in table.game_seats:
        return free[0]
    if table.game_seats[player_id] not in free:
        raise Refusal("full", "You have seen another seat's cards in this game, so you can join the next.")
    return table.game_seats[player_id]


def join(draft: Draft, code: str, player: Player) -> int:
    table = draft.table
    seat = seat_for(table, code, player.id)
    if player.id in table.people:
        return seat
    if earlier := table.seats[seat]:
        draft.add("hand_over", player=player.id, name=player.name or earlier.name, seat=seat)
        if earlier.id == table.host:
            draft.add("host", player=player.id)
    else:
        draft.add("join", player=player.id, name=player.name, seat=seat)
    return seat


def offer_seat(draft: Draft, player_id: str, seat: int, present: Collection[str]) -> None:
    """For a player who has changed browser: a single-use code that leads to their seat."""
    draft.table.require_host(player_id)
    if draft.table.person_at(seat).id in present:
        raise Refusal("illegal", "That player is still connected.")
    draft.add("offer_seat", code=new_code(), seat=seat)


def leave(draft: Draft, player_id: str, present: Collection[str]) -> None:
    draft.add("leave", player=player_id, removed=False)
    others = list(draft.table.people)
    if draft.table.host is None and others:
        draft.add("host", player=max(others, key=present.__contains__))


def remove(draft: Draft, player_id: str, seat: int) -> None:
    draft.table.require_host(player_id)
    if (person := draft.table.person_at(seat)).id == player_id:
        raise Refusal("illegal", "The host cannot be removed, but can leave.")
    draft.add("leave", player=person.id, removed=True)


def forget(draft: Draft, player_id: str, present: Collection[str]) -> None:
    if player_id in draft.table.people:
        leave(draft, player_id, present)
    draft.add("forget", player=player_id)


def swap_seats(draft: Draft, player_id: str, first: int, second: int) -> None:
    draft.table.require_host(player_id)
    if draft.table.status != "lobby":
        raise Refusal("illegal", "Seats can be arranged only in the lobby.")
    order = list(SEATS)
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
