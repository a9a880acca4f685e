"""Finds a seat's choices in a hand, and grades each from what the seat could know then."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, NotRequired, TypedDict

from euchre_web import bots
from euchre_web.coach.grading import INACCURACY, Option, Verdict, gap, ranked, sure_loss, verdict_of
from euchre_web.coach.habits import habit_of, part_of
from euchre_web.coach.puzzles.puzzle import Puzzle, puzzle_of
from euchre_web.coach.reasons import contrast, explain
from euchre_web.coach.scale import is_rated
from euchre_web.engine import Game, Rules, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS
from euchre_web.engine.cards import Card, rank_of, suit_of
from euchre_web.engine.euchre.hand import EuchreHand
from euchre_web.engine.state import Hand
from euchre_web.records.playing import positions
from euchre_web.words import Phrase

# Efforts. A gap that is this many standard errors at a glance needs only another glance.
GLANCE, CLOSE_LOOK, PLAIN = 0.25, 1.0, 5
# In Euchre's points. Where the game hangs on one result, a loss is no worse than this.
_MOST_COST = 4.0
# Likewise. An action that the network puts this far behind is taken at its word, unless it was made.
_HOPELESS = 0.4


class Turn(NamedTuple):
    index_in_hand: int
    action: str
    view: SeatView | None  # None where the seat's cards are unknown
    stand_in: Card | None = None  # for a discard that is unknown

    @property
    def known(self) -> SeatView:
        """The view that a reason may speak of."""
        assert self.view is not None
        return self.view._replace(out=tuple(card for card in self.view.out if card != self.stand_in))


class Decision(TypedDict):
    hand: int
    index: int
    action: str
    best: str  # the action itself, unless another is surely better
    loss: float
    gain: float  # of a good choice over the obvious one, the rule of thumb's, where that is clearly worse
    verdict: Verdict
    reason: Phrase | None  # for `best`
    chance: float  # of the game, after `action`
    mattered: bool  # some option was clearly worse than the best
    hinted: bool
    cost: float  # the gap to the best in points, however small or unsure
    rated: bool  # it counts towards the player's skill
    habit: str | None  # what a flagged choice shows
    puzzle: Puzzle | None  # a mistake, to be set again
    # As in a hint. A review that release 1.1.0 stored has none.
    options: NotRequired[list[Option]]
    part: NotRequired[str]  # of the game, as in `habits.PARTS`; nor has it this


def choices_of(game: Game, number: int, seat: int) -> Iterator[Turn]:
    """Every turn at which the seat had, or may have had, a choice. A blind call is none."""
    hand = game.hands[number - 1]
    stand_in = _stand_in_discard(hand) if seat == hand.dealer else None
    if stand_in:
        game = replace(game, hands=(*game.hands[: number - 1], _with_discard(hand, stand_in)))
    for index, (position, action) in enumerate(zip(positions(game, number), hand.actions, strict=False)):
        if position.turn != seat or position.hand.phase == "blind":
            continue
        now = position.hand
        if not now.knows_cards_of(seat) or action in HIDDEN_VERBS or (stand_in and now.phase != "play"):
            if now.card_counts[seat] > 1:
                yield Turn(index, action, None)
        elif len((view := seat_view(position, seat)).legal) > 1:
            yield Turn(index, action, view, stand_in)


def turn_at(game: Game, number: int, index: int) -> Turn:
    """Any move of a hand, a forced one too."""
    hand = game.hands[number - 1]
    seat = hand.actors[index]
    for turn in choices_of(game, number, seat):
        if turn.index_in_hand == index:
            return turn
    position = next(islice(positions(game, number), index, None))
    view = seat_view(position, seat) if position.hand.knows_cards_of(seat) else None
    return Turn(index, hand.actions[index], view)


def _stand_in_discard(hand: Hand) -> Card | None:
    """A dealer whose discard is unknown still played five known cards, but the expert needs a sixth.

    The lowest card that was never seen says the least about the other hands. It is never shown.
    """
    deal = hand.deal
    if not (isinstance(hand, EuchreHand) and hand.phase == "over" and hand.discard_unknown):
        return None
    if deal.cards[hand.dealer].count(None) != 1:
        return None
    if hand.giver is not None or (hand.swapper == hand.dealer and None in deal.kitty):
        return None
    unseen = (card for card in deal.unknown_cards if card not in hand.played)
    return min(unseen, key=lambda card: (suit_of(card, hand.trump) == hand.trump, rank_of(card)))


def _with_discard(hand: Hand, discard: Card) -> Hand:
    cards = list(hand.deal.cards)
    cards[hand.dealer] = tuple(card or discard for card in cards[hand.dealer])
    rebuilt = hand.rules.variant.start_hand(replace(hand.deal, cards=tuple(cards)), hand.rules)
    for action in hand.actions:
        rebuilt = rebuilt.act(f"discard {discard}" if action == "discard" else action)
    return rebuilt


def _has_puzzles(rules: Rules) -> bool:
    """The games that the puzzles' themes and ratings were made for."""
    return rules.game == "euchre" and rules.players <= 4


def looks_at(view: SeatView, action: str) -> list[bots.Evaluation]:
    """A glance at the plausible actions, and then another look at the one made if it seems worse."""
    obvious, behind = bots.choose(view, "casual"), bots.weigh(view)
    hopeless = _HOPELESS * view.rules.variant.stake
    among = {action, obvious, *(other for other in view.legal if behind[other] < hopeless)}
    first = bots.evaluate(view, seed=1, effort=GLANCE, among=among)
    if gap(first, action) < INACCURACY / 2:
        return [first]
    effort = GLANCE if gap(first, action) > PLAIN * first.errors[action] else CLOSE_LOOK
    return [first, bots.evaluate(view, seed=2, effort=effort, among=[action])]


def grade(turn: Turn, number: int, looks: Sequence[bots.Evaluation], *, hinted: bool = False) -> Decision:
    view, action = turn.view, turn.action
    assert view is not None
    obvious, behind, point = bots.choose(view, "casual"), bots.weigh(view), bots.point_worth(view)
    # Each action goes by the last look at it. So only fresh samples count against the one made, or the
    # luck that drew suspicion would count as evidence too.
    gaps = {other: points * point for other, points in behind.items()}
    losses = dict(gaps)
    for evaluation in looks:
        for other in evaluation.values:
            gaps[other], losses[other] = gap(evaluation, other), sure_loss(evaluation, other)
    loss = losses[action] if len(looks) > 1 else 0.0
    verdict = verdict_of(loss)
    best = evaluation.best if loss else action
    worse = [other for other in view.legal if verdict_of(losses[other]) != "good"]
    costs = {other: min(gaps[other] / point, _MOST_COST * view.rules.variant.stake) for other in view.legal}
    is_puzzle = verdict in ("mistake", "blunder") and not turn.stand_in and _has_puzzles(view.rules)
    known = turn.known
    reason = contrast(known, best, [action])[0] if loss else explain(known, best, worse) if worse else None
    chance = float(evaluation.values[action])
    # No action is shown above the best: a gap that may be noise is no gap.
    chances = {other: min(chance + gaps[action] - gaps[other], chance + loss) for other in view.legal}
    return {
        "hand": number,
        "index": turn.index_in_hand,
        "action": action,
        "best": best,
        "loss": loss,
        "gain": losses[obvious] if verdict == "good" and obvious in worse else 0.0,
        "verdict": verdict,
        "reason": reason,
        "chance": round(chance, 4),
        "mattered": bool(worse),
        "hinted": hinted,
        "cost": round(costs[action], 3),
        "rated": not hinted and is_rated(view.rules),
        "part": part_of(view),
        "habit": habit_of(view, action, best) if verdict != "good" else None,
        "puzzle": puzzle_of(view, best, {other: costs[other] for other in worse}) if is_puzzle else None,
        "options": ranked(best, chances | {best: round(chance, 4) + loss, action: chance}, worse),
    }
