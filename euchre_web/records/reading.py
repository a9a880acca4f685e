"""Reads any of the formats, telling them apart by content."""

from typing import Any, Literal

from euchre_web.records.document import NOT_A_GAME, OUR_EXPORT, parse_document
from euchre_web.records.egn.match import Match
from euchre_web.records.egn.reader import from_egn
from euchre_web.records.errors import RecordError
from euchre_web.records.native import from_json
from euchre_web.records.record import Record
from euchre_web.records.shape import MAX_HANDS, bare_key
from euchre_web.words import N_


def read_records(data: bytes) -> list[Record]:
    """Any bytes give one or more possible games, whose proofs hold, or raise `RecordError`."""
    document = parse_document(data)
    return list(Match(document).records()) if format_of(document) == "match" else [_one_game(document)]


def read_chosen(data: bytes, index: int) -> tuple[Record, list[dict[str, Any]]]:
    """One game of a file, counted from 0, and the `names` and `score` of them all.

    A long match is played only for its first hands and that game. The other games are taken at their word.
    """
    document = parse_document(data)
    match = Match(document) if format_of(document) == "match" else None
    count = len(match) if match else 1
    if not 0 <= index < count:
        raise RecordError(
            N_("there is no game {number}; the file has {count}"), number=index + 1, count=count
        )
    if not match:
        record = _one_game(document)
        return record, [_listed(record)]
    chosen, listed, hands = match.record(index), [], 0
    for each in range(count):
        if each == index or hands < MAX_HANDS:
            record = chosen if each == index else match.record(each)
            hands += len(record.game.hands)
            listed.append(_listed(record))
        else:
            names, score = match.stated(each)
            listed.append({"names": [name.strip() or None for name in names], "score": score})
    return chosen, listed


def _one_game(document: dict[str, Any]) -> Record:
    return from_egn(document) if format_of(document) == "egn" else from_json(document)


def _listed(record: Record) -> dict[str, Any]:
    names = record.players or [""] * record.game.rules.players
    return {"names": [name.strip() or None for name in names], "score": record.game.score}


def read_record(data: bytes) -> Record:
    """For a file of one game."""
    first, *others = read_records(data)
    if others:
        raise RecordError(N_("the file is a match of {count} games; choose one"), count=1 + len(others))
    return first


def format_of(document: dict[str, Any]) -> Literal["json", "egn", "match"]:
    keys = set(map(bare_key, document))
    if "hands" in keys:
        return "json"
    if "deals" in keys:
        return "egn"
    if "export" in keys:
        raise RecordError(OUR_EXPORT)
    if "filetype" in keys:
        return "match" if "games" in keys else "egn"
    if "format" in keys:
        return "json"
    raise RecordError(NOT_A_GAME)
