"""Reads Euchre Game Notation."""

from collections.abc import Iterator
from typing import Any

from euchre_web.engine import Game
from euchre_web.engine.game import score_label
from euchre_web.engine.state import Hand
from euchre_web.records.egn.hand import EgnHand
from euchre_web.records.egn.notes import (
    COVERED,
    HINTED,
    MARKS,
    REDONE,
    slots_of,
    without_date,
    without_proof,
    without_setting,
)
from euchre_web.records.egn.rules import read_ruleset
from euchre_web.records.egn.shape import FILE_TYPE, EgnBody, EgnDeal, EgnHeader, read_date
from euchre_web.records.errors import RecordError, in_entry, in_hand, located, seated
from euchre_web.records.notation import quoted, squeeze
from euchre_web.records.playing import with_hand
from euchre_web.records.record import Place, Record
from euchre_web.records.shape import MAX_HANDS
from euchre_web.words import N_


def from_egn(document: dict[str, Any], players: tuple[str, ...] = (), hands_before: int = 0) -> Record:
    """A match gives the players, and how many of the file's hands its earlier games had."""
    header = EgnHeader.read(document)
    check_format(header.file_type, str(header.version), FILE_TYPE, "EGN")
    metadata = header.metadata
    rules, players = read_ruleset(metadata.ruleset), players or metadata.players
    seats = len(rules.variant.seats)
    if len(players) > seats:
        raise RecordError(N_("a game of {count} players is not supported"), count=len(players))
    description, proof = without_proof(metadata.description)
    description, rules, score = without_setting(description, rules, metadata.initial_score or ())
    with located(in_entry("initialScore")):
        game = Game.new(rules, score or None)
    deals = dict(enumerate(EgnBody.read(document).deals, 1))
    if hands_before + len(deals) > MAX_HANDS:
        raise RecordError(N_("the file has over {count} hands"), count=MAX_HANDS)
    with seated(players):
        game, notes = _played(game, deals)
    if game.is_over and metadata.final_score not in ((), game.score, game.score[:2]):
        written, played = score_label(metadata.final_score[:seats]), score_label(game.score)
        template = N_("the file's final score is {written}, but its hands add up to {played}")
        error = RecordError(template, written=written, played=played)
        raise error.tersely(f"'finalScore' is {written}, but play gives {played}")
    if proof:
        proof.check(game)
    description, date = (
        (description, read_date(metadata.date)) if metadata.date else without_date(description)
    )
    comments = {at: tuple(t for t in texts if t not in MARKS) for at, texts in notes.items()}
    return Record(
        game,
        (*players, *[""] * seats)[:seats] if players else None,
        {place: texts for place, texts in comments.items() if texts},
        proof,
        frozenset(place for place, texts in notes.items() if COVERED in texts),
        frozenset(place for place, texts in notes.items() if HINTED in texts),
        metadata.title,
        description,
        date,
        {number: deal.alternative_lines for number, deal in deals.items() if deal.alternative_lines},
        frozenset(place for place, texts in notes.items() if REDONE in texts),
    )


def check_format(file_type: str, version: str, due: str, short: str) -> None:
    if squeeze(file_type) != squeeze(due):
        raise RecordError(N_("the file type {text} is not supported"), text=quoted(file_type))
    if squeeze(version).partition(".")[0] != "1":
        template = N_("{name} version {text} is not supported; version 1 is")
        raise RecordError(template, name=short, text=quoted(version))


def _played(game: Game, deals: dict[int, EgnDeal]) -> tuple[Game, dict[Place, list[str]]]:
    notes: dict[Place, list[str]] = {}
    for number, written in deals.items():
        with located(in_hand(number)):
            hand = EgnHand(written, game.rules)
            deal = hand.deal()
            later = deals.get(number + 1)
            actions = hand.actions(deal, later is not None and later.initial_state.dealer == deal.dealer)
        game = with_hand(game, deal, actions)
        with located(in_hand(number)):
            for index, text in _notes(hand, game.hand):
                notes.setdefault((number, index), []).append(text)
    return game, notes


def _notes(written: EgnHand, hand: Hand) -> Iterator[tuple[int, str]]:
    """Each comment, with the index of its action. One keyed past the end goes to the last action."""
    slots = slots_of(hand)
    sharing: dict[tuple[int, int], dict[str, int]] = {}
    for index, slot in enumerate(slots):
        sharing.setdefault((slot.in_play, slot.key), {})[slot.tag] = index
    for in_play, keyed in enumerate((written.bidding.call_annotations, written.play.play_annotations)):
        for key, texts in sorted(keyed.items()):
            tags = sharing.get((in_play, key), {})
            for text in texts:
                if not slots:
                    raise RecordError(N_("there is a comment, but no call for it to be on"))
                tag = max((tag for tag in tags if text.endswith(tag)), key=len, default="")
                if not tag:
                    yield tags.get(tag, len(slots) - 1), text
                elif text != tag:
                    yield tags[tag], text.removesuffix(tag).removesuffix(" ")
