"""Games read back from a table's log, for records, reviews and history."""

from dataclasses import replace

from sqlalchemy import Connection

from euchre_web.records import Proof, Record
from euchre_web.store.aliases import aliases_of
from euchre_web.store.index import read_game_log
from euchre_web.tables.changes import apply_change, changes_in
from euchre_web.tables.checkpoints import from_checkpoint
from euchre_web.tables.table import Person, Table
from euchre_web.words import N_

# The page has the same names, in each language.
BOT_NAMES = (N_("Ada"), N_("Otto"), N_("Rita"), N_("Gus"), N_("Hana"), N_("Leo"))


def read_game(connection: Connection, game_id: str, player_id: str | None) -> Table | None:
    """The table at the last move of a game that the player had a seat in. It may hold a live hand."""
    if (found := read_game_log(connection, game_id, player_id)) is None:
        return None
    checkpoint, rows = found
    table = from_checkpoint(checkpoint)
    for change in changes_in(rows):
        table = apply_change(table, change)
        if table.status == "finished" and table.game and table.game.hands:
            break
    if player_id and player_id not in table.game_seats:
        for alias in aliases_of(connection, player_id, [table.id])[table.id]:
            table = _played_by(table, alias, player_id)
    return table


def _played_by(table: Table, alias: str, player_id: str) -> Table:
    """As if the player had played this game under today's id."""
    return table._replace(
        game_seats={player_id if id_ == alias else id_: seat for id_, seat in table.game_seats.items()},
        sitters={seat: p._replace(id=player_id) if p.id == alias else p for seat, p in table.sitters.items()},
        movers=tuple(player_id if id_ == alias else id_ for id_ in table.movers),
    )


def record_of(table: Table, player_id: str = "", *, unsealed: bool = False) -> Record:
    """Finished hands only. In this player's seat, whatever someone else did counts as covered."""
    assert table.game
    owners = {seat: person.id for seat, person in table.sitters.items()}
    if player_id in table.game_seats:
        owners[table.game_seats[player_id]] = player_id
    hands = tuple(hand for hand in table.game.hands if hand.turn is None)
    moves = [
        ((number, index), seat)
        for number, hand in enumerate(hands, 1)
        for index, seat in enumerate(hand.actors)
    ]
    proof = Proof.of(table.game, table.secret) if table.secret else None
    made = zip(moves, table.movers, strict=False)
    return Record(
        replace(table.game, hands=hands),
        players=tuple(_name(table.sitters.get(seat), seat) for seat in range(len(table.seats))),
        proof=proof if unsealed or table.format.shows_secret else proof and proof._replace(secret=None),
        covered=frozenset(place for (place, seat), mover in made if owners.get(seat, mover) != mover),
        hinted=frozenset(moves[move][0] for move in table.hints if move < len(moves)),
        stood_in=frozenset(moves[move][0] for move in table.stood_in if move < len(moves)),
        redone=frozenset(moves[move][0] for move in table.redone if move < len(moves) and table.movers[move]),
    )


def _name(person: Person | None, seat: int) -> str:
    return f"{BOT_NAMES[seat]} (bot)" if person is None else person.name or f"Player {person.number}"
