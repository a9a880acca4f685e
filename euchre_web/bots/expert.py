"""The `expert` level: the policy's plausible actions, raced by playing them out over inferred deals."""

import secrets
from collections.abc import Collection
from math import ceil, sqrt

import numpy as np

from euchre_web.bots import check, club
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.jit import Ints, Reals, Records
from euchre_web.bots.compiled.playout import ANY_ACTION, play_out
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.translate import action_code, action_text, current_state
from euchre_web.bots.evaluation import Ends, Evaluation
from euchre_web.bots.installed import VARIANTS_FILE
from euchre_web.bots.model import file_for
from euchre_web.bots.odds import odds_for
from euchre_web.engine import SeatView
from euchre_web.engine.view import view_from_history

_ROUND = 96  # deals
# At full effort: the most rounds and cards played out, and the rounds that `evaluate` gives every action.
_MOST_ROUNDS, _MOST_CARDS, _ROUNDS_FOR_ALL = 16, 25_000, 4
# In points. An action that the policy puts further than this behind its best is not searched until the
# first trick is over. After that, playing out is cheap and the policy errs more.
_PLAUSIBLE_BID, _PLAUSIBLE_CARD = 0.25, 0.08
_ROUGHER = 2.5  # times as far, for the variants' networks, which had far less training
# How far the policy's own figure for a difference may be off: points, plus a share of the difference.
_POLICY_ERROR, _POLICY_ERROR_SHARE = 0.03, 0.5
# In points. Whether to pass turns on how the others bid. The policy has met many styles and the search knows
# one, so it must be this far ahead to overrule the policy on that.
_PASS_MARGIN = 0.12
# An action leaves the race when it trails by this many standard errors, or could gain only this many points
# at full effort. A lesser effort lets more go in proportion.
_SURE, _NEGLIGIBLE = 2.0, 0.005


class _Search:
    """Worth is in chance of winning the game, for the seat's side."""

    def __init__(self, view: SeatView, seed: int) -> None:
        check.use_compiled()
        self._view, self._seed = view, seed
        self._state = current_state(view)
        odds, self._side = odds_for(view.rules), view.rules.variant.sides[view.seat]
        chances = odds.after(view.score, view.dealer)
        self._chances, self._point = chances[:, self._side], odds.point_worth(chances, self._side)
        self._choices = choices = features.choices(self._state)
        worth = club.weigh_choices(view.rules, self._state, choices)
        self._favourite = club.pick(view, worth)
        self._prior = {action: points - worth[self._favourite] for action, points in worth.items()}
        self._worlds: Worlds | None = None
        self._rounds: list[tuple[Records, Reals, dict[int, Ints]]] = []

    def _play_round(self, number: int, actions: list[int]) -> None:
        """Makes sure that the round has the results of these actions."""
        self._worlds = self._worlds or Worlds(self._view, self._seed, infers=True)
        if number == len(self._rounds):
            worlds, weights = self._worlds.draw(_ROUND)
            self._rounds.append((worlds, weights, {}))
        worlds, _, results = self._rounds[number]
        if missing := [
            action for action in dict.fromkeys((self._favourite, *actions)) if action not in results
        ]:
            results.update(zip(missing, play_out(self._worlds.policy, worlds, missing), strict=True))

    def _mean(self, action: int, less: int | None) -> tuple[float, float]:
        """The weighted mean of the action's results, less another's in the same deals, and its error."""
        if action == less:
            return 0.0, 0.0
        shared = [(w, got) for _, w, got in self._rounds if action in got and (less is None or less in got)]
        weights = np.concatenate([weights for weights, _ in shared])
        values = np.concatenate(
            [
                self._chances[got[action]] - (0 if less is None else self._chances[got[less]])
                for _, got in shared
            ]
        )
        weights /= weights.sum()
        mean = float(weights @ values)
        deviations = weights * (values - mean)
        return mean, sqrt(deviations @ deviations)

    def _shares(self, action: int) -> Reals:
        """How often the action led to each ending."""
        counts = [np.bincount(got[action], w, sim.ENDINGS) for _, w, got in self._rounds if action in got]
        return np.asarray(np.sum(counts, axis=0) / np.sum(counts))

    def _ends(self, action: int) -> Ends:
        endings, shares = endings_of(self._view.rules), self._shares(action)
        found: Ends = {}
        for ending in np.flatnonzero(shares):
            way = endings.outcomes[ending], int(endings.margins[ending, self._side])
            found[way] = found.get(way, 0) + float(shares[ending])
        return found

    def _gain(self, action: int, over: int) -> float:
        """The search's figure and the policy's, each weighted by its precision."""
        mean, error = self._mean(action, over)
        if action not in self._prior or over not in self._prior:
            return mean
        prior = self._prior[action] - self._prior[over]
        doubt = self._point * (_POLICY_ERROR + _POLICY_ERROR_SHARE * abs(prior))
        return mean + (self._point * prior - mean) * error**2 / (error**2 + doubt**2)

    def _case_for(self, action: int) -> float:
        overrules = features.is_bidding(self._state) and (action == sim.PASS) != (self._favourite == sim.PASS)
        return self._gain(action, self._favourite) - overrules * _PASS_MARGIN * self._point

    def choose(self, effort: float) -> int:
        if sim.is_settled(self._state):
            return club.decide(self._view, self._state)
        best = self._race(effort)

        def cost(other: int) -> float:
            for number in range(max(1, len(self._rounds))):
                self._play_round(number, [best, other])
            return self._gain(best, other) / self._point

        if self._choices == 1 << best:
            return best
        return check.checked(self._view, self._state, best, cost)

    def _race(self, effort: float) -> int:
        ranked = sorted(self._prior, key=self._prior.__getitem__, reverse=True)
        plausible = _PLAUSIBLE_BID if features.is_bidding(self._state) else _PLAUSIBLE_CARD
        plausible *= _ROUGHER if file_for(self._view.rules) == VARIANTS_FILE else 1
        running = [action for action in ranked if self._view.tricks or self._prior[action] > -plausible]
        best, cards = self._favourite, 0
        for number in range(ceil(effort * _MOST_ROUNDS)):
            if len(running) == 1 or cards > effort * _MOST_CARDS:
                break
            self._play_round(number, running)
            cards += (
                _ROUND
                * len({*running, self._favourite})
                * (5 * self._view.rules.players - len(self._view.played))
            )
            gains = {action: self._case_for(action) for action in running}
            leader = max(running, key=gains.__getitem__)
            errors = {action: self._mean(action, leader)[1] for action in running}
            equals = [action for action in running if gains[action] == gains[leader] and not errors[action]]
            best = club.conventional(self._view, equals)
            # A rare difference may not have shown yet, so an error is never taken to be less than this.
            floor = self._point / (_ROUND * (number + 1))
            running = [
                action
                for action in running
                if action == best
                or gains[action] - gains[leader] + _SURE * (errors[action] + floor)
                > _NEGLIGIBLE / effort * self._point
            ]
        return best

    def evaluate(self, effort: float, among: Collection[str]) -> Evaluation:
        best = self.choose(effort)
        chosen = action_text(self._view, best)
        codes = {
            text: features.equal_choice(self._state, self._choices, action_code(self._view, text))
            for text in self._view.legal
            if not among or text in among or text == chosen
        }
        for number in range(max(1, ceil(effort * _ROUNDS_FOR_ALL))):
            self._play_round(number, list(codes.values()))
        value, worst = self._mean(best, None)[0], float(self._chances.min())
        # An action that left the race, or never ran, is put no higher than the one that won it.
        losses = {text: max(-self._gain(code, best), 0) for text, code in codes.items()}
        gains = endings_of(self._view.rules).gains[:, self._side]
        return Evaluation(
            chosen,
            {text: min(max(value - loss, worst), 1.0) for text, loss in losses.items()},
            {text: self._mean(code, best)[1] for text, code in codes.items()},
            {text: float(self._shares(code) @ gains) for text, code in codes.items()},
            {text: self._ends(code) for text, code in codes.items()},
        )


def choose(view: SeatView, seed: int | None, effort: float) -> str:
    return action_text(view, _Search(view, secrets.randbits(64) if seed is None else seed).choose(effort))


def evaluate(view: SeatView, seed: int, effort: float, among: Collection[str] = ()) -> Evaluation:
    return _Search(view, seed).evaluate(effort, among)


def expected_points(view: SeatView, seed: int) -> float:
    worlds = Worlds(view, seed, infers=True)
    deals, weights = worlds.draw(_ROUND)
    gains = endings_of(view.rules).gains[:, view.rules.variant.sides[view.seat]]
    return float(np.average(gains[play_out(worlds.policy, deals, [ANY_ACTION])[0]], weights=weights))


def warm_up() -> None:
    evaluate(view_from_history(0, 3, ("9s", "Ts", "Jc", "Qh", "Kd"), "Ah", ()), seed=0, effort=0)
