"""A game as the viewer draws it: a frame for each moment, so that the page needs no rules."""

from collections import Counter
from typing import Any

from euchre_web.engine import Game
from euchre_web.engine.position import position
from euchre_web.engine.state import Hand
from euchre_web.engine.view import ALL_CARDS, view_of
from euchre_web.records import Record, RecordError
from euchre_web.records.playing import positions


def replay_of(record: Record) -> dict[str, Any]:
    """Every hand of the record, with all its known cards."""
    game = record.game
    return {
        "title": record.title,
        "description": record.description,
        "date": record.date,
        "rules": game.rules.to_dict(),
        "sides": game.rules.variant.sides,
        "start_score": game.start_score,
        "score": game.score,
        "over": game.is_over,
        "winner": game.winner,
        "proof": proof_of(record),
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
            "stood_in": (number, index) in record.stood_in,
        }
        for index, (seat, action) in enumerate(zip(hand.actors, hand.actions, strict=True))
    ]
    return {
        "dealer": hand.dealer,
        "up_card": hand.deal.up_card or None,
        "cards": hand.deal.cards,
        "result": hand.result and hand.result._asdict(),
        "moves": moves,
        "frames": [_frame(state, hand) for state in states],
    }


def _frame(game: Game, ended: Hand) -> dict[str, Any]:
    hand = game.hand
    frame = position(view_of(hand, game.score, ALL_CARDS), len(game.hands))
    frame["score"] = game.score
    # A finished trick stays on the table until the next lead.
    if not hand.trick and (last := frame["last_trick"]):
        frame |= {"trick": last["plays"], "winning": last["winner"]}
    for seat in {*hand.unsure}:
        # Any card that the seat never plays may be one that it put down unseen.
        later = zip(ended.actors[len(hand.actors) :], ended.actions[len(hand.actors) :], strict=True)
        plays = Counter(action[-2:] for by, action in later if by == seat)
        held = frame["held"] = list(frame["held"])
        sure = list((Counter(held[seat]) & plays).elements())
        held[seat] = sure + [None] * (hand.card_counts[seat] - len(sure))
    return frame


def proof_of(record: Record) -> dict[str, Any] | None:
    if record.proof is None:
        return None
    try:
        record.proof.check(record.game)
    except RecordError:
        return {**record.proof._asdict(), "verified": False}
    return {**record.proof._asdict(), "verified": record.proof.secret is not None}
