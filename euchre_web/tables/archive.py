"""Games read back from a table's log, for records, reviews and history."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from euchre_web.engine import Game
from euchre_web.engine.seats import SEATS
from euchre_web.records import Proof, Record
from euchre_web.records.record import Place
from euchre_web.store.log import read_log
from euchre_web.tables.changes import Change, apply_change, changes_in
from euchre_web.tables.table import Person, Table

# The page has the same names, in each language.
BOT_NAMES = ("Ada", "Otto", "Rita", "Gus")


@dataclass
class PlayedGame:
    table: Table  # as it was at the game's last move
    people: dict[int, Person] = field(default_factory=dict)  # the last person in each seat
    movers: dict[Place, str | None] = field(default_factory=dict)  # None is a bot
    hinted: set[Place] = field(default_factory=set)

    @property
    def game(self) -> Game:
        """With its live hand, if it has one: never send this to a player."""
        assert self.table.game
        return self.table.game

    def record(self, player_id: str = "") -> Record:
        """Finished hands only. In this player's seat, whatever someone else did counts as covered."""
        owners = {seat: person.id for seat, person in self.people.items()}
        if player_id in self.table.game_seats:
            owners[self.table.game_seats[player_id]] = player_id
        hands = tuple(hand for hand in self.game.hands if hand.turn is None)
        seats = {
            (number, index): seat
            for number, hand in enumerate(hands, 1)
            for index, seat in enumerate(hand.actors)
        }
        return Record(
            replace(self.game, hands=hands),
            players=tuple(map(self._name, SEATS)),
            proof=Proof.of(self.game, self.table.secret) if self.table.secret else None,
            covered=frozenset(
                at for at, seat in seats.items() if seat in owners and self.movers[at] != owners[seat]
            ),
            hinted=frozenset(self.hinted & seats.keys()),
        )

    def _name(self, seat: int) -> str:
        person = self.people.get(seat)
        return f"{BOT_NAMES[seat]} (bot)" if person is None else person.name or f"Player {seat + 1}"

    def note(self, before: Table, change: Change, after: Table) -> None:
        self.table = after
        self.people |= {seat: person for seat, person in enumerate(after.seats) if person}
        if change["do"] == "move":
            place = (len(self.game.hands), len(self.game.hand.actions) - 1)
            self.movers[place] = change["by"]
            if before.hinted and change["by"]:
                self.hinted.add(place)
        elif change["do"] == "hand_over":
            # The same person, on another browser.
            old = before.person_at(change["seat"]).id
            self.movers |= {place: change["player"] for place, by in self.movers.items() if by == old}


def read_games(connection: Connection, table_id: str) -> dict[str, PlayedGame]:
    """Every game of a table by id, oldest first."""
    return _games_in(table_id, changes_in(read_log(connection, table_id)))


def _games_in(table_id: str, changes: Iterable[Change]) -> dict[str, PlayedGame]:
    games: dict[str, PlayedGame] = {}
    table = Table(table_id)
    for change in changes:
        before, table = table, apply_change(table, change)
        if table.game_id and (table.game_id not in games or before.status == "playing"):
            games.setdefault(table.game_id, PlayedGame(table)).note(before, change, table)
    return games
