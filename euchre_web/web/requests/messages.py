"""What clients may send. docs/protocol.md describes each."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from euchre_web.engine import EuchreError, MalformedAction, Rules
from euchre_web.engine.actions import parse_action
from euchre_web.people.names import FACES
from euchre_web.records.notation import read_action
from euchre_web.refusal import Refusal
from euchre_web.tables.talk import Emoji, Phrase
from euchre_web.words import N_

LONGEST_ID = 40
Level: TypeAlias = Literal["casual", "club", "expert"]
Seat: TypeAlias = Annotated[int, Field(ge=0)]
RuleValues: TypeAlias = Annotated[
    dict[str, Any], AfterValidator(lambda given: Rules.from_dict(given).to_dict())
]


def _read_action(text: str) -> str:
    """The page sends exact forms, which need no generous reading."""
    try:
        parse_action(text)
    except MalformedAction:
        return read_action(text)
    return text


def _check_clock(seconds: int) -> int:
    if seconds and not 10 <= seconds <= 120:
        raise EuchreError(N_("a clock gives 10 to 120 seconds a turn, or 0 for none"))
    return seconds


Clock: TypeAlias = Annotated[int, AfterValidator(_check_clock)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)


class Named(Message):
    name: str | None = None


class Choices(Message):
    """The host's, for a table."""

    level: Level | None = None
    rules: RuleValues | None = None
    tracker: bool | None = None
    chat: bool | None = None
    hints: bool | None = None
    watchers: bool | None = None
    rotation: Literal["losers", "everyone", "off"] | None = None
    clock: Clock | None = None
    listed: bool | None = None

    def chosen(self, *, may_list: bool) -> dict[str, Any]:
        if self.listed and not may_list:
            raise Refusal("illegal", "This site has no open tables.")
        return self.model_dump(include=set(Choices.model_fields), exclude_none=True)


class NewTable(Named, Choices):
    start: bool = True


class Joining(Named):
    watch: bool = False
    claim: Seat | None = None


class Command(Message):
    """One with an `id` is acknowledged, and is done once however often it is sent."""

    id: Annotated[str, Field(min_length=1, max_length=LONGEST_ID)] | None = None


class Act(Command):
    type: Literal["act"]
    version: int
    action: Annotated[str, AfterValidator(_read_action)]


class Help(Command):
    type: Literal["hint", "undo"]
    version: int


class Plain(Command):
    type: Literal["ping", "start", "leave", "take_back"]


class AtSeat(Command):
    type: Literal["cover", "remove", "offer_seat", "make_host", "sit"]
    seat: Seat
    who: int | None = None


class SwapSeats(Command):
    type: Literal["swap_seats"]
    seats: tuple[Seat, Seat]
    who: int | None = None


class Rematch(Command):
    type: Literal["rematch"]
    swap_partners: bool = False


class Invite(Command):
    type: Literal["invite"]
    open: bool


class SetOptions(Command, Choices):
    type: Literal["options"]


class Wait(Command):
    type: Literal["wait"]
    waiting: bool


class RemoveWatcher(Command):
    type: Literal["remove_watcher"]
    who: int


class Rename(Command):
    type: Literal["rename"]
    name: str


class Chat(Command):
    type: Literal["chat"]
    text: str


class SayPhrase(Command):
    type: Literal["phrase"]
    phrase: Phrase


class React(Command):
    type: Literal["react"]
    emoji: Emoji


class Face(Command):
    type: Literal["face"]
    face: Annotated[int, Field(ge=0, lt=FACES)]


class AnswerClaim(Command):
    type: Literal["answer_claim"]
    claim: str
    grant: bool


_Seating: TypeAlias = AtSeat | SwapSeats | Invite | AnswerClaim | Wait | RemoveWatcher
_Talk: TypeAlias = Rename | Face | Chat | SayPhrase | React
SocketMessage: TypeAlias = Act | Help | Plain | Rematch | SetOptions | _Seating | _Talk
SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(
    Annotated[SocketMessage, Field(discriminator="type")]
)
