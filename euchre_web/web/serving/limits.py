"""Rate limits, counted in this process."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from euchre_web.refusal import Refusal
from euchre_web.web.settings import Settings

MINUTE = 60
HOUR = 3600
BURST_SECONDS = 5
KEYS_KEPT = 50_000
# Of the largest size.
UPLOADS_IN_MEMORY = 8
UPLOADS_AN_ADDRESS = 3


class Allowance:
    """Lets each key spend `amount` at once, and earn it back evenly over `seconds`."""

    def __init__(self, amount: float, seconds: float, *, enforced: bool = True) -> None:
        self._amount = amount
        self._rate = amount / seconds
        self._enforced = enforced
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def check(self, key: str) -> None:
        if self._enforced and self._owed(key) + 1 > self._amount:
            raise Refusal("rate_limited", "That was too much at once. Wait a little, and try again.")

    def spend(self, key: str) -> None:
        if self._enforced:
            self.check(key)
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
        self.looks = Allowance(settings.looks_a_minute, MINUTE, enforced=on)
        self.analyses = Allowance(settings.analyses_a_minute, MINUTE, enforced=on)
        self.puzzles = Allowance(settings.puzzles_a_minute, MINUTE, enforced=on)
        self.skills = Allowance(settings.skills_a_minute, MINUTE, enforced=on)
        self.tables = Allowance(settings.tables_an_hour, HOUR, enforced=on)
        self.events = Allowance(settings.events_an_hour, HOUR, enforced=on)
        self.event_changes = Allowance(settings.event_changes_a_minute, MINUTE, enforced=on)
        self.joins = Allowance(settings.joins_an_hour, HOUR, enforced=on)
        self.reviews = Allowance(settings.reviews_an_hour, HOUR, enforced=on)
        self.uploads = Allowance(settings.uploads_an_hour, HOUR, enforced=on)
        self.exports = Allowance(settings.exports_an_hour, HOUR, enforced=on)
        self.settings = Allowance(settings.settings_a_minute, MINUTE, enforced=on)
        self.groups = Allowance(settings.groups_an_hour, HOUR, enforced=on)
        self.wrong_keys = Allowance(settings.wrong_keys_an_hour, HOUR, enforced=on)
        self.wrong_codes = Allowance(settings.wrong_codes_an_hour, HOUR, enforced=on)
        self._most_sockets = settings.sockets_an_address if on else None
        self.sockets: Counter[str] = Counter()
        self._upload_room = settings.max_upload_bytes * UPLOADS_IN_MEMORY
        self._upload_share = settings.max_upload_bytes * UPLOADS_AN_ADDRESS
        self.uploaded: Counter[str] = Counter()

    @contextmanager
    def guess(self, address: str, wrong: Allowance) -> Iterator[None]:
        """Checked again after the look-up, so a guesser over the limit learns nothing from a right code."""
        wrong.check(address)
        try:
            yield
        except Refusal as refusal:
            (wrong.spend if refusal.code in ("no_invite", "bad_key") else wrong.check)(address)
            raise
        wrong.check(address)

    @contextmanager
    def upload_room(self, address: str) -> Iterator[Callable[[int], None]]:
        """Gives the way to take room for more bytes. An address may have a share of it."""
        taken = 0

        def take(count: int) -> None:
            nonlocal taken
            free = min(self._upload_room - self.uploaded.total(), self._upload_share - self.uploaded[address])
            if count > free:
                raise Refusal("unavailable", "Too many files are on their way here. Try again in a minute.")
            taken += count
            self.uploaded[address] += count

        try:
            yield take
        finally:
            self.uploaded -= Counter({address: taken})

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
