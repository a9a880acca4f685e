"""What a table is at one moment. Immutable; `changes` gives the next."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from euchre_web.engine import Game, Rules
from euchre_web.refusal import Refusal
from euchre_web.tables.formats import STANDARD, Format


class Person(NamedTuple):
    id: str
    name: str | None
    covered: bool = False
    number: int = 1  # by order of arrival at the table; it tells namesakes and the nameless apart
    face: int | None = None
    since: int = 0  # orders the people by when they sat down
    stranger: bool = False  # came by the list of open tables


class Offer(NamedTuple):
    """A code that hands a seat to whoever brings it. In release 1.0's logs, other changes end it too."""

    code: str
    lasting: bool


class Claim(NamedTuple):
    """`player` says that they are `owner`, on another browser."""

    id: str
    player: str
    owner: str
    refused: bool = False


class Outcome(NamedTuple):
    id: str
    score: tuple[int, ...]
    winner: int | None
    sides: Mapping[str, int]  # of those who played


class Options(NamedTuple):
    """The host's choices. `chat` is chat during a hand; `hints` is hints with other people at the table."""

    level: str = "club"
    rules: Rules = Rules()
    tracker: bool = True
    chat: bool = True
    hints: bool = False
    watchers: bool = True
    rotation: str = "losers"
    clock: int = 0
    listed: bool = False

    def updated(self, values: Mapping[str, Any]) -> "Options":
        rules = Rules.from_dict(values["rules"]) if "rules" in values else self.rules
        return self._replace(**{**values, "rules": rules})

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "rules": self.rules.to_dict()}


class News(NamedTuple):
    """An announcement or a line of chat. `number` counts from 1 at each table."""

    number: int
    kind: str
    seat: int | None  # None for a watcher
    person: Person
    text: str | None


class Table(NamedTuple):
    id: str
    version: int = 0
    seats: tuple[Person | None, ...] = ()  # None is a bot
    host: str | None = None
    lender: str | None = None  # was host until they stayed away, and is again on their return
    format: Format = STANDARD
    contest: str | None = None  # what ranks it, by the path of its page
    group: str | None = None  # whose table it is
    paused: bool = False  # with its contest
    options: Options = Options()
    watchers: tuple[Person, ...] = ()
    line: tuple[str, ...] = ()  # the watchers who are waiting for a seat
    invite_code: str | None = None
    offers: Mapping[str, Offer] = {}  # by the seat's owner
    claims: tuple[Claim, ...] = ()
    barred: frozenset[str] = frozenset()  # removed by the host, until the invitation is renewed
    numbers: Mapping[str, int] = {}  # of everyone who ever sat here
    wins: Mapping[str, int] = {}
    last_game: Outcome | None = None
    news: tuple[News, ...] = ()
    news_count: int = 0
    receipts: Mapping[str, tuple[str, ...]] = {}  # the ids of each player's latest messages
    game: Game | None = None
    game_id: str | None = None
    secret: bytes = b""
    game_seats: Mapping[str, int] = {}  # everyone who has seen a seat's cards in this game
    sitters: Mapping[int, Person] = {}  # the last person in each seat during this game
    movers: tuple[str | None, ...] = ()  # who made each move of this game; None is a bot
    hints: frozenset[int] = frozenset()  # places in `movers`
    redone: frozenset[int] = frozenset()  # and those that were taken back
    stood_in: Mapping[int, int] = {}  # and those that `club` made for `expert`, each with its seat
    script: Sequence[Sequence[str]] = ()  # by hand, an earlier game's actions, for the bots to repeat
    hinted: bool = False  # the seat on turn has had a hint

    @property
    def status(self) -> Literal["lobby", "playing", "finished"]:
        if self.game is None:
            return "lobby"
        return "finished" if self.format.is_over(self.game) else "playing"

    @property
    def rules(self) -> Rules:
        """Of the game on the table. Those of `options` are the next game's."""
        return self.game.rules if self.game else self.options.rules

    @property
    def sides(self) -> tuple[int, ...]:
        return self.rules.variant.sides

    @property
    def sitters_numbers(self) -> list[int | None]:
        return [
            self.sitters[seat].number if seat in self.sitters else None for seat in range(len(self.seats))
        ]

    @property
    def people(self) -> dict[str, int]:
        """Each seated person's seat, by player id."""
        return {person.id: seat for seat, person in enumerate(self.seats) if person}

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, person in enumerate(self.seats) if person is None]

    @property
    def hints_allowed(self) -> bool:
        return self.format.help and (self.options.hints or len(self.people) == 1)

    @property
    def can_undo(self) -> bool:
        return self.format.help and len(self.sitters) == 1

    @property
    def can_challenge(self) -> bool:
        return self.format.hosted and len(self.sitters) == 1

    @property
    def can_chat(self) -> bool:
        """Strangers get only phrases."""
        return not (
            self.options.listed or any(each and each.stranger for each in (*self.seats, *self.watchers))
        )

    @property
    def bot_on_turn(self) -> int | None:
        seat = self.game.turn if self.game else None
        if seat is None:
            return None
        person = self.seats[seat]
        return seat if person is None or person.covered else None

    def member(self, player_id: str) -> Person | None:
        """A player or a watcher."""
        return next((each for each in (*self.seats, *self.watchers) if each and each.id == player_id), None)

    def require_member(self, player_id: str) -> Person:
        if person := self.member(player_id):
            return person
        raise self._no_seat_for(player_id)

    def seat_of(self, player_id: str) -> int:
        for seat, person in enumerate(self.seats):
            if person and person.id == player_id:
                return seat
        raise self._no_seat_for(player_id)

    def person_at(self, seat: int) -> Person:
        if seat < len(self.seats) and (person := self.seats[seat]):
            return person
        raise Refusal("illegal", "Nobody is sitting there.")

    def require_host(self, player_id: str) -> None:
        if player_id != self.host:
            raise Refusal("not_host", "Only the host can do that.")

    def _no_seat_for(self, player_id: str) -> Refusal:
        if player_id in self.barred:
            return Refusal("not_seated", "The host removed you from this table.")
        if any(person and person.number == self.numbers.get(player_id) for person in self.seats):
            return Refusal("not_seated", "Your seat was handed to another browser.")
        return Refusal("not_seated", "You do not have a seat at this table.")
