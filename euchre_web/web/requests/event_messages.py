"""What may be asked of an event. docs/contest-routes.md describes each."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt, RootModel

from euchre_web.contests.events.event import MOST_PEOPLE, MOST_ROUNDS
from euchre_web.web.requests.messages import Clock, Message, Named, RuleValues

LONGEST_TITLE = 80
_Rounds: TypeAlias = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
_Points: TypeAlias = tuple[int, int]
_Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
_Cards: TypeAlias = Literal["screen", "real"]


class Settings(Message):
    """Those that can be changed at any time. One that is not given stays as it is."""

    bye: Literal["mean"] | Annotated[int | float, Field(ge=-1000, le=1000)] | None = None
    count_loners: bool | None = None
    minutes: Annotated[int, Field(ge=0, le=240)] | None = None
    best: Annotated[int, Field(ge=0, le=1000)] | None = None
    fee: Annotated[int, Field(ge=0, le=10_000_000)] | None = None
    split: Annotated[list[_Percent], Field(max_length=MOST_PEOPLE)] | None = None
    loner_share: _Percent | None = None
    low_share: _Percent | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self.model_dump(include=set(Settings.model_fields), exclude_none=True)


class NewEvent(Named, Settings):
    title: str
    rounds: _Rounds
    hands: int | None = None
    movement: Literal["mixer", "pairs", "progressive"] = "mixer"
    cards: _Cards = "screen"
    duplicate: bool = False
    rules: RuleValues | None = None
    clock: Clock | None = None
    break_seconds: Annotated[float, Field(ge=0, le=3600)] = 30
    playing: bool = True
    group: str | None = None


class Again(Message):
    cards: _Cards | None = None


class SetSettings(Settings):
    type: Literal["settings"]


class Attend(Message):
    type: Literal["attend"]
    attending: bool


class Presence(Message):
    type: Literal["presence"]
    number: int
    attending: bool


class Partner(Message):
    type: Literal["partner"]
    number: int | None


class Rename(Message):
    type: Literal["rename"]
    name: str
    number: int | None = None


class Pause(Message):
    type: Literal["pause"]
    paused: bool


class SetRounds(Message):
    type: Literal["rounds"]
    rounds: _Rounds


class AboutPerson(Message):
    type: Literal["remove", "readmit", "hand_back", "organiser"]
    number: int


class SkipBreak(Message):
    type: Literal["skip_break"]
    round: PositiveInt


class EndTable(Message):
    type: Literal["end_table"]
    round: PositiveInt
    table: PositiveInt


class Correct(Message):
    type: Literal["correct"]
    round: PositiveInt
    table: PositiveInt
    score: _Points | None = None
    hands: list[_Points] | None = None


class Names(Message):
    text: str
    join_cells: bool | None = None


class AddPeople(Names):
    type: Literal["add_people"]


class Score(Message):
    type: Literal["score"]
    round: PositiveInt
    table: PositiveInt
    score: _Points
    loners: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt, NonNegativeInt] | None = None
    key: str | None = None
    by: int | None = None
    seen: NonNegativeInt | None = None
    seats: list[int] | None = None


class ClearScore(Message):
    type: Literal["clear_score"]
    round: PositiveInt
    table: PositiveInt


class AboutRound(Message):
    type: Literal["next_round", "undo_round", "restart_timer"]
    round: PositiveInt


class Swap(Message):
    type: Literal["swap"]
    round: PositiveInt
    numbers: tuple[int, int]


class Stay(Message):
    type: Literal["stay"]
    number: int
    table: Annotated[int, Field(ge=1, le=MOST_PEOPLE // 4)] | None


OnScreens: TypeAlias = Pause | SkipBreak | EndTable
WithRealCards: TypeAlias = AddPeople | Score | ClearScore | AboutRound | Swap | Stay
Wish: TypeAlias = (
    Attend
    | Presence
    | Partner
    | Rename
    | SetRounds
    | SetSettings
    | AboutPerson
    | Correct
    | OnScreens
    | WithRealCards
)


class EventChange(RootModel[Annotated[Wish, Field(discriminator="type")]]):
    pass
