"""Playing a match, on one process or many."""

import atexit
import hashlib
import signal
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from multiprocessing import get_context
from typing import NamedTuple

from euchre_web.bots.arena.players import Player, seat_side
from euchre_web.engine import Game, Rules, next_deal, seat_view

# Two sides that always pass would otherwise never finish a game.
_MOST_HANDS_A_GAME = 500


class Match(NamedTuple):
    a: str
    b: str
    # A side that also plays each deal in the place of `a`, so that the two can be compared closely.
    control: str | None = None
    whole_games: bool = False
    rules: Rules = Rules()
    seed: int = 0
    timeout: float = 60.0


class Pair(NamedTuple):
    """One deal, or one game, played from each side."""

    # Side A's points a hand less side B's, or its share of the games.
    result: float
    control_result: float | None
    # "hands", and then "calls", "loners" and "euchres" for "a" and for "b".
    counts: Counter[str]


class _Venue:
    def __init__(self, match: Match, cleanup: ExitStack) -> None:
        self._match = match
        self._a, self._b = (
            seat_side(side, match.rules, match.timeout, cleanup) for side in (match.a, match.b)
        )
        self._control = (
            seat_side(match.control, match.rules, match.timeout, cleanup) if match.control else None
        )

    def play_pair(self, number: int) -> Pair:
        result, counts = self._play_each_way(self._a, number)
        return Pair(result, self._play_each_way(self._control, number)[0] if self._control else None, counts)

    def _play_each_way(self, side: tuple[Player, Player], number: int) -> tuple[float, Counter[str]]:
        total, counts = 0.0, Counter[str]()
        sides = self._match.rules.variant.sides
        for team in set(sides):
            seated = [
                (side if each == team else self._b)[min(sides[:seat].count(each), 1)]
                for seat, each in enumerate(sides)
            ]
            game = self._play(seated, number)
            own, best = game.score[team], max(game.score)
            if not self._match.whole_games:
                total += own - (sum(game.score) - own) / (len(game.score) - 1)
            else:
                total += (own == best) / game.score.count(best) if game.is_over else 1 / len(game.score)
            for hand in game.hands:
                counts["hands"] += 1
                if hand.result and hand.maker is not None:
                    maker = "a" if hand.rules.variant.sides[hand.maker] == team else "b"
                    counts[f"{maker} calls"] += 1
                    counts[f"{maker} loners"] += hand.alone
                    counts[f"{maker} euchres"] += hand.result.outcome in ("euchre", "set")
        return total / len(set(sides)), counts

    def _play(self, players: list[Player], number: int) -> Game:
        match, game = self._match, Game.new(self._match.rules)
        secret = _digest("deal", match.seed, number)
        while not game.is_over and game.hands_played < (_MOST_HANDS_A_GAME if match.whole_games else 1):
            game = game.deal(next_deal(secret, game))
            while (seat := game.turn) is not None:
                # The same position gets the same seed at both tables, so equal play cancels exactly.
                seed = _digest("move", match.seed, number, len(game.hands), len(game.hand.actions))
                game = game.act(players[seat](seat_view(game, seat), int.from_bytes(seed[:8])))
        return game


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


@cache
def _workers_venue(match: Match) -> _Venue:
    cleanup = ExitStack()
    atexit.register(cleanup.close)
    return _Venue(match, cleanup)


def _play_in_worker(match: Match, number: int) -> Pair:
    return _workers_venue(match).play_pair(number)


def play(match: Match, pairs: int, jobs: int) -> Iterator[Pair]:
    """In order, so the results do not depend on `jobs`."""
    with ExitStack() as cleanup:
        if jobs == 1:
            yield from map(_Venue(match, cleanup).play_pair, range(pairs))
            return
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
        cleanup.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(partial(_play_in_worker, match), range(pairs), chunksize=1 + pairs // 5000)
