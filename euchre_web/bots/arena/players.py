"""Who can play in the arena: our levels, the baseline, and programs that speak the bot protocol."""

import json
import os
import shlex
import subprocess
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeAlias

from euchre_web.bots.installed import is_bid_family, require_search
from euchre_web.bots.levels import LEVELS, choose, warm_up_club
from euchre_web.bots.protocol import MAX_LINE, write_request
from euchre_web.engine import EuchreError, Rules, SeatView
from euchre_web.records.document import parse_document
from euchre_web.records.notation import quoted, read_action

Player: TypeAlias = Callable[[SeatView, int], str]

NAMES = (*LEVELS, "pimc")
_BLIND = ":blind"


class ArenaError(Exception):
    """A side cannot play on."""


def seat_side(side: str, rules: Rules, timeout: float, cleanup: ExitStack) -> tuple[Player, Player]:
    """The first seat of `club`, `club:blind`, `expert+casual` or a command, and its partners."""
    names = [name.strip() for name in side.lower().split("+")]
    if len(names) <= 2 and all(name.removesuffix(_BLIND) in NAMES for name in names):
        return _built_in(names[0], rules), _built_in(names[-1], rules)
    program = _Program(side, timeout)
    cleanup.callback(program.close)
    return program.choose, program.choose


def _built_in(name: str, rules: Rules) -> Player:
    if name.endswith(_BLIND):
        sighted = _built_in(name.removesuffix(_BLIND), rules)
        return lambda view, seed: sighted(view._replace(score=view.rules.variant.no_score), seed)
    if name == "pimc":
        require_search()
        from euchre_web.bots import pimc
        from euchre_web.bots.bid import pimc as bid_pimc

        return bid_pimc.choose if is_bid_family(rules) else pimc.choose
    if name == "club" and not is_bid_family(rules):
        warm_up_club()
    return lambda view, seed: choose(view, name, seed=seed)


class _Program:
    def __init__(self, command: str, timeout: float) -> None:
        self._command, self._timeout = command, timeout
        try:
            words = command if os.name == "nt" else shlex.split(command) or [""]
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise ArenaError(
                f"{command!r} is not one of {', '.join(NAMES)}, and cannot be run: {reason}"
            ) from None
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._wanted: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def _converse(self) -> None:
        """On its own thread, since a pipe has no time-out that works everywhere."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin as requests, self._process.stdout as replies:
            while request := self._wanted.get():
                requests.write(request)
                requests.flush()
                self._replies.put(replies.readline(MAX_LINE))
        self._replies.put(b"")

    def choose(self, view: SeatView, _seed: int) -> str:
        request = json.dumps(write_request(view))
        self._wanted.put(f"{request}\n".encode())
        try:
            return self._action_in(self._replies.get(timeout=self._timeout), view)
        except Empty:
            problem = f"gave no reply in {self._timeout:g} seconds"
        except ArenaError as error:
            problem = str(error)
        raise ArenaError(f"{self._command!r} {problem}; the request was {request}")

    @staticmethod
    def _action_in(reply: bytes, view: SeatView) -> str:
        if not reply:
            raise ArenaError("stopped")
        try:
            fields = parse_document(reply)
            if "error" in fields:
                raise ArenaError(f"replied with the error {str(fields['error'])[:200]!r}")
            action = read_action(str(fields.get("action")))
        except EuchreError:
            raise ArenaError(
                f"replied {quoted(reply.decode(errors='replace').strip())}, with no action"
            ) from None
        if action not in view.legal:
            raise ArenaError(f"chose '{action}', which is not legal")
        return action

    def close(self) -> None:
        self._wanted.put(b"")
        try:
            self._process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
