"""Nobody is ranked on cards that we showed them first. Every stored game reaches a person through here.

A player always has the finished hands of their own game. Its secret gives the other hands away, and a link
shows it to other people, so those two wait while it is *sealed*: until its day or duplicate round is over.
A challenge never ends. So its games are kept from whoever is in the middle of a try, and someone who looks at
them before their try is not ranked.

Two other places keep the rule. While `Event.is_sealed`, no score is told and no table is played out by bots.
And `store.tries` does not rank a try that ends after its deals were shown.
"""

import time

from sqlalchemy import Connection

from euchre_web.contests.events.registry import EventRegistry
from euchre_web.records import Record
from euchre_web.refusal import Refusal
from euchre_web.store.contests import CHALLENGE, closing_time, code_of_game, find_challenge, note_seen
from euchre_web.store.database import Database
from euchre_web.store.events import EVENT_LOG
from euchre_web.store.tries import tries_of
from euchre_web.tables.archive import record_of
from euchre_web.tables.table import Table


async def is_sealed(events: EventRegistry, table: Table) -> bool:
    if table.format.shows_secret or table.contest is None:
        return False
    if (closes := closing_time(table.contest)) is not None:
        return time.time() < closes
    try:
        event = (await events.live(table.contest.removeprefix(EVENT_LOG))).event
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return False  # The event was abandoned, and has been erased.
    last = event.rounds[-1]
    return event.is_sealed(last) and table.id in map(last.table_id, range(len(last.tables)))


async def record_for(events: EventRegistry, table: Table, player_id: str) -> Record:
    """For someone who played in the game."""
    return record_of(table, player_id, unsealed=not await is_sealed(events, table))


async def require_unsealed(events: EventRegistry, table: Table) -> None:
    """Before the game is shown to others."""
    if await is_sealed(events, table):
        raise Refusal(
            "sealed",
            "Others can still play these deals. You can share them once the day or the round is over.",
        )


def challenge_with_deals_of(connection: Connection, table: Table) -> str | None:
    """The code of the challenge that this game began, or is a try at."""
    if table.contest and table.contest.startswith(CHALLENGE):
        return table.contest.removeprefix(CHALLENGE)
    return code_of_game(connection, table.game_id or "")


async def show_to(database: Database, table: Table, player_id: str) -> None:
    """Notes that the player sees someone else's game, or refuses if they are still playing its deals."""
    if game_id := await database.read(_game_to_note, table, player_id):
        await database.write(note_seen, player_id, game_id)


def _game_to_note(connection: Connection, table: Table, player_id: str) -> str | None:
    """The game whose challenge, now or later, has these deals. None if the player has had their try."""
    if (code := challenge_with_deals_of(connection, table)) is None:
        return table.game_id if table.can_challenge else None
    tried = tries_of(connection, player_id, CHALLENGE + code)
    if tried and not tried[0].hands:
        raise Refusal("sealed", "You are playing these deals in a challenge. Finish it, and then look again.")
    challenge = find_challenge(connection, code)
    return challenge.game_id if challenge and not tried else None
