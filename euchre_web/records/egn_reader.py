"""Reads Euchre Game Notation."""

from collections.abc import Iterator
from typing import Any

from euchre_web.engine import Game
from euchre_web.engine.seats import SEATS
from euchre_web.engine.state import Hand
from euchre_web.records.egn_hand import EgnHand
from euchre_web.records.egn_notes import COVERED, HINTED, slots_of, without_proof
from euchre_web.records.egn_rules import read_ruleset
from euchre_web.records.egn_shape import FILE_TYPE, EgnBody, EgnHeader, Metadata
from euchre_web.records.errors import RecordError
from euchre_web.records.notation import quoted, squeeze
from euchre_web.records.playing import located, with_hand
from euchre_web.records.record import Place, Record


def from_egn(document: dict[str, Any]) -> Record:
    metadata = _read_header(document)
    rules = read_ruleset(metadata.ruleset)
    with located("'initialScore'"):
        game = Game.new(rules, metadata.initial_score)
    deals = dict(enumerate(EgnBody.read(document).deals, 1))
    notes: dict[Place, list[str]] = {}
    for number, written in deals.items():
        with located(f"hand {number}"):
            hand = EgnHand(written, rules)
            deal = hand.deal()
            actions = hand.actions(deal)
        game = with_hand(game, deal, actions)
        with located(f"hand {number}"):
            for index, text in _notes(hand, game.hand):
                notes.setdefault((number, index), []).append(text)
    if game.winner is not None and metadata.final_score not in ((), game.score):
        written_score = "–".join(map(str, metadata.final_score[:2]))
        raise RecordError(f"'finalScore' is {written_score}, but play gives {game.score[0]}–{game.score[1]}")
    description, proof = without_proof(metadata.description)
    comments = {at: tuple(t for t in texts if t not in (COVERED, HINTED)) for at, texts in notes.items()}
    return Record(
        game,
        (*metadata.players, "", "", "")[: len(SEATS)] if metadata.players else None,
        {place: texts for place, texts in comments.items() if texts},
        proof,
        frozenset(place for place, texts in notes.items() if COVERED in texts),
        frozenset(place for place, texts in notes.items() if HINTED in texts),
        metadata.title,
        description,
        metadata.date,
        {number: deal.alternative_lines for number, deal in deals.items() if deal.alternative_lines},
    )


def _read_header(document: dict[str, Any]) -> Metadata:
    header = EgnHeader.read(document)
    if squeeze(header.file_type) != squeeze(FILE_TYPE):
        raise RecordError(f"the file type {quoted(header.file_type)} is not supported")
    if squeeze(str(header.version)).partition(".")[0] != "1":
        raise RecordError(f"EGN version {quoted(str(header.version))} is not supported; version 1 is")
    if len(header.metadata.players) > len(SEATS):
        raise RecordError(f"a game of {len(header.metadata.players)} players is not supported")
    return header.metadata


def _notes(written: EgnHand, hand: Hand) -> Iterator[tuple[int, str]]:
    """Each comment, with the index of its action. One keyed past the end goes to the last action."""
    slots = slots_of(hand)
    for in_play, keyed in enumerate((written.bidding.call_annotations, written.play.play_annotations)):
        for key, texts in sorted(keyed.items()):
            tags = {slot.tag: index for index, slot in enumerate(slots) if slot[:2] == (in_play, key)}
            for text in texts:
                if not slots:
                    raise RecordError("there is a comment, but no call for it to be on")
                tag = max((tag for tag in tags if text.endswith(tag)), key=len, default="")
                if not tag:
                    yield tags.get(tag, len(slots) - 1), text
                elif text != tag:
                    yield tags[tag], text.removesuffix(tag).removesuffix(" ")
