"""What happened in a game, for programs and for people."""

from collections.abc import Iterator
from typing import Any

from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import SUIT_NAMES, label, sort_cards
from euchre_web.engine.game import score_label
from euchre_web.engine.state import Hand
from euchre_web.records.playing import positions
from euchre_web.records.proof import Proof
from euchre_web.records.record import Record

# For a team, and for one player.
_OUTCOMES = {
    "made": ("make it", "makes it"),
    "march": ("march", "marches"),
    "lone_march": ("march alone", "marches alone"),
    "euchre": ("are euchred", "is euchred"),
    "moon": ("shoot the moon", "shoots the moon"),
    "set": ("are set", "is set"),
}


def summary(record: Record) -> dict[str, Any]:
    """The line of `replay --json`."""
    game, legal = record.game, record.game.legal_actions
    results = filter(None, (hand.result for hand in game.hands))
    line: dict[str, Any] = {
        "hands": [{"tricks": list(result.tricks), "points": list(result.points)} for result in results],
        "score": list(game.score),
        "winner": game.winner,
        "turn": game.turn,
        "legal": None if legal is None else list(legal),
    }
    if record.proof:
        line["proof"] = "verified" if record.proof.secret else "sealed"
    return line


def name_of(record: Record, seat: int) -> str:
    return (record.players and record.players[seat].strip()) or f"Seat {seat}"


def action_label(action: str) -> str:
    """The action as people see it: `play 10♠`, `call hearts alone`."""
    parsed = parse_action(action)
    suit = parsed.suit and SUIT_NAMES[parsed.suit]
    return str(parsed._replace(cards=tuple(map(label, parsed.cards)), suit=suit))


def narrate(record: Record) -> Iterator[str]:
    """Lines of text. Names and comments are in them as typed, so pass each through `printable`."""
    game = record.game
    yield from filter(None, (record.title, record.date, *record.description.splitlines()))
    sides = " against ".join(_team(record, side) for side in range(len(game.score)))
    yield f"{sides}, from {score_label(game.start_score)}"
    if rules := game.rules.to_dict():
        yield "House rules: " + ", ".join(f"{key} = {str(value).lower()}" for key, value in rules.items())
    for number, hand in enumerate(game.hands, 1):
        yield ""
        turned = hand.deal.up_card and f", and turns up {label(hand.deal.up_card)}"
        yield f"Hand {number}: {name_of(record, hand.dealer)} deals{turned}"
        for part in (_cards(record, hand), _moves(record, number, hand), _ending(record, number, hand)):
            yield from (f"  {line}" for line in part)
    yield ""
    if game.is_over and game.winner is None:
        yield f"The game is drawn at {score_label(game.score)}."
    elif game.winner is None:
        yield f"The game is unfinished at {score_label(game.score)}."
    else:
        wins = "wins" if game.rules.players < 4 else "win"
        yield f"{_team(record, game.winner)} {wins}. Final score: {score_label(game.score)}."
    if record.proof:
        yield from _proof(record.proof)


def _team(record: Record, team: int) -> str:
    *others, last = (name_of(record, seat) for seat in record.game.rules.variant.seats_of(team))
    return f"{', '.join(others)} and {last}" if others else last


def _cards(record: Record, hand: Hand) -> Iterator[str]:
    piles = [(name_of(record, seat), held) for seat, held in enumerate(hand.deal.cards)]
    if hand.deal.kitty and not hand.deal.up_card:
        piles.append(("Kitty", hand.deal.kitty))
    for name, held in piles:
        known = [label(card) for card in sort_cards(filter(None, held), hand.trump)]
        yield f"{name}: {' '.join(known + ['?'] * held.count(None))}"


def _moves(record: Record, number: int, hand: Hand) -> Iterator[str]:
    first_play = len(hand.actions) - len(hand.played)
    width = len(hand.held) - len(hand.sitting_out)
    groups = {"Bidding": range(first_play)} if first_play else {}
    for trick, start in enumerate(range(first_play, len(hand.actions), width), 1):
        groups[f"Trick {trick}"] = range(start, min(start + width, len(hand.actions)))
    winners = [None, *hand.trick_winners, None]
    for (heading, indexes), winner in zip(groups.items(), winners, strict=False):
        moves = {index: _move(record, hand, index) for index in indexes}
        taken = "" if winner is None else f"; {name_of(record, winner)} takes it"
        yield f"{heading}: {', '.join(moves.values())}{taken}"
        for index, move in moves.items():
            yield from (f"  On {move}: {text}" for text in record.comments.get((number, index), ()))
            if (number, index) in record.stood_in:
                yield f"  On {move}: the club bot made this move in place of the expert"


def _move(record: Record, hand: Hand, index: int) -> str:
    return f"{name_of(record, hand.actors[index])} {action_label(hand.actions[index]).removeprefix('play ')}"


def _ending(record: Record, number: int, hand: Hand) -> Iterator[str]:
    *_, game = positions(record.game, number)
    if hand.turn is not None:
        legal = ", ".join(map(action_label, game.legal_actions or ())) or "its cards are not all known"
        yield f"Unfinished, with {name_of(record, hand.turn)} on turn: {legal}"
    elif hand.result and hand.maker is not None and hand.trump:
        team, result = hand.rules.variant.sides[hand.maker], hand.result
        did = _OUTCOMES[result.outcome][hand.rules.players < 4]
        bid = f" on a bid of {hand.bid}" if hand.bid and result.outcome != "moon" else ""
        yield (
            f"{_team(record, team)} {did}{bid} in {SUIT_NAMES[hand.trump]}, "
            f"with {result.tricks[team]} of {len(hand.tricks)} tricks. Score: {score_label(game.score)}"
        )
    else:
        ending = "The cards are dealt again" if hand.redealt else "Everyone passes"
        yield f"{ending}. Score: {score_label(game.score)}"


def _proof(proof: Proof) -> Iterator[str]:
    if proof.secret is None:
        yield f"Fair deals: not checked. The secret behind {proof.commitment} is given once the game is over."
        return
    yield f"Fair deals: verified. Every deal follows from one secret, whose hash is {proof.commitment}."
    yield "If that is the hash that you were shown before the first bid, the deals were fixed before play,"
    yield "so they cannot have followed the score. It does not prove how the secret was chosen."
