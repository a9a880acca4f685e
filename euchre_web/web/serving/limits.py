"""Rate limits, counted in this process."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from euchre_web.refusal import Refusal
from euchre_web.web.settings import Settings

MINUTE = 60
HOUR = 3600
BURST_SECONDS = 5
KEYS_KEPT = 50_000


class Allowance:
    """Lets each key spend `amount` at once, and earn it back evenly over `seconds`."""

    def __init__(self, amount: float, seconds: float, *, enforced: bool = True) -> None:
        self._amount = amount
        self._rate = amount / seconds
        self._enforced = enforced
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str) -> None:
        if self._enforced:
            if self._owed(key) + 1 > self._amount:
                raise Refusal("rate_limited", "That was too much at once. Wait a little, and try again.")
            self._add(key, 1)

    def refund(self, key: str, share: float = 1) -> None:
        if self._enforced:
            self._add(key, -share)

    def _owed(self, key: str) -> float:
        spent, then = self._spent.get(key, (0, 0))
        return max(0, spent - (time.monotonic() - then) * self._rate)

    def _add(self, key: str, cost: float) -> None:
        self._spent[key] = (self._owed(key) + cost, time.monotonic())
        self._spent.move_to_end(key)
        if len(self._spent) > KEYS_KEPT:
            self._spent.popitem(last=False)


class Limits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits
        self.messages = Allowance(settings.messages_a_second * BURST_SECONDS, BURST_SECONDS, enforced=on)
        self.chats = Allowance(settings.chats_a_minute, MINUTE, enforced=on)
        self.hints = Allowance(settings.hints_a_minute, MINUTE, enforced=on)
        self.tables = Allowance(settings.tables_an_hour, HOUR, enforced=on)
        self.joins = Allowance(settings.joins_an_hour, HOUR, enforced=on)
        self.reviews = Allowance(settings.reviews_an_hour, HOUR, enforced=on)
        self.uploads = Allowance(settings.uploads_an_hour, HOUR, enforced=on)
        self.exports = Allowance(settings.exports_an_hour, HOUR, enforced=on)
        self._wrong_codes = Allowance(settings.wrong_codes_an_hour, HOUR, enforced=on)
        self._most_sockets = settings.sockets_an_address if on else None
        self.sockets: Counter[str] = Counter()

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Paid for first, so that a guesser who is over the limit learns nothing from a right code either."""
        self._wrong_codes.spend(address)
        wrong = False
        try:
            yield
        except Refusal as refusal:
            wrong = refusal.code == "no_invite"
            raise
        finally:
            if not wrong:
                self._wrong_codes.refund(address)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._most_sockets and self.sockets[address] >= self._most_sockets:
            raise Refusal("rate_limited", "Too many tables are open from this address.")
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]
