"""What an event is at one moment. Immutable; `changes` gives the next. People go by their numbers."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from euchre_web.contests.same_deals import table_id_for
from euchre_web.engine import Rules
from euchre_web.refusal import Refusal

MOST_PEOPLE = 200
MOST_ROUNDS = 24
# Clockwise, so partners are 0 and 2, 1 and 3. None is a bot.
Seating: TypeAlias = Sequence[int | None]
Points: TypeAlias = Sequence[int]  # by side


def total_of(hands: Sequence[Points]) -> Points:
    return [sum(side) for side in zip(*hands, strict=True)]


class Plan(NamedTuple):
    title: str
    rounds: int
    movement: str
    duplicate: bool
    rules: Rules  # with the hands of a round
    clock: int
    break_seconds: float
    cards: str = "screen"
    bye: str | float = "mean"  # or its points
    count_loners: bool = False
    minutes: int = 0  # a round's time limit with real cards
    best: int = 0  # how many of each person's evenings the season counts, if not all
    fee: int = 0  # in cents
    split: Sequence[int] = (50, 30, 20)  # the places' shares of the fees, in per cent
    loner_share: int = 0
    low_share: int = 0

    @property
    def has_real_cards(self) -> bool:
        return self.cards == "real"


class Entrant(NamedTuple):
    number: int
    player: str  # empty for someone with no browser
    name: str | None
    face: int | None
    status: Literal["in", "expected", "organising", "left", "removed"]
    asks: int | None = None  # whom they want as partner
    stays_at: int | None = None  # the table, from 1, of someone who cannot move


class Result(NamedTuple):
    score: Points
    hands: Sequence[Points] = ()
    game_id: str | None = None
    corrected: bool = False
    loners: Sequence[int] = (0, 0, 0, 0)  # by seat


class ScoreEntry(NamedTuple):
    """What somebody said that a table with real cards scored."""

    by: int
    score: Points
    loners: Sequence[int]
    settles: bool  # the organiser made it, knowing of all those before it


class Round(NamedTuple):
    secret: bytes
    tables: Sequence[Seating]
    par: Sequence[Points]  # what four bots made of each hand, when there is no second table to compare with
    seated: bool = False  # its tables exist
    gone: frozenset[int] = frozenset()  # bots have their seats
    credits: Mapping[int, Sequence[Points]] = {}  # of those who did not play to the end: the hands that count
    left_behind: frozenset[tuple[str, int]] = (
        frozenset()
    )  # browsers, with the places that have moved from them
    ended: frozenset[int] = frozenset()  # tables that the organiser has stopped waiting for
    results: Mapping[int, Result] = {}  # by table, from 0
    next_at: float | None = None  # when the break after it ends
    byes: Sequence[int] = ()
    entries: Mapping[int, Sequence[ScoreEntry]] = {}  # by table
    started_at: float = 0

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.tables)

    @property
    def given_up(self) -> frozenset[int]:
        """The tables that bots are to play out: ended by the organiser, or left by everyone."""
        nobody = self.gone | {None}
        return self.ended | {table for table, seating in enumerate(self.tables) if nobody.issuperset(seating)}

    def has_conflict(self, table: int) -> bool:
        """Whether an entry that the organiser has not answered differs from the score that stands."""
        for entry in reversed(self.entries.get(table, ())):
            if entry.settles:
                break
            if (entry.score, entry.loners) != (self.results[table].score, self.results[table].loners):
                return True
        return False

    def table_id(self, table: int) -> str:
        return table_id_for(self.secret, table)

    def table_of(self, number: int) -> int | None:
        return next((table for table, seating in enumerate(self.tables) if number in seating), None)


class Event(NamedTuple):
    id: str
    plan: Plan = Plan("", 0, "", False, Rules(), 0, 0)
    usual_rounds: int = 0  # as the event was made, before any was added or dropped
    code: str = ""
    card_secret: str = ""  # from which the keys on the tables' printed cards follow
    organiser: int = 1
    entrants: Mapping[int, Entrant] = {}
    offers: Mapping[str, int] = {}  # codes that hand a place to whoever brings them
    started: bool = False
    paused: bool = False
    closed: bool = False  # with real cards, the organiser has ended the last round
    rounds: tuple[Round, ...] = ()
    earlier: Sequence[str] = ()  # the season's events before this one
    earlier_changes: int = 0  # how often those have been changed since
    next: str | None = None
    group: str | None = None  # whose evening it is
    same: Mapping[int, int] = {}  # numbers that count in the season as another's, since they are one person

    @property
    def shown_rounds(self) -> list[Round]:
        return [each for each in self.rounds if each.seated]

    @property
    def status(self) -> Literal["lobby", "playing", "finished"]:
        if not self.shown_rounds:
            return "lobby"
        is_over = self.closed if self.plan.has_real_cards else self.rounds[-1].is_over
        return "finished" if is_over and len(self.rounds) >= self.plan.rounds else "playing"

    @property
    def attending(self) -> list[int]:
        return [number for number, each in self.entrants.items() if each.status == "in"]

    def is_listed(self, entrant: Entrant) -> bool:
        """Not removed, deleted, or the second place of someone who has had two."""
        is_someone = entrant.player or (entrant.name and entrant.number not in self.same)
        return bool(is_someone) and entrant.status != "removed"

    def round_with(self, round_: int, table: int) -> Round:
        """Both are counted from 1."""
        if round_ > len(self.rounds) or table > len(self.rounds[round_ - 1].tables):
            raise Refusal("illegal", "Round {round} has no table {table}.", round=round_, table=table)
        return self.rounds[round_ - 1]

    def is_sealed(self, round_: Round) -> bool:
        """Whether its cards and scores must be kept back, since a table may have them still to play."""
        return self.plan.duplicate and not round_.is_over

    def partner_of(self, number: int) -> int | None:
        """Once they have chosen each other, and until one of them is removed."""
        mine = self.entrants[number]
        theirs = self.entrants.get(mine.asks or 0)
        is_pair = theirs and theirs.asks == number and "removed" not in (mine.status, theirs.status)
        return mine.asks if is_pair else None

    def entrant_of(self, player_id: str) -> Entrant | None:
        return next((each for each in self.entrants.values() if player_id and each.player == player_id), None)

    def entrant(self, number: int) -> Entrant:
        if number not in self.entrants:
            raise Refusal("illegal", "Nobody at this event has the number {number}.", number=number)
        return self.entrants[number]

    def require_member(self, player_id: str) -> Entrant:
        entrant = self.entrant_of(player_id)
        if entrant is None:
            raise Refusal("not_seated", "You have not joined this event.")
        if entrant.status == "removed":
            raise Refusal("removed", "The organiser removed you from this event.")
        return entrant

    def is_organiser(self, player_id: str) -> bool:
        return bool(player_id) and self.entrants[self.organiser].player == player_id

    def require_organiser(self, player_id: str) -> None:
        if not self.is_organiser(player_id):
            raise Refusal("not_host", "Only the organiser can do that.")
