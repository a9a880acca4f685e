"""Moves an event on: draws its rounds, opens their tables, and takes in their results.

Every step can be made again, and by two servers at once: the logs' keys let each happen only once.
"""

import asyncio
import time
from functools import partial

from euchre_web.contests.events import rounds
from euchre_web.contests.events.commands import Changes, change
from euchre_web.contests.events.event import Event
from euchre_web.contests.events.live import LiveEvent
from euchre_web.refusal import Refusal
from euchre_web.tables.hub import Hub
from euchre_web.tables.room import Room


async def conduct(hub: Hub, live: LiveEvent) -> None:
    """With none of its people here an event waits, so that a power cut does not play the evening out."""
    async with live.conducting:
        is_attended = live.attended_until > time.monotonic()
        if live.event.rounds and live.event.rounds[-1].seated and not live.event.rounds[-1].is_over:
            await _follow_tables(hub, live, is_attended=is_attended)
        live.was_attended = is_attended
        if is_attended and _round_is_due(before := live.event):
            drawn = await asyncio.to_thread(rounds.draw, before, hub.services.deals)
            await live.change(lambda event: drawn if _is_as_drawn(event, before) else ())
        if (event := live.event).rounds and not event.rounds[-1].seated:
            await asyncio.gather(*(_open(hub, event, table) for table in range(len(event.rounds[-1].tables))))
            await live.change(partial(_seated, len(event.rounds)))


def _round_is_due(event: Event) -> bool:
    if event.paused or not (event.started and event.attending) or len(event.rounds) >= event.plan.rounds:
        return False
    return not event.rounds or (event.rounds[-1].is_over and time.time() >= (event.rounds[-1].next_at or 0))


def _is_as_drawn(event: Event, before: Event) -> bool:
    """Someone who has come since the draw plays the next round."""
    is_same = len(event.rounds) == len(before.rounds) and set(before.attending) <= set(event.attending)
    return is_same and _round_is_due(event)


def _seated(number: int, event: Event) -> Changes:
    if not event.rounds[number - 1].seated:
        yield change("seated")


async def _open(hub: Hub, event: Event, table: int) -> None:
    room = await hub.room(event.rounds[-1].table_id(table), must_exist=False)
    await room.change(partial(rounds.open_table, event, table))


async def _room_of(hub: Hub, table_id: str) -> Room | None:
    """None if its only player has deleted it. A room with a socket here is kept up to date by its hub."""
    room = hub.rooms.get(table_id)
    if room and room.table.game and (room.audience.listeners or not hub.services.database.is_shared):
        room.used_at = hub.services.timing.clock()
        return room
    try:
        return await hub.room(table_id)
    except Refusal as refusal:
        if refusal.code != "no_table":
            raise
        return None


async def _follow_tables(hub: Hub, live: LiveEvent, *, is_attended: bool) -> None:
    round_, number = live.event.rounds[-1], len(live.event.rounds)
    unfinished = [table for table in range(len(round_.tables)) if table not in round_.results]
    found = await asyncio.gather(*(_room_of(hub, round_.table_id(table)) for table in unfinished))
    rooms = dict(zip(unfinished, found, strict=True))
    playing = {table: room for table, room in rooms.items() if room and room.table.status == "playing"}
    # After the rooms are read, so that another server's hand-back is never undone.
    if hub.services.database.is_shared:
        await live.refresh()
    if len(live.event.rounds) != number:
        return
    if not (is_attended and live.was_attended) or live.event.paused:
        for room in playing.values():
            room.attendance.restart(turn=not room.audience.listeners or live.event.paused)
    await asyncio.gather(*(_follow(live, table, room) for table, room in playing.items()))
    # Bots finish for the absent only once nobody else is playing, which gives them longest to come back.
    deserted = all(each.covered for room in playing.values() for each in room.table.seats if each)
    holds_up = deserted and is_attended and round_.results and not live.event.paused
    for table, room in playing.items():
        while room.table.status == "playing" and (
            holds_up or table in live.event.rounds[-1].ended or not room.table.people
        ):
            await room.change(rounds.play_out_hand)
    await live.change(partial(_reports, number, rooms))
    games = {table: room.table.game for table, room in playing.items() if room.table.status == "playing"}
    live.show_running({table: (game.score, len(game.hands)) for table, game in games.items() if game})


async def _follow(live: LiveEvent, table: int, room: Room) -> None:
    room.take_attendance()
    await room.change(partial(rounds.follow_event, live.event, table, room.attendance.coverable(room.table)))


def _reports(number: int, rooms: dict[int, Room | None], event: Event) -> Changes:
    """What the tables have to tell: who has got up, and how they ended."""
    round_ = event.rounds[number - 1]
    for table, room in rooms.items():
        if table in round_.results:
            continue
        for seat, entrant in enumerate(round_.tables[table]) if room else ():
            if room and entrant and not room.table.seats[seat] and entrant not in round_.gone:
                yield change(
                    "status", number=entrant, status="organising" if entrant == event.organiser else "left"
                )
        if room is None:
            yield change("result", table=table, score=(0, 0), hands=(), game=None, at=time.time())
        elif (game := room.table.game) and room.table.status == "finished":
            hands, game_id = rounds.points_by_hand(game), room.table.game_id
            yield change("result", table=table, score=game.score, hands=hands, game=game_id, at=time.time())
