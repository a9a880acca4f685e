"""The structure of Euchre Game Notation. What is carried along unplayed keeps to the schema's limits."""

import re
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from euchre_web.records.notation import quoted, read_card, read_suit, squeeze
from euchre_web.records.shape import MAX_HANDS, Shape, Whole

FILE_TYPE = "Euchre Game Notation"
BIDDING: Final = "EUCHRE_BIDDING"
TRICK_PLAY: Final = "TRICK_PLAY"
MAX_COMMENT = 1024
MAX_COMMENTS = 50
UNKNOWN = "Xx"

_OTHER_CARD = re.compile("[78n9tjqkax][shcdxtng]|[lrb]")
_CALLS = {"pass": "Pass", "order": "Order", "n": "n", "x": "x"}


def _spell_card(text: str) -> str:
    try:
        return read_card(text)
    except ValueError:
        if _OTHER_CARD.fullmatch(squeeze(text)):
            return squeeze(text).capitalize()
        raise ValueError(f"is {quoted(text)}, which is not a card") from None


def _spell_call(text: str) -> str:
    if call := _CALLS.get(squeeze(text)) or read_suit(text):
        return call
    raise ValueError(f"is {quoted(text)}, which is not a call")


def _spell_type(value: Any) -> Any:
    return squeeze(value).upper() if isinstance(value, str) else value


def _name_of(player: Any) -> Any:
    return player.get("name", "") if isinstance(player, dict) else player


def _unpacked(deal: Any) -> Any:
    if isinstance(deal, str):
        raise ValueError("is a bit-packed string, which is not supported; save the deals expanded")
    return deal


_Index = Annotated[Whole, Field(ge=0)]
_Seat = Annotated[Whole, Field(ge=0, le=9)]
_Card = Annotated[str, AfterValidator(_spell_card)]
_Cards = Annotated[tuple[_Card, ...], Field(max_length=10)]
_Comment = Annotated[str, Field(max_length=MAX_COMMENT)]
_Annotations = dict[_Index, Annotated[tuple[_Comment, ...], Field(max_length=MAX_COMMENTS)]]


class _Egn(Shape):
    model_config = ConfigDict(alias_generator=to_camel)


class Exchange(_Egn):
    sender: _Seat | None = None
    receiver: _Seat
    cards: _Cards


class Phase(_Egn):
    """Bidding or play, by `type`."""

    type: Annotated[Literal["EUCHRE_BIDDING", "TRICK_PLAY"], BeforeValidator(_spell_type)]
    calls: tuple[Annotated[str, AfterValidator(_spell_call)], ...] = Field((), max_length=16)
    is_alone: bool = False
    alone_defender: Whole | None = None
    discard: _Card | None = None
    card_exchanges: tuple[Exchange, ...] = Field((), max_length=4)
    call_annotations: _Annotations = Field(default_factory=dict)
    tricks: tuple[_Cards, ...] = Field((), max_length=10)
    play_annotations: _Annotations = Field(default_factory=dict)

    def written(self) -> dict[str, Any]:
        bidding = self.type == BIDDING
        play_only = {"tricks", "play_annotations"}
        values = self.model_dump(
            mode="json",
            by_alias=True,
            exclude_defaults=True,
            include=None if bidding else play_only,
            exclude=play_only if bidding else None,
        )
        required = {"calls": [], "isAlone": False} if bidding else {"tricks": []}
        return {"phaseNumber": 0 if bidding else 1, "type": self.type, **required, **values}


class AlternativeLine(_Egn):
    branch_index: _Index
    phases: tuple[Phase, ...] = Field(min_length=1)

    def written(self) -> dict[str, Any]:
        return {"branchIndex": self.branch_index, "phases": [phase.written() for phase in self.phases]}


AlternativeLines = Annotated[tuple[AlternativeLine, ...], Field(max_length=50)]


class InitialState(_Egn):
    dealer: Whole
    up_card: _Card
    player_cards: tuple[_Cards, ...] = Field((), max_length=10)
    kitty: _Cards = ()  # version 1.0 only


class EgnDeal(_Egn):
    initial_state: InitialState
    phases: tuple[Phase, ...] = Field(max_length=2)
    alternative_lines: AlternativeLines = ()


class Metadata(_Egn):
    title: str = ""
    description: str = ""
    date: str = ""
    players: tuple[Annotated[str, BeforeValidator(_name_of)], ...] = ()
    initial_score: tuple[Whole, Whole] = (0, 0)
    final_score: tuple[Whole, ...] = ()
    ruleset: dict[str, Any] = Field(default_factory=dict)


class EgnHeader(_Egn):
    """Read before the deals, so that a variant is refused by its name and not by its strange cards."""

    file_type: str = FILE_TYPE
    version: str | float = "1"
    metadata: Metadata = Field(default_factory=Metadata)


class EgnBody(_Egn):
    deals: tuple[Annotated[EgnDeal, BeforeValidator(_unpacked)], ...] = Field(max_length=MAX_HANDS)
