"""What clients may send. docs/protocol.md describes each."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from euchre_web.engine import MalformedAction, Rules
from euchre_web.engine.actions import parse_action
from euchre_web.people.names import FACES
from euchre_web.records.notation import read_action
from euchre_web.tables.talk import Emoji, Phrase

LONGEST_ID = 40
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


def _read_id(given: object) -> str | None:
    """Anything else is ignored, as every unknown field is."""
    return given if isinstance(given, str) and 0 < len(given) <= LONGEST_ID else None


class Message(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Message):
    name: str | None = None
    level: Level | None = None
    rules: RuleValues | None = None
    start: bool = True


class Joining(Message):
    name: str | None = None
    claim: Seat | None = None


class Command(Message):
    """One with an `id` is acknowledged, and is done once however often it is sent."""

    id: Annotated[str | None, BeforeValidator(_read_id)] = None


class Act(Command):
    type: Literal["act"]
    version: int
    action: Annotated[str, AfterValidator(_read_action)]


class Hint(Command):
    type: Literal["hint"]
    version: int


class Plain(Command):
    type: Literal["ping", "start", "leave", "take_back"]


class AtSeat(Command):
    type: Literal["cover", "remove", "offer_seat", "make_host"]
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


class SetOptions(Command):
    type: Literal["options"]
    level: Level | None = None
    rules: RuleValues | None = None
    tracker: bool | None = None
    chat: bool | None = None
    hints: bool | None = None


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


_Seating: TypeAlias = AtSeat | SwapSeats | Invite | AnswerClaim
_Talk: TypeAlias = Rename | Face | Chat | SayPhrase | React
SocketMessage: TypeAlias = Act | Hint | Plain | Rematch | SetOptions | _Seating | _Talk
SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(
    Annotated[SocketMessage, Field(discriminator="type")]
)
