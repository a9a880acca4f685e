"""Reads Euchre Match Notation: EGN games, with the players named once and seated game by game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from euchre_web.engine.variant import Score
from euchre_web.records.document import unpacked
from euchre_web.records.egn.reader import check_format, from_egn
from euchre_web.records.egn.shape import Egn, EgnHeader, read_date
from euchre_web.records.errors import RecordError, in_game, located
from euchre_web.records.notation import quoted
from euchre_web.records.record import Record
from euchre_web.records.shape import Many
from euchre_web.words import N_

FILE_TYPE = "Euchre Match Notation"
# The largest event has 1,200 games of 48 hands.
MAX_GAMES, MAX_MATCH_HANDS = 2000, 60_000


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
    game_data: Annotated[dict[str, Any], BeforeValidator(unpacked)]


class _Match(_Emn):
    file_type: str
    version: str = "1"
    metadata: _Metadata = Field(default_factory=_Metadata)
    games: Many[dict[str, Any]] = Field(min_length=1, max_length=MAX_GAMES)


class Match:
    """Its games are counted from 0, and each is read only when it is asked for."""

    def __init__(self, document: dict[str, Any]) -> None:
        match = _Match.read(document)
        check_format(match.file_type, match.version, FILE_TYPE, "EMN")
        self._about, self._games = match.metadata, match.games
        self._names: dict[str, str] = {}
        for player in self._about.players:
            if self._names.setdefault(player.id.strip(), player.name) != player.name:
                raise RecordError(N_("two of the match's players are listed as {id}"), id=quoted(player.id))

    def __len__(self) -> int:
        return len(self._games)

    def records(self) -> Iterator[Record]:
        hands = 0
        for index in range(len(self)):
            yield (record := self.record(index))
            if (hands := hands + len(record.game.hands)) > MAX_MATCH_HANDS:
                raise RecordError(N_("the file has over {count} hands"), count=f"{MAX_MATCH_HANDS:,}")

    def record(self, index: int) -> Record:
        with located(in_game(index + 1)):
            game = _Game.read(self._games[index])
            record = from_egn(game.game_data, self._seated(game))
        about = self._about
        return replace(record, title=record.title or about.title, date=record.date or read_date(about.date))

    def stated(self, index: int) -> tuple[tuple[str, ...], Score]:
        """The names and the final score as the file gives them, unchecked."""
        with located(in_game(index + 1)):
            game = _Game.read(self._games[index])
            about = EgnHeader.read(game.game_data).metadata
            return self._seated(game) or about.players, about.final_score

    def _seated(self, game: _Game) -> tuple[str, ...]:
        try:
            return tuple(self._names[player.strip()] for player in game.players)
        except KeyError as error:
            raise RecordError(
                N_("{id} is not one of the match's players"), id=quoted(error.args[0])
            ) from None
