"""What a table is at one moment. Immutable; `changes` gives the next."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from euchre_web.engine import Game, Rules
from euchre_web.engine.seats import SEATS
from euchre_web.refusal import Refusal


class Person(NamedTuple):
    id: str
    name: str | None
    covered: bool = False


class Options(NamedTuple):
    """The host's choices. `chat` is chat during a hand; `hints` is hints with other people at the table."""

    level: str = "club"
    rules: Rules = Rules()
    tracker: bool = True
    chat: bool = True
    hints: bool = False

    def updated(self, values: Mapping[str, Any]) -> "Options":
        rules = Rules.from_dict(values["rules"]) if "rules" in values else self.rules
        return self._replace(**{**values, "rules": rules})

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "rules": self.rules.to_dict()}


class News(NamedTuple):
    """An announcement or a line of chat. `number` counts from 1 at each table."""

    number: int
    kind: str
    seat: int
    person: Person
    text: str | None


class Table(NamedTuple):
    id: str
    version: int = 0
    seats: tuple[Person | None, ...] = (None,) * len(SEATS)  # None is a bot
    host: str | None = None
    options: Options = Options()
    invite_code: str | None = None
    seat_offer: tuple[str, int] | None = None  # a code that hands this seat to whoever brings it
    barred: frozenset[str] = frozenset()  # removed by the host, until the invitation is renewed
    practice: bool = False  # one hand, tried again
    game: Game | None = None
    game_id: str | None = None
    secret: bytes = b""
    game_seats: Mapping[str, int] = {}  # everyone who has seen a seat's cards in this game
    wins: Mapping[str, int] = {}
    hinted: bool = False  # the seat on turn has had a hint
    news: tuple[News, ...] = ()
    news_count: int = 0

    @property
    def status(self) -> Literal["lobby", "playing", "finished"]:
        if self.game is None:
            return "lobby"
        over = self.game.winner is not None or (self.practice and self.game.turn is None)
        return "finished" if over else "playing"

    @property
    def people(self) -> dict[str, int]:
        """Each seated person's seat, by player id."""
        return {person.id: seat for seat, person in enumerate(self.seats) if person}

    @property
    def hints_allowed(self) -> bool:
        return self.options.hints or len(self.people) == 1

    @property
    def bot_on_turn(self) -> int | None:
        seat = self.game.turn if self.game else None
        if seat is None:
            return None
        person = self.seats[seat]
        return seat if person is None or person.covered else None

    def seat_of(self, player_id: str) -> int:
        for seat, person in enumerate(self.seats):
            if person and person.id == player_id:
                return seat
        raise Refusal("not_seated", "You do not have a seat at this table.")

    def person_at(self, seat: int) -> Person:
        if person := self.seats[seat]:
            return person
        raise Refusal("illegal", "Nobody is sitting there.")

    def require_host(self, player_id: str) -> None:
        if player_id != self.host:
            raise Refusal("not_host", "Only the host can do that.")
