"""The `expert` level: the policy's plausible actions, played out over inferred deals."""

import secrets
from collections.abc import Collection
from math import sqrt

import numpy as np

from euchre_web.bots.bid import club, compiled, sim
from euchre_web.bots.bid.beliefs import draw_worlds
from euchre_web.bots.bid.odds import ENDINGS, REDEALT, endings_of, stakes_of
from euchre_web.bots.bid.translate import action_code, action_text
from euchre_web.bots.compiled.jit import Ints, Reals
from euchre_web.bots.evaluation import Ends, Evaluation
from euchre_web.engine import BidRules, SeatView
from euchre_web.engine.view import view_from_history

# At no effort and at full effort: the most deals that are played out, and those drawn to pick them from.
_DEALS, _TRIED = (64, 400), (192, 1600)
# At full effort, the cards that are played out to choose an action, and again to weigh all the others.
_MOST_CARDS, _ROUND, _FEWEST_DEALS = 60_000, 50, 16
# As shares of `variant.stake`. How far behind its best the policy may put an action that is searched; how far
# its own figure for a difference may be off, plus a share of that difference; and what is not worth finding.
_PLAUSIBLE_BID, _PLAUSIBLE_CARD = 0.3, 0.2
_POLICY_ERROR, _POLICY_ERROR_SHARE, _NEGLIGIBLE = 0.04, 0.3, 0.004
# An action leaves the race when it trails by this many standard errors.
_SURE = 2.0


class _Search:
    """It counts in `Stakes.worths`, for the seat's side."""

    def __init__(self, view: SeatView, seed: int, effort: float) -> None:
        self._view, self._effort, self._side = view, effort, view.seat % 2
        self._stakes, self._stake = stakes_of(view.rules, view.score, view.dealer), view.rules.variant.stake
        self._worths = self._stakes.worths * (1 - 2 * self._side)
        self._policy = compiled.new_policy(club.weights_for(view.rules))
        deals, tried = (round(least + effort * (most - least)) for least, most in (_DEALS, _TRIED))
        self._worlds, self._weights = draw_worlds(view, seed, deals, tried, self._policy)
        self._cards_left = (view.rules.players - len(view.sitting_out)) * view.rules.variant.hand_size
        self._cards_left -= len(view.played)
        # By action: how it ended in the first so many worlds.
        self._results: dict[int, Ints] = {}
        self._prior: dict[int, float] = {}

    def play(self, action: int, deals: int) -> None:
        """Makes sure that the action has been played out in this many worlds, or in all."""
        done = self._results.get(action, np.zeros(0, np.int64))
        if len(worlds := self._worlds[len(done) : deals].copy()):
            ends = compiled.play_out(self._policy, worlds, np.full(len(worlds), action))
            self._results[action] = np.append(
                done, np.full(len(ends), REDEALT) if action == sim.REDEAL else ends
            )

    def shares(self, action: int) -> Reals:
        """How often the action led to each ending."""
        ends = self._results[action]
        weights = self._weights[: len(ends)]
        return np.asarray(np.bincount(ends, weights, ENDINGS) / weights.sum())

    def _gain(self, action: int, over: int) -> tuple[float, float]:
        """The search's figure and the policy's, each weighted by its precision; and the search's error."""
        deals = min(len(self._results[action]), len(self._results[over]))
        gains = self._worths[self._results[action][:deals]] - self._worths[self._results[over][:deals]]
        weights = self._weights[:deals] / self._weights[:deals].sum()
        mean = float(weights @ gains)
        error = sqrt(((weights * (gains - mean)) ** 2).sum())
        if action not in self._prior or over not in self._prior:
            return mean, error
        prior = self._prior[action] - self._prior[over]
        doubt = _POLICY_ERROR * self._stake + _POLICY_ERROR_SHARE * abs(prior)
        # A rare difference may not have shown yet.
        noise = error**2 + self._stake**2 * float(weights @ weights) ** 2
        return mean + (prior - mean) * noise / (noise + doubt**2), error

    def choose(self, prior: dict[int, float]) -> int:
        self._prior, running, cards = prior, _plausible(self._view, prior), 0
        best = favourite = running[0]
        for deals in range(_ROUND, len(self._worlds) + _ROUND, _ROUND):
            if len(running) == 1 or cards >= self._effort * _MOST_CARDS:
                break
            for action in {favourite, *running}:
                self.play(action, deals)
                cards += _ROUND * self._cards_left
            best = max(running, key=lambda action: self._gain(action, favourite)[0])
            gains = {action: self._gain(action, best) for action in running}
            running = [
                action
                for action, (gain, error) in gains.items()
                if action == best or gain + _SURE * error > _NEGLIGIBLE * self._stake
            ]
        return best

    def evaluate(self, among: Collection[str]) -> Evaluation:
        view, best = self._view, self.choose(club.weigh_choices(self._view))
        chosen = action_text(view, best)
        codes = {
            text: action_code(view, text) for text in view.legal if not among or text in (*among, chosen)
        }
        near = {*_plausible(view, self._prior), best} & {*codes.values()}
        for group in (near, {*codes.values()} - near):
            for action in group:
                self.play(action, max(_MOST_CARDS // (len(group) * self._cards_left), _FEWEST_DEALS))
        chances, point = abs(self._side - self._stakes.chances), self._stakes.point
        value, gains = (
            float(self.shares(best) @ chances),
            {text: self._gain(codes[text], best) for text in codes},
        )
        return Evaluation(
            chosen,
            # An action that left the race, or never ran, is put no higher than the one that won it.
            {text: min(max(value + point * min(gain, 0), 0.0), 1.0) for text, (gain, _) in gains.items()},
            {text: point * error for text, (_, error) in gains.items()},
            {text: self.points(code) for text, code in codes.items()},
            {text: self._ends(code) for text, code in codes.items()},
        )

    def points(self, action: int) -> float:
        return float(self.shares(action) @ endings_of(self._view.rules).gains[:, self._side])

    def _ends(self, action: int) -> Ends:
        endings, shares = endings_of(self._view.rules), self.shares(action)
        found: Ends = {}
        for ending in np.flatnonzero(shares):
            way = endings.outcomes[ending], int(endings.margins[ending, self._side])
            found[way] = found.get(way, 0) + float(shares[ending])
        return found


def _plausible(view: SeatView, prior: dict[int, float]) -> list[int]:
    """The best first."""
    ranked = sorted(prior, key=prior.__getitem__, reverse=True)
    reach = (_PLAUSIBLE_CARD if ranked[0] < sim.PASS else _PLAUSIBLE_BID) * view.rules.variant.stake
    return [action for action in ranked if prior[action] > prior[ranked[0]] - reach]


def choose(view: SeatView, seed: int | None, effort: float) -> str:
    prior = club.weigh_choices(view)
    best, *rivals = _plausible(view, prior)
    if rivals:
        best = _Search(view, secrets.randbits(64) if seed is None else seed, effort).choose(prior)
    return action_text(view, best)


def evaluate(view: SeatView, seed: int, effort: float, among: Collection[str] = ()) -> Evaluation:
    return _Search(view, seed, effort).evaluate(among)


def expected_points(view: SeatView, seed: int) -> float:
    search = _Search(view, seed, effort=0.25)
    search.play(compiled.ANY_ACTION, _DEALS[1])
    return search.points(compiled.ANY_ACTION)


def warm_up() -> None:
    expected_points(
        view_from_history(0, 3, ("9s", "Ts", "Jc", "Qh", "Kd", "Ah"), "", (), rules=BidRules()), 0
    )
