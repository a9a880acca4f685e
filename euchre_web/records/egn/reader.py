"""Reads Euchre Game Notation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from euchre_web.engine import Game
from euchre_web.engine.game import score_label
from euchre_web.engine.state import Hand
from euchre_web.records.egn.hand import EgnHand, swaps_in
from euchre_web.records.egn.notes import MARK_NOTES, slots_of, without_date, without_proof, without_setting
from euchre_web.records.egn.rules import read_ruleset
from euchre_web.records.egn.shape import FILE_TYPE, EgnBody, EgnDeal, EgnHeader, read_date
from euchre_web.records.errors import RecordError, in_entry, in_hand, located, seated
from euchre_web.records.notation import quoted, squeeze
from euchre_web.records.playing import with_hand
from euchre_web.records.record import Place, Record
from euchre_web.words import N_


def from_egn(document: dict[str, Any], players: tuple[str, ...] = ()) -> Record:
    """A match gives the players."""
    header = EgnHeader.read(document)
    check_format(header.file_type, str(header.version), FILE_TYPE, "EGN")
    metadata = header.metadata
    rules, players = read_ruleset(metadata.ruleset), players or metadata.players
    seats = len(rules.variant.seats)
    if len(players) > seats:
        raise RecordError(N_("a game of {count} players is not supported"), count=len(players))
    description, proof = without_proof(metadata.description)
    description, rules, score = without_setting(description, rules, metadata.initial_score or ())
    deals = dict(enumerate(EgnBody.read(document).deals, 1))
    # EGN's `farmers` covers both customs: a redeal, and an exchange with the kitty.
    if rules.may_redeal and any(swaps_in(phase) for deal in deals.values() for phase in deal.phases):
        rules = replace(rules, going_under=True)
    with located(in_entry("initialScore")):
        game = Game.new(rules, score or None)
    with seated(players):
        game, notes = _played(game, deals)
    if game.is_over and metadata.final_score not in ((), game.score, game.score[:2]):
        written, played = score_label(metadata.final_score[:seats]), score_label(game.score)
        template = N_("the file's final score is {written}, but its hands add up to {played}")
        raise RecordError(template, written=written, played=played)
    if proof:
        proof.check(game)
    description, date = (
        (description, read_date(metadata.date)) if metadata.date else without_date(description)
    )
    comments = {at: tuple(t for t in texts if t not in MARK_NOTES.values()) for at, texts in notes.items()}
    marked = [(mark, at) for at, texts in notes.items() for mark, note in MARK_NOTES.items() if note in texts]
    return Record(
        game,
        (*players, *[""] * seats)[:seats] if players else None,
        {place: texts for place, texts in comments.items() if texts},
        proof,
        title=metadata.title,
        description=description,
        date=date,
        alternative_lines={n: deal.alternative_lines for n, deal in deals.items() if deal.alternative_lines},
    ).with_marks(marked)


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
