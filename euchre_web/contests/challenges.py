"""A friend plays a finished game's deals from the same seat, and the two games are compared."""

import time
from typing import Any, NamedTuple

from sqlalchemy import Connection

from euchre_web.contests.same_deals import table_id_for, take_try
from euchre_web.engine import Game, seat_view
from euchre_web.engine.position import position
from euchre_web.records.playing import positions
from euchre_web.refusal import Refusal
from euchre_web.store.contests import CHALLENGE, find_challenge, note_seen, was_shown
from euchre_web.store.players import Player
from euchre_web.store.tries import best_tries, tries_of
from euchre_web.tables import formats
from euchre_web.tables.archive import read_game
from euchre_web.tables.draft import Draft
from euchre_web.tables.hub import Hub
from euchre_web.tables.playing import new_game
from euchre_web.tables.seating import open_table
from euchre_web.tables.table import Options, Table

TRIES_LISTED = 100


class Challenge(NamedTuple):
    code: str
    player_id: str  # empty if the challenger has been deleted
    table: Table  # at the end of the challenger's game

    @property
    def contest(self) -> str:
        return CHALLENGE + self.code

    @property
    def seat(self) -> int:
        return min(self.table.sitters)


def read_challenge(connection: Connection, code: str) -> Challenge:
    found = find_challenge(connection, code)
    if not (found and (table := read_game(connection, found.game_id, None))):
        raise Refusal("not_found", "There is no challenge at this address.")
    return Challenge(code, found.player_id, table)


async def accept(hub: Hub, challenge: Challenge, player: Player) -> tuple[str, bool]:
    """The player's table, and whether it is new."""
    original = challenge.table
    if player.id == challenge.player_id:
        raise Refusal("illegal", "This is your own challenge. Send its link to a friend.")
    if player.id in original.numbers and original.game_id:
        # They have been at the challenger's table, where a watcher sees every card that is played.
        await hub.services.database.write(note_seen, player.id, original.game_id)
    # The expert's search varies with the load. So its moves are repeated, and `club` goes on from there.
    was_expert = original.options.level == "expert"
    options = Options("club" if was_expert else original.options.level, original.rules)
    script = [hand.actions for hand in _game(original).hands] if was_expert else []

    def begin(draft: Draft) -> None:
        open_table(draft, player, options, formats.CHALLENGE, challenge.seat, challenge.contest)
        new_game(draft, original.secret, script)

    table_id = table_id_for(original.secret, challenge.code, player.id)
    return await take_try(hub, challenge.contest, table_id, player, begin)


def status_of(connection: Connection, code: str, player_id: str, game_id: str | None) -> dict[str, Any]:
    """No card is in it until the asker has played the deals to the end."""
    challenge = read_challenge(connection, code)
    original, is_own = challenge.table, bool(player_id) and player_id == challenge.player_id
    mine = next(iter(tries_of(connection, player_id, challenge.contest)), None)
    finished = best_tries(connection, challenge.contest, TRIES_LISTED)
    if is_own:
        rival = next((each for each in finished if game_id in (None, each.game_id)), None)
        compared = rival and read_game(connection, rival.game_id, rival.player_id)
    else:
        compared = read_game(connection, mine.game_id, player_id) if mine and mine.hands else None
    challenger = original.sitters[challenge.seat]
    return {
        "name": challenger.name,
        "face": challenger.face if challenge.player_id else None,
        "rules": original.rules.to_dict(),
        "level": original.options.level,
        "own": is_own,
        "seen": not is_own and was_shown(connection, player_id, challenge.contest, time.time()),
        "seat": challenge.seat,
        "sides": original.sides,
        "side": original.sides[challenge.seat],
        "score": _game(original).score,
        "you": mine and {"table_id": mine.table_id, "game_id": mine.game_id, "finished": bool(mine.hands)},
        "tries": [
            {"game_id": t.game_id, "name": t.name, "margin": t.margin, "you": t.player_id == player_id}
            for t in finished
        ],
        "comparison": compared and _comparison((original, compared), challenge.seat, player_id),
    }


def _game(table: Table) -> Game:
    assert table.game
    return table.game


def _comparison(tables: tuple[Table, Table], seat: int, player_id: str) -> dict[str, Any]:
    games = [_game(table) for table in tables]
    hands = [
        {
            "number": number,
            "results": [
                game.hands[number - 1].summary() if game.hands[number - 1 :] else None for game in games
            ],
            "parted": _parting(games, number, seat),
        }
        for number in range(1, 1 + max(len(game.hands) for game in games))
    ]
    return {
        "names": [table.sitters[seat].name for table in tables],
        "games": [table.game_id if player_id in table.game_seats else None for table in tables],
        "scores": [game.score for game in games],
        "hands": hands,
    }


def _parting(games: list[Game], number: int, seat: int) -> dict[str, Any] | None:
    """The first difference in a hand, if it was the seat's choice. At another score, it may be a bot's."""
    if any(len(game.hands) < number for game in games):
        return None
    first, second = (game.hands[number - 1] for game in games)
    both = zip(positions(games[0], number), first.actions, second.actions, strict=False)
    for index, (before, *actions) in enumerate(both):
        if first.deal == second.deal and actions[0] != actions[1]:
            view = position(seat_view(before, seat), number)
            return {"index": index, "actions": actions, "position": view} if before.turn == seat else None
    return None
