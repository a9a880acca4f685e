"""What EGN has no field for travels as text that other programs can show, and that we read back."""

import re
from typing import NamedTuple

from euchre_web.engine.state import Hand
from euchre_web.records.proof import Proof

COVERED = "[a bot made this move]"
HINTED = "[made after a hint]"
REDONE = "[made again after an undo]"
MARKS = (COVERED, HINTED, REDONE)

_PROOF = re.compile(r"\n?Fair deals: commitment ([0-9a-f]{64})(?:, secret ([0-9a-f]{64}))?\.")
_DATE = re.compile(r"\n?\[date: (.+)\]\Z", re.DOTALL)


class Slot(NamedTuple):
    """Where an action's comments go. One that EGN does not list shares a call's, and ends each with `tag`."""

    in_play: bool
    key: int
    tag: str = ""


def slots_of(hand: Hand) -> list[Slot]:
    """One for each action."""
    slots, calls, plays, made = [], 0, 0, False
    for seat, action in zip(hand.actors, hand.actions, strict=True):
        if action.startswith("play"):
            slots.append(Slot(True, plays))
            plays += 1
        elif made or action.startswith("swap"):
            # A swap goes with the call after it; a defence or a discard, with the call before it.
            slots.append(Slot(False, calls - made, tag(seat, action)))
        else:
            slots.append(Slot(False, calls))
            calls += 1
            made = action != "pass"
    return slots


def tag(seat: int, action: str) -> str:
    return f"[seat {seat}: {action}]"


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
