"""Reads Euchre Match Notation: EGN games, with the players named once and seated game by game."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from euchre_web.records.egn.reader import check_format, from_egn
from euchre_web.records.egn.shape import Egn, read_date
from euchre_web.records.errors import RecordError, in_game, located
from euchre_web.records.notation import quoted
from euchre_web.records.record import Record
from euchre_web.records.shape import MAX_HANDS, Many
from euchre_web.words import N_

FILE_TYPE = "Euchre Match Notation"


def _player(written: Any) -> Any:
    return {"id": written, "name": written} if isinstance(written, str) else written


class _Emn(Egn):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Player(_Emn):
    id: str
    name: str = ""


class _Metadata(_Emn):
    title: str = ""
    date: str = ""
    players: Many[Annotated[_Player, BeforeValidator(_player)]] = ()


class _Game(_Emn):
    players: Many[str] = ()
    game_data: dict[str, Any]


class _Match(_Emn):
    file_type: str
    version: str = "1"
    metadata: _Metadata = Field(default_factory=_Metadata)
    games: Many[_Game] = Field(min_length=1, max_length=MAX_HANDS)


def from_match(document: dict[str, Any]) -> list[Record]:
    match = _Match.read(document)
    check_format(match.file_type, match.version, FILE_TYPE, "EMN")
    about, records, hands = match.metadata, [], 0
    names: dict[str, str] = {}
    for player in about.players:
        if names.setdefault(player.id.strip(), player.name) != player.name:
            raise RecordError(N_("two of the match's players are listed as {id}"), id=quoted(player.id))
    for number, game in enumerate(match.games, 1):
        with located(in_game(number)):
            record = from_egn(game.game_data, _seated(game, names), hands_before=hands)
        hands += len(record.game.hands)
        records.append(
            replace(record, title=record.title or about.title, date=record.date or read_date(about.date))
        )
    return records


def _seated(game: _Game, names: dict[str, str]) -> tuple[str, ...]:
    try:
        return tuple(names[player.strip()] for player in game.players)
    except KeyError as error:
        raise RecordError(N_("{id} is not one of the match's players"), id=quoted(error.args[0])) from None
