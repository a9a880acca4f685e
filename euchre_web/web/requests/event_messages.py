"""What may be asked of an event. docs/contest-routes.md describes each."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PositiveInt, RootModel

from euchre_web.contests.events.event import MOST_ROUNDS
from euchre_web.web.requests.messages import Clock, Message, Named, RuleValues

LONGEST_TITLE = 80
_Rounds: TypeAlias = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
_Points: TypeAlias = tuple[int, int]


class NewEvent(Named):
    title: str
    rounds: _Rounds
    hands: int | None = None
    movement: Literal["mixer", "pairs"] = "mixer"
    duplicate: bool = False
    rules: RuleValues | None = None
    clock: Clock | None = None
    break_seconds: Annotated[float, Field(ge=0, le=3600)] = 30
    playing: bool = True
    group: str | None = None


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


Wish: TypeAlias = (
    Attend | Presence | Partner | Rename | Pause | SetRounds | AboutPerson | SkipBreak | EndTable | Correct
)


class EventChange(RootModel[Annotated[Wish, Field(discriminator="type")]]):
    pass
