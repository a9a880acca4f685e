"""The kinds of mistake. A player's losses are added up by them, and puzzles are filed under them."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.engine import SeatView
from euchre_web.engine.actions import Action, parse_action
from euchre_web.words import N_

_BIDDING = {
    "passes_as_dealer": N_("You pass too often as dealer"),
    "passes_first_round": N_("You order up too seldom"),
    "passes_second_round": N_("You pass too often in the second round"),
    "orders_light": N_("You order up when a pass is better"),
    "calls_light": N_("You call trump when a pass is better"),
    "wrong_suit": N_("You call the wrong suit"),
    "misses_loners": N_("You go alone too seldom"),
    "rash_loners": N_("You go alone too often"),
}
_DISCARDING = {"discards": N_("You discard the wrong card")}
_LEADING = {
    "holds_trump": N_("You lead trump too seldom"),
    "leads_trump": N_("You lead trump too often"),
    "wrong_lead": N_("You lead the wrong card"),
}
_FOLLOWING = {
    "overtakes_partner": N_("You take tricks that your partner is winning"),
    "ducks": N_("You let tricks go that you should fight for"),
    "spends_winners": N_("You spend winners that you should keep"),
    "wrong_height": N_("You go for a trick with the wrong card"),
    "throws": N_("You throw away the wrong card"),
}
# The parts of the game, each with its habits.
PARTS = {"bidding": _BIDDING, "discarding": _DISCARDING, "leading": _LEADING, "following": _FOLLOWING}
HABITS = {name: words for habits in PARTS.values() for name, words in habits.items()}


def part_of(view: SeatView) -> str:
    if view.phase == "play":
        return "following" if view.trick else "leading"
    return "discarding" if view.phase in ("discard", "give") else "bidding"


def habit_of(view: SeatView, action: str, best: str) -> str | None:
    """What it shows to make `action` in place of `best`. The rare steps of house rules show nothing."""
    made, right = parse_action(action), parse_action(best)
    if view.phase in ("order", "call") and {made.verb, right.verb} <= {"pass", view.phase}:
        return _in_bidding(view, made, right)
    if view.phase == "play":
        return (_in_following if view.trick else _in_leading)(Table(view), made.cards[0], right.cards[0])
    return "discards" if view.phase == "discard" else None


def _in_bidding(view: SeatView, made: Action, right: Action) -> str:
    first_round = view.phase == "order"
    if made.verb == "pass":
        if view.seat == view.dealer:
            return "passes_as_dealer"
        return "passes_first_round" if first_round else "passes_second_round"
    if right.verb == "pass":
        return "orders_light" if first_round else "calls_light"
    if made.suit != right.suit:
        return "wrong_suit"
    return "misses_loners" if right.alone else "rash_loners"


def _in_leading(table: Table, made: str, right: str) -> str:
    if (made in table.trumps) == (right in table.trumps):
        return "wrong_lead"
    return "leads_trump" if made in table.trumps else "holds_trump"


def _in_following(table: Table, made: str, right: str) -> str:
    if table.goes_ahead(right):
        return "wrong_height" if table.goes_ahead(made) else "ducks"
    if table.goes_ahead(made):
        return "overtakes_partner" if table.partner_is_winning else "spends_winners"
    return "throws"
