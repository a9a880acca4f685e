"""The structure of Euchre Game Notation. What is carried along unplayed keeps to the schema's limits."""

import re
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from euchre_web.engine.cards import BENNY, Card
from euchre_web.records.errors import RecordError
from euchre_web.records.notation import is_blank, quoted, read_card, read_suit, squeeze
from euchre_web.records.shape import MAX_HANDS, Keyed, Many, Shape, Whole, or_empty
from euchre_web.words import N_

FILE_TYPE = "Euchre Game Notation"
BIDDING: Final = "EUCHRE_BIDDING"
TRICK_PLAY: Final = "TRICK_PLAY"
MAX_COMMENT = 1024
MAX_COMMENTS = 50
UNKNOWN, JOKER = "Xx", "B"
# The schema has no date without a time.
MIDNIGHT = "T00:00"

_OTHER_CARD = re.compile("[78n9tjqkax][shcdxtng]|[lr]")
_CALLS = {"pass": "Pass", "order": "Order", "x": "x"}


def read_date(written: str) -> str:
    return written.removesuffix(MIDNIGHT)


def spelt(card: Card | None) -> str:
    return JOKER if card == BENNY else card or UNKNOWN


def _spell_card(text: str) -> str:
    try:
        return spelt(read_card(text))
    except ValueError:
        if _OTHER_CARD.fullmatch(squeeze(text)):
            return squeeze(text).capitalize()
        raise RecordError(N_("is {text}, which is not a card"), text=quoted(text)) from None


def _spell_call(text: str) -> str:
    if call := _CALLS.get(squeeze(text)) or read_suit(text):
        return call
    raise RecordError(N_("is {text}, which is not a call"), text=quoted(text))


def _spell_type(value: Any) -> Any:
    return squeeze(value).upper() if isinstance(value, str) else value


def _name_of(player: Any) -> Any:
    name = player.get("name") if isinstance(player, dict) else player
    return "" if name is None else name


def _unpacked(deal: Any) -> Any:
    if isinstance(deal, str):
        raise RecordError(N_("is a bit-packed string, which is not supported; save the deals expanded"))
    return deal


_Index = Annotated[Whole, Field(ge=0)]
_Seat = Annotated[Whole, Field(ge=0, le=9)]
_Card = Annotated[
    str, BeforeValidator(lambda card: UNKNOWN if is_blank(card) else card), AfterValidator(_spell_card)
]
_Cards = Annotated[Many[_Card], Field(max_length=10), BeforeValidator(or_empty)]
_Comment = Annotated[str, Field(max_length=MAX_COMMENT)]
_Annotations = Keyed[_Index, Annotated[Many[_Comment], Field(max_length=MAX_COMMENTS)]]


class Egn(Shape):
    model_config = ConfigDict(alias_generator=to_camel)


class Exchange(Egn):
    sender: _Seat | None = None
    receiver: _Seat
    cards: _Cards = ()


class Phase(Egn):
    """Bidding or play, by `type`."""

    type: Annotated[Literal["EUCHRE_BIDDING", "TRICK_PLAY"], BeforeValidator(_spell_type)]
    calls: Many[Annotated[str, AfterValidator(_spell_call)]] = Field((), max_length=16)
    is_alone: bool = False
    alone_defender: Whole | None = None
    discard: Annotated[_Card | None, BeforeValidator(lambda card: None if is_blank(card) else card)] = None
    card_exchanges: Many[Exchange] = Field((), max_length=4)
    call_annotations: _Annotations = Field(default_factory=dict)
    tricks: Many[_Cards] = Field((), max_length=10)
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
        for exchange in values.get("cardExchanges", ()):
            exchange.setdefault("cards", [])
        required = {"calls": [], "isAlone": False} if bidding else {"tricks": []}
        return {"phaseNumber": 0 if bidding else 1, "type": self.type, **required, **values}


class AlternativeLine(Egn):
    branch_index: _Index
    phases: Many[Phase] = Field(min_length=1)

    def written(self) -> dict[str, Any]:
        return {"branchIndex": self.branch_index, "phases": [phase.written() for phase in self.phases]}


AlternativeLines = Annotated[Many[AlternativeLine], Field(max_length=50)]


class InitialState(Egn):
    dealer: Whole
    up_card: _Card
    player_cards: Many[_Cards] = Field((), max_length=10)
    kitty: _Cards = ()  # version 1.0 only


class EgnDeal(Egn):
    initial_state: InitialState
    phases: Many[Phase] = Field(max_length=2)
    alternative_lines: AlternativeLines = ()


class Metadata(Egn):
    title: str = ""
    description: str = ""
    date: str = ""
    players: Many[Annotated[str, BeforeValidator(_name_of)]] = ()
    initial_score: Many[Whole] | None = None
    final_score: Many[Whole] = ()
    ruleset: dict[str, Any] = Field(default_factory=dict)


class EgnHeader(Egn):
    """Read before the deals, so that a variant is refused by its name and not by its strange cards."""

    file_type: str = FILE_TYPE
    version: str | float = "1"
    metadata: Metadata = Field(default_factory=Metadata)


class EgnBody(Egn):
    deals: Many[Annotated[EgnDeal, BeforeValidator(_unpacked)]] = Field(max_length=MAX_HANDS)
