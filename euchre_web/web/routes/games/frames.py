"""A game as the viewer draws it: a frame for each moment, so that the page needs no rules."""

from typing import Any

from euchre_web.engine import Game
from euchre_web.engine.cards import Card, sort_cards, suit_order
from euchre_web.engine.seats import SEATS
from euchre_web.engine.state import Hand, winning_play
from euchre_web.records import Record, RecordError
from euchre_web.records.playing import positions


def replay_of(record: Record) -> dict[str, Any]:
    """Every hand of the record, with all its known cards."""
    game = record.game
    return {
        "title": record.title,
        "description": record.description,
        "date": record.date,
        "score": game.score,
        "winner": game.winner,
        "proof": _proof(record),
        "hands": [hand_replay(record, number) for number in range(1, len(game.hands) + 1)],
    }


def hand_replay(record: Record, number: int) -> dict[str, Any]:
    """Frame 0 is the deal, and frame N follows move N."""
    states = list(positions(record.game, number))
    hand = states[-1].hand
    moves = [
        {
            "seat": seat,
            "action": action,
            "choice": len(states[index].legal_actions or ()) > 1,
            "comments": record.comments.get((number, index), ()),
            "covered": (number, index) in record.covered,
            "hinted": (number, index) in record.hinted,
        }
        for index, (seat, action) in enumerate(zip(hand.actors, hand.actions, strict=True))
    ]
    return {
        "dealer": hand.dealer,
        "up_card": hand.deal.up_card,
        "cards": hand.deal.cards,
        "result": hand.result and hand.result._asdict(),
        "moves": moves,
        "frames": [_frame(state, hand) for state in states],
    }


def _frame(game: Game, ended: Hand) -> dict[str, Any]:
    hand = game.hand
    # A finished trick stays on the table until the next lead.
    trick = hand.trick or (hand.tricks[-1] if hand.tricks else ())
    return {
        "score": game.score,
        "turn": hand.turn,
        "held": [_held(hand, seat, ended) for seat in SEATS],
        "up_card_fate": hand.up_card_fate,
        "trump": hand.trump,
        "rank_order": hand.trump and suit_order(hand.trump, hand.trump),
        "maker": hand.maker,
        "alone": hand.alone,
        "lone_defender": hand.lone_defender,
        "sitting_out": hand.sitting_out,
        "trick": trick,
        "winning": winning_play(trick, hand.trump)[0] if trick and hand.trump else None,
        "tricks_won": hand.tricks_won,
    }


def _held(hand: Hand, seat: int, ended: Hand) -> list[Card | None]:
    known = sort_cards(filter(None, hand.held[seat]), hand.trump)
    if hand.discard_unknown and seat == hand.dealer:
        # Any card that the dealer never plays may have been the discard.
        known = tuple(card for card in known if card in ended.played)
    return [*known, *[None] * (hand.card_counts[seat] - len(known))]


def _proof(record: Record) -> dict[str, Any] | None:
    if record.proof is None:
        return None
    try:
        record.proof.check(record.game)
    except RecordError:
        return {**record.proof._asdict(), "verified": False}
    return {**record.proof._asdict(), "verified": record.proof.secret is not None}
