"""What clients may send. docs/protocol.md describes each."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from euchre_web.engine import MalformedAction, Rules
from euchre_web.engine.actions import parse_action
from euchre_web.records.notation import read_action
from euchre_web.tables.talk import Phrase

Level: TypeAlias = Literal["casual", "club", "expert"]
Seat: TypeAlias = Annotated[int, Field(ge=0, le=3)]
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


class Message(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Message):
    name: str | None = None
    level: Level | None = None
    rules: RuleValues | None = None
    start: bool = True


class Joining(Message):
    name: str | None = None


class Act(Message):
    type: Literal["act"]
    version: int
    action: Annotated[str, AfterValidator(_read_action)]


class Hint(Message):
    type: Literal["hint"]
    version: int


class Plain(Message):
    type: Literal["ping", "start", "leave", "take_back"]


class AtSeat(Message):
    type: Literal["cover", "remove", "offer_seat"]
    seat: Seat


class SwapSeats(Message):
    type: Literal["swap_seats"]
    seats: tuple[Seat, Seat]


class Rematch(Message):
    type: Literal["rematch"]
    swap_partners: bool = False


class Invite(Message):
    type: Literal["invite"]
    open: bool


class SetOptions(Message):
    type: Literal["options"]
    level: Level | None = None
    rules: RuleValues | None = None
    tracker: bool | None = None
    chat: bool | None = None
    hints: bool | None = None


class Rename(Message):
    type: Literal["rename"]
    name: str


class Chat(Message):
    type: Literal["chat"]
    text: str


class SayPhrase(Message):
    type: Literal["phrase"]
    phrase: Phrase


SocketMessage: TypeAlias = (
    Act | Hint | Plain | AtSeat | SwapSeats | Rematch | Invite | SetOptions | Rename | Chat | SayPhrase
)
SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(
    Annotated[SocketMessage, Field(discriminator="type")]
)
