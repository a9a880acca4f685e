"""The group's table: the one that is in use, or a new one."""

import time
from functools import partial

from euchre_web.engine import Rules
from euchre_web.groups.group import Group
from euchre_web.groups.registry import LiveGroup
from euchre_web.refusal import Refusal
from euchre_web.store.log import change
from euchre_web.store.players import Player
from euchre_web.tables import invitations, seating, watching
from euchre_web.tables.codes import new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.hub import Hub
from euchre_web.tables.room import Room
from euchre_web.tables.table import Options

# With nobody connected, a lobby or an unfinished game is still this evening's for this long after it opened.
EVENING_SECONDS = 6 * 3600


async def room_in_use(hub: Hub, group: Group) -> Room | None:
    """It is empty if someone is opening it just now."""
    if group.table is None:
        return None
    try:
        room = await hub.room(group.table, must_exist=False)
    except Refusal:
        return None
    table, is_recent = room.table, time.time() < group.opened_at + EVENING_SECONDS
    if not room.revision:
        return room if is_recent else None
    is_attended = any(map(table.member, room.attendance.present))
    return room if table.people and (is_attended or (is_recent and table.status != "finished")) else None


async def go_to_table(hub: Hub, live: LiveGroup, player: Player) -> tuple[Room, bool]:
    """Seats the player, or has them watch. Also gives whether this opened the table."""
    seen = live.state
    player = player._replace(name=seen.require_member(player.id).name or player.name)
    if (room := await room_in_use(hub, seen)) is None:
        # Of two who tap together, the first names the table.
        opening = [change("table", table=new_id(), at=time.time())]
        group = await live.change(lambda group: opening if group.table == seen.table else ())
        room = await hub.room(group.table or "", must_exist=False)
    return room, await room.change(partial(_enter, live.state, player, room.attendance.present))


async def send_away(hub: Hub, group: Group, player_ids: list[str]) -> None:
    """Those who were removed from the group lose their places at its table."""

    def remove(draft: Draft) -> None:
        for player_id in filter(draft.table.member, player_ids):
            seating.leave(draft, player_id, (), removed=True)

    if group.table:
        await hub.change_if_there(group.table, remove)


def _enter(group: Group, player: Player, present: frozenset[str], draft: Draft) -> bool:
    table = draft.table
    if not table.seats:
        seating.open_table(draft, player, Options(rules=Rules.from_dict(group.rules)), group=group.id)
    elif player.id not in table.people:
        invitations.require_welcome(table, player.id)
        if watching.open_seats(table, player.id, present):
            seat = invitations.free_seat(table, player.id, present)
            draft.add("join", player=player.id, name=player.name, face=player.face, seat=seat)
        else:
            watching.add_watcher(draft, player, present)
    return not table.seats
