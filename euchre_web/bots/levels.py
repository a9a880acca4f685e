"""The way in to each level. The heavy parts are imported when they are first called."""

from collections.abc import Collection
from importlib import import_module
from typing import Protocol, cast

from euchre_web.bots import casual
from euchre_web.bots.evaluation import Evaluation
from euchre_web.bots.installed import can_search, is_bid_family, require_search
from euchre_web.engine import BidRules, EuchreError, Game, Rules, SeatView
from euchre_web.engine.errors import Seat
from euchre_web.engine.rules import STANDARD
from euchre_web.engine.variant import Score
from euchre_web.words import N_

LEVELS = ("casual", "club", "expert")
DEFAULT_LEVEL = "club"


class _Club(Protocol):
    def choose(self, view: SeatView) -> str: ...
    def weigh(self, view: SeatView) -> dict[str, float]: ...


class _Expert(Protocol):
    def choose(self, view: SeatView, seed: int | None, effort: float) -> str: ...
    def evaluate(self, view: SeatView, seed: int, effort: float, among: Collection[str]) -> Evaluation: ...
    def expected_points(self, view: SeatView, seed: int) -> float: ...
    def warm_up(self) -> None: ...


def _club(rules: Rules) -> _Club:
    return cast(_Club, import_module(".bid.club" if is_bid_family(rules) else ".club", __package__))


def _expert(rules: Rules) -> _Expert:
    require_search()
    return cast(_Expert, import_module(".bid.expert" if is_bid_family(rules) else ".expert", __package__))


def choose(view: SeatView, level: str, *, seed: int | None = None, effort: float = 1.0) -> str:
    """The action of the seat on turn. Only `expert` uses `seed` and `effort`, which runs from 0 to 1."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level[:40]!r}; the levels are {', '.join(LEVELS)}")
    _check(view, effort)
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "casual":
        return casual.choose(view)
    if level == "expert" and effort:
        return _expert(view.rules).choose(view, seed, effort)
    return _club(view.rules).choose(view)


def evaluate(
    view: SeatView, *, seed: int = 0, effort: float = 1.0, among: Collection[str] = ()
) -> Evaluation:
    """Weighs every legal action of the seat on turn. The same arguments give the same answer.

    With `among`, only those actions and the best are weighed, which is quicker.
    """
    _check(view, effort)
    if illegal := {*among} - {*view.legal}:
        raise ValueError(f"{min(illegal)[:40]!r} is not a legal action")
    return _expert(view.rules).evaluate(view, seed, effort, among)


def expected_points(view: SeatView, *, seed: int = 0) -> float:
    """Of this hand, for the seat's side less the mean of the others', on anyone's turn. A short search."""
    return _expert(view.rules).expected_points(view, seed)


def weigh(view: SeatView) -> dict[str, float]:
    """How many points each legal action is behind the best, by the network alone. It needs no Numba."""
    _check(view, 0)
    return _club(view.rules).weigh(view)


def point_worth(view: SeatView) -> float:
    """What a point of this hand is worth, in the unit of an evaluation's `values`."""
    if is_bid_family(view.rules):
        from euchre_web.bots.bid.odds import stakes_of

        return stakes_of(view.rules, view.score, view.dealer).point
    from euchre_web.bots.odds import odds_for

    odds = odds_for(view.rules)
    return odds.point_worth(odds.after(view.score, view.dealer), view.rules.variant.sides[view.seat])


def sample_deal(view: SeatView, seed: int = 0, candidates: int = 24) -> Game:
    """A game of this one hand, in which the seat has this view. Raises `InvalidDeal` if none is found."""
    if view.rules.game == "bid":
        from euchre_web.bots.bid.hidden import sample_deal

        return sample_deal(view, seed, candidates)
    from euchre_web.bots.euchre import hidden

    return hidden.sample_deal(view, seed, candidates)


def win_chance(
    score: Score, dealer: int, rules: Rules = STANDARD, *, played: int = 0, side: int = 0
) -> float:
    """The side's chance of winning the game, before `dealer` deals at this score.

    In a game of set length, `played` hands are over, and a draw is shared.
    """
    if is_bid_family(rules):
        from euchre_web.bots.bid.odds import before

        return abs(side - float(before(rules, score, dealer, played)))
    from euchre_web.bots.odds import odds_for

    return float(odds_for(rules).before(score, dealer % rules.players, played)[side])


def warm_up() -> None:
    """Compiles the search, or loads it from Numba's cache, so that no decision waits for it."""
    _expert(STANDARD).warm_up()


def warm_up_bid() -> None:
    """The same for the search of the games that `is_bid_family`, which `warm_up` leaves out."""
    _expert(BidRules()).warm_up()


def warm_up_club() -> None:
    """Makes `club` quicker from now on, if Numba is installed. Its moves stay the same."""
    if can_search():
        from euchre_web.bots import check

        check.use_compiled()


def _check(view: SeatView, effort: float) -> None:
    if not 0 <= effort <= 1:
        raise ValueError(f"the effort must be from 0 to 1, not {effort}")
    if view.turn is None:
        raise EuchreError("the hand is over, so there is nothing to choose")
    if view.turn != view.seat:
        raise EuchreError(
            N_("it is the turn of {due}, not of {seat}"), due=Seat(view.turn), seat=Seat(view.seat)
        )
