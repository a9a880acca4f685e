"""What EGN has no field for travels as text that other programs can show, and that we read back."""

import re
from dataclasses import replace
from typing import NamedTuple

from euchre_web.engine import Game, Rules
from euchre_web.engine.cards import BENNY
from euchre_web.engine.state import Hand
from euchre_web.engine.variant import Score
from euchre_web.records.proof import Proof

# The comment for each of a record's marks.
MARK_NOTES = {
    "covered": "[a bot made this move]",
    "hinted": "[made after a hint]",
    "redone": "[made again after an undo]",
    "stood_in": "[club stood in for expert]",
}

_PROOF = re.compile(r"\n?Fair deals: commitment ([0-9a-f]{64})(?:, secret ([0-9a-f]{64}))?\.")
_DATE = re.compile(r"\n?\[date: (.+)\]\Z", re.DOTALL)
_ACE_NO_FACE = "[farmers_hand: ace_no_face]"
_THIRD_SCORE = re.compile(r"\n?\[seat 2 starts with ([0-9]{1,3})\]\Z")


class Slot(NamedTuple):
    """Where an action's comments go. One that EGN does not list shares a call's, and ends each with `tag`."""

    in_play: bool
    key: int
    tag: str = ""


def passes_before(hand: Hand) -> int:
    """EGN's calls run from the dealer's left, so a dealer who calls blind is reached by passes."""
    return hand.rules.players - 1 if hand.deal.up_card == BENNY and hand.actions else 0


def slots_of(hand: Hand) -> list[Slot]:
    """One for each action."""
    slots, calls, plays, made = [], passes_before(hand), 0, False
    for seat, action in zip(hand.actors, hand.actions, strict=True):
        if action.startswith("play"):
            slots.append(Slot(True, plays))
            plays += 1
        elif made or action.startswith(("swap", "redeal")):
            # Before trump is made it goes with the call after it, and else with the last call.
            slots.append(Slot(False, calls - made, tag(seat, action)))
        else:
            slots.append(Slot(False, calls))
            calls += 1
            made = action != "pass"
    return slots


def tag(seat: int, action: str) -> str:
    return f"[seat {seat}: {action}]"


def with_setting(description: str, game: Game) -> str:
    """EGN has one kind of farmer's hand, and two scores."""
    farmers = [_ACE_NO_FACE] * (game.rules.farmers_hand == "ace_no_face")
    third = [f"[seat 2 starts with {points}]" for points in game.start_score[2:] if points]
    return "\n".join(filter(None, (description, *farmers, *third)))


def without_setting(description: str, rules: Rules, score: Score) -> tuple[str, Rules, Score]:
    if rules.players == 3 and len(score) == 2:
        match = _THIRD_SCORE.search(description)
        description, score = (
            (description[: match.start()], (*score, int(match[1]))) if match else (description, (*score, 0))
        )
    if rules.farmers_hand != "off" and description.endswith(_ACE_NO_FACE):
        description = description.removesuffix(_ACE_NO_FACE).removesuffix("\n")
        rules = replace(rules, farmers_hand="ace_no_face")
    return description, rules, score


def with_date(description: str, date: str) -> str:
    """For a date in a form that the schema does not allow."""
    return "\n".join(filter(None, (description, f"[date: {date}]")))


def without_date(description: str) -> tuple[str, str]:
    match = _DATE.search(description, max(description.rfind("[date: ") - 1, 0))
    return (description[: match.start()], match[1]) if match else (description, "")


def with_proof(description: str, proof: Proof | None) -> str:
    if proof is None:
        return description
    secret = f", secret {proof.secret}" if proof.secret else ""
    return "\n".join(filter(None, (description, f"Fair deals: commitment {proof.commitment}{secret}.")))


def without_proof(description: str) -> tuple[str, Proof | None]:
    match = _PROOF.search(description)
    return (description.replace(match[0], ""), Proof(match[1], match[2])) if match else (description, None)
