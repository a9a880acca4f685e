"""Writes Euchre Game Notation, or says what of the game it cannot hold."""

import re
from typing import Any

from euchre_web.engine.actions import SWAP_SIZE, parse_action
from euchre_web.engine.euchre.hand import EuchreHand
from euchre_web.records.egn.notes import (
    MARK_NOTES,
    passes_before,
    slots_of,
    with_date,
    with_proof,
    with_setting,
)
from euchre_web.records.egn.rules import write_ruleset
from euchre_web.records.egn.shape import (
    BIDDING,
    FILE_TYPE,
    MAX_COMMENT,
    MAX_COMMENTS,
    MIDNIGHT,
    TRICK_PLAY,
    spelt,
)
from euchre_web.records.errors import RecordError
from euchre_web.records.record import Record
from euchre_web.words import N_, Phrase

VERSION = "1.4"

_DATE = re.compile(
    r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?|T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d))", re.A
)
_Annotations = dict[str, list[str]]


def to_egn(record: Record) -> dict[str, Any]:
    """Every hand of the record, with its cards. Raises `RecordError` rather than write another game."""
    ruleset = write_ruleset(record.game.rules)
    hands = [hand for hand in record.game.hands if isinstance(hand, EuchreHand)]
    _check_size(len(hands), 100, N_("hands"))
    return {
        "fileType": FILE_TYPE,
        "version": VERSION,
        "metadata": _metadata(record) | {"ruleset": ruleset},
        "deals": [_deal(record, number, hand) for number, hand in enumerate(hands, 1)],
    }


def _check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        template = N_("EGN holds at most {limit} {what}, not {size}; save this game as our record")
        raise RecordError(template, limit=limit, what=Phrase(what), size=size)


def _metadata(record: Record) -> dict[str, Any]:
    game, players = record.game, list(record.players or ())
    date = next(
        (date for date in (record.date, record.date + MIDNIGHT) if len(date) <= 64 and _DATE.fullmatch(date)),
        "",
    )
    description = (
        with_date(record.description, record.date) if record.date and not date else record.description
    )
    description = with_proof(with_setting(description, game), record.proof)
    _check_size(len(record.title), 128, N_("characters of title"))
    _check_size(len(description), 1024, N_("characters of description"))
    _check_size(max(map(len, players), default=0), 64, N_("characters of a name"))
    optional = {
        "title": record.title,
        "description": description,
        "date": date,
        "finalScore": game.is_over and len(game.score) == 2 and list(game.score),
    }
    required = {"players": players, "initialScore": list(game.start_score[:2])}
    return required | {k: v for k, v in optional.items() if v}


def _deal(record: Record, number: int, hand: EuchreHand) -> dict[str, Any]:
    if hand.phase == "defend" and hand.actions[-1] == "pass":
        template = N_("EGN cannot hold hand {number}, which stops between the two defenders' answers")
        raise RecordError(template, number=number)
    if hand.phase == "order" and hand.trump:
        raise RecordError(
            N_("EGN cannot hold hand {number}, which stops just after a blind call"), number=number
        )
    state: dict[str, Any] = {"dealer": hand.dealer, "upCard": spelt(hand.deal.up_card)}
    if any(map(any, hand.deal.cards)):
        state["playerCards"] = [list(map(spelt, held)) if any(held) else [] for held in hand.deal.cards]
    on_calls, on_plays = _annotations(record, number, hand)
    phases = [_bidding(hand) | ({"callAnnotations": on_calls} if on_calls else {})]
    if hand.phase == "play" or hand.played:
        tricks = [[spelt(card) for _, card in trick] for trick in (*hand.tricks, hand.trick) if trick]
        play = {"phaseNumber": 1, "type": TRICK_PLAY, "tricks": tricks}
        phases.append(play | ({"playAnnotations": on_plays} if on_plays else {}))
    deal = {"dealNumber": number - 1, "initialState": state, "phases": phases}
    lines = [line.written() for line in record.alternative_lines.get(number, ())]
    return deal | ({"alternativeLines": lines} if lines else {})


def _bidding(hand: EuchreHand) -> dict[str, Any]:
    listed = zip(map(parse_action, hand.actions), slots_of(hand), strict=True)
    calls = [bid.suit or bid.verb.capitalize() for bid, slot in listed if not (slot.in_play or slot.tag)]
    calls[:0] = ["Pass"] * passes_before(hand)
    phase: dict[str, Any] = {"phaseNumber": 0, "type": BIDDING, "calls": calls, "isAlone": hand.alone}
    if hand.alone and hand.rules.defend_alone and hand.phase != "defend":
        phase["aloneDefender"] = -1 if hand.lone_defender is None else hand.lone_defender
    if discard := hand.discard if hand.up_card_fate == "taken" else hand.second_discard:
        phase["discard"] = spelt(discard)
    exchanges: list[dict[str, Any]] = []
    if hand.swapper is not None:
        exchanges.append({"receiver": hand.swapper, "cards": list(map(spelt, hand.deal.kitty[:SWAP_SIZE]))})
    if hand.giver is not None:
        exchanges.append({"sender": hand.giver, "receiver": hand.maker, "cards": [spelt(hand.gift)]})
    return phase | ({"cardExchanges": exchanges} if exchanges else {})


def _annotations(record: Record, number: int, hand: EuchreHand) -> tuple[_Annotations, _Annotations]:
    by_phase: tuple[_Annotations, _Annotations] = ({}, {})
    for index, slot in enumerate(slots_of(hand)):
        place, ending = (number, index), slot.tag and f" {slot.tag}"
        marks = [MARK_NOTES[mark] for mark in record.marks_on(place)]
        room = MAX_COMMENT - len(ending)
        texts = [
            text[start : start + room] + ending
            for text in (*record.comments.get(place, ()), *marks)
            for start in range(0, len(text) or 1, room)
        ]
        action = hand.actions[index]
        if action.startswith(("swap ", "redeal")) or action == f"discard {hand.second_discard}":
            texts.insert(0, slot.tag)
        if texts:
            shared = by_phase[slot.in_play].setdefault(str(slot.key), [])
            shared += texts
            _check_size(len(shared), MAX_COMMENTS, N_("comments on one move"))
    return by_phase
