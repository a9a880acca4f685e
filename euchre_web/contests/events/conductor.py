"""Moves an event on: draws its rounds, opens their tables, and takes in their results.

Every step can be made again, and by two servers at once: the logs' keys let each happen only once.
"""

import asyncio
import time
from functools import partial

from euchre_web.contests.events import rounds
from euchre_web.contests.events.commands import departure
from euchre_web.contests.events.event import Event
from euchre_web.contests.events.live import LiveEvent
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.tables.hub import Hub
from euchre_web.tables.room import Room


async def conduct(hub: Hub, live: LiveEvent) -> None:
    """With none of its people here an event waits, so that a power cut does not play the evening out."""
    if live.event.plan.has_real_cards:
        return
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


async def connected_at(hub: Hub, event: Event, number: int | None) -> frozenset[str]:
    """The players who have this person's table open, on any server."""
    table = event.rounds[-1].table_of(number) if event.rounds and number else None
    room = None if table is None else await _room_of(hub, event.rounds[-1].table_id(table))
    return room.attendance.present if room else frozenset()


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
    await live.change(partial(_departures, number, rooms))
    if len(live.event.rounds) != number:
        return
    for table in _to_play_out(live.event, playing, is_attended=is_attended):
        while playing[table].table.status == "playing":
            await playing[table].change(rounds.play_out_hand)
    await live.change(partial(_results, number, rooms))
    games = {table: room.table.game for table, room in playing.items() if room.table.status == "playing"}
    # Even the event's version, which follows from these, must not tell a duplicate table's score.
    hidden = live.event.plan.duplicate
    live.show_running(
        {table: (() if hidden else game.score, len(game.hands)) for table, game in games.items() if game}
    )


async def _follow(live: LiveEvent, table: int, room: Room) -> None:
    room.take_attendance()
    await room.change(partial(rounds.follow_event, live.event, table, room.attendance.coverable(room.table)))


def _to_play_out(event: Event, playing: dict[int, Room], *, is_attended: bool) -> list[int]:
    """The tables that bots are to finish now."""
    round_ = event.rounds[-1]
    given_up = sorted(round_.given_up & playing.keys())
    awaited = [room for table, room in playing.items() if table not in given_up]
    # Bots finish for the absent only once nobody else is playing, which gives them longest to come back.
    is_deserted = all(each.covered for room in awaited for each in room.table.seats if each)
    if not awaited or (is_deserted and is_attended and (round_.results or given_up) and not event.paused):
        return list(playing)
    # Playing a duplicate table out would show its people the hands that the other tables have still to play.
    return [] if event.plan.duplicate else given_up


def _departures(number: int, rooms: dict[int, Room | None], event: Event) -> Changes:
    """Who has got up, and the hands that they had finished by then."""
    round_ = event.rounds[number - 1]
    for table, room in rooms.items():
        for seat, entrant in enumerate(round_.tables[table]) if table not in round_.results else ():
            if entrant is None or entrant in round_.credits:
                continue
            if entrant not in round_.gone:
                if room and room.table.seats[seat]:
                    continue
                yield departure(event, entrant)
            hands = rounds.points_by_hand(room.table.game) if room and room.table.game else ()
            yield change("credit", number=entrant, hands=hands)


def _results(number: int, rooms: dict[int, Room | None], event: Event) -> Changes:
    round_ = event.rounds[number - 1]
    for table, room in rooms.items():
        if table in round_.results:
            continue
        if room is None:
            yield change("result", table=table, score=(0, 0), hands=(), game=None, at=time.time())
        elif (game := room.table.game) and room.table.status == "finished":
            for entrant, person in zip(round_.tables[table], room.table.seats, strict=True):
                # Someone who never came to the table has no share in what the bot scored there.
                if person and person.covered and person.id not in room.table.movers:
                    yield change("credit", number=entrant, hands=())
            hands, game_id = rounds.points_by_hand(game), room.table.game_id
            yield change("result", table=table, score=game.score, hands=hands, game=game_id, at=time.time())
