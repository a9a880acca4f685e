"""A review in words: as lines of text, or as comments in the game's record."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from euchre_web.coach.decisions import Decision
from euchre_web.coach.reasons.reason import sentences
from euchre_web.coach.reviews import Review
from euchre_web.coach.text import action_text, render
from euchre_web.records import Record
from euchre_web.records.narration import name_of
from euchre_web.words import N_, Phrase

_MARKS = {"inaccuracy": "[?!]", "mistake": "[?]", "blunder": "[??]"}
_ADVICE = {
    "inaccuracy": N_("Inaccuracy: better to {best}. This cost {percent}% in chance of winning."),
    "mistake": N_("Mistake: better to {best}. This cost {percent}% in chance of winning."),
    "blunder": N_("Blunder: better to {best}. This cost {percent}% in chance of winning."),
}
_UNGRADED = {
    "covered": "made by a bot",
    "redone": "made again after an undo",
    "unknown_cards": "with unknown cards",
}
_CAUSES = {
    "start": "the starting score",
    "cards": "the cards dealt",
    "hidden": "how the hidden cards lay",
    "you": "your choices",
    "partner": "your partner's choices",
    "opponents": "the opponents' choices",
}
_SIGNATURE = " [coach]"


def advice(decision: Decision) -> Phrase | None:
    """The verdict, the better action, its cost and the reason. None for a good choice."""
    if decision["verdict"] == "good":
        return None
    percent = round(100 * decision["loss"], 1)
    words = Phrase(_ADVICE[decision["verdict"]], best=action_text(decision["best"]), percent=percent)
    return sentences(words, decision["reason"])


def annotate(record: Record, review: Review, gettext: Callable[[str], str] = str) -> Record:
    """The record with a comment on each flagged choice, in place of any that the coach left there before."""
    comments = dict(record.comments)
    for decision in review["decisions"]:
        place = (decision["hand"], decision["index"])
        kept = tuple(comment for comment in comments.pop(place, ()) if not comment.endswith(_SIGNATURE))
        if words := advice(decision):
            kept += (f"{_MARKS[decision['verdict']]} {render(words, gettext)}{_SIGNATURE}",)
        if kept:
            comments[place] = kept
    return replace(record, comments=comments)


def report(record: Record, review: Review) -> Iterator[str]:
    """In English. The name is as typed, so pass each line through `printable`."""
    yield f"Review of {name_of(record, review['seat'])}"
    for number in range(1, len(record.game.hands) + 1):
        chances = [point["chance"] for point in review["graph"] if point["hand"] == number]
        yield ""
        yield f"Hand {number}: chance of winning {chances[0]:.0%} → {chances[-1]:.0%}"
        for decision in review["decisions"]:
            if decision["hand"] == number:
                words, hinted = advice(decision), " (after a hint)" if decision["hinted"] else ""
                action = render(action_text(decision["action"]))
                yield f"  {action}{hinted}. {render(words) if words else 'Good.'}"
    yield ""
    yield "Choices: " + ", ".join(f"{verdict} {count}" for verdict, count in review["verdicts"].items())
    whys = [skipped["why"] for skipped in review["skipped"]]
    for why, words_for in _UNGRADED.items():
        if why in whys:
            yield f"Not graded, {words_for}: {whys.count(why)}"
    if review["accuracy"] is not None:
        basis = f", leaving out {review['hinted']} made after a hint" if review["hinted"] else ""
        yield f"Accuracy: {review['accuracy']:.0f} of 100{basis}"
    elif review["hinted"]:
        yield "No accuracy: every choice that mattered followed a hint"
    points: Mapping[str, Any] = review["breakdown"]
    causes = (f"{points[part]:+.1f} from {words}" for part, words in _CAUSES.items() if points[part])
    yield ", ".join([f"Margin in points: {review['margin']:+d}", *causes])
