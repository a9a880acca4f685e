"""The daily deals: eight hands, the same for everyone, with `club` in the other seats."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta, tzinfo
from itertools import count
from typing import Any

from sqlalchemy import Connection

from euchre_web.contests.same_deals import played_by_club, table_id_for, take_try
from euchre_web.engine import Rules
from euchre_web.engine.shuffle import SECRET_BYTES
from euchre_web.store.contests import open_day, secret_of_day
from euchre_web.store.players import Player
from euchre_web.store.tries import best_tries, hand_tallies, margin_counts, tries_of
from euchre_web.tables.draft import Draft
from euchre_web.tables.entries import hand_margins
from euchre_web.tables.formats import DAILY
from euchre_web.tables.hub import Hub
from euchre_web.tables.playing import new_game
from euchre_web.tables.seating import open_table
from euchre_web.tables.table import Options

RULES = Rules(hands=8)
STANDINGS_LISTED = 100
_KIND = "daily/"
_DAY = timedelta(days=1)


class Daily:
    def __init__(self, hub: Hub, zone: tzinfo, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._hub, self._database, self._zone = hub, hub.services.database, zone

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.clock(), self._zone).date()

    async def begin(self, player: Player) -> tuple[str, bool]:
        """The player's table for today, and whether it is new."""
        day = self.today.isoformat()
        secret = await self._database.read(secret_of_day, day) or await self._database.write(
            open_day, day, secrets.token_bytes(SECRET_BYTES)
        )

        def begin(draft: Draft) -> None:
            open_table(draft, player, Options(rules=RULES), DAILY, contest=_KIND + day)
            new_game(draft, secret)

        table_id = table_id_for(secret, player.id)
        return table_id, await take_try(self._hub, table_id, player, begin)

    async def is_open(self, contest: str) -> bool:
        """A day stays open through the next one while a try begun on it is unfinished."""
        day = date.fromisoformat(contest.removeprefix(_KIND))
        if day + _DAY == self.today:
            return None in await self._database.read(margin_counts, contest)
        return day >= self.today

    async def progress(self, player: Player | None) -> dict[str, Any]:
        """What the home page says: today's try, if there is one, and the streak."""
        tries = await self._database.read(tries_of, player.id, _KIND) if player else []
        today, days = self.today, {each.contest.removeprefix(_KIND): each for each in tries}
        finished = {day for day, each in days.items() if each.margin is not None}
        return {"mine": days.get(today.isoformat()), "streak": _streak(finished, today)}

    async def status(self, player: Player | None, day: date | None = None) -> dict[str, Any]:
        """The reply of `GET /api/daily`. Only someone who has finished is told anything about a hand."""
        today = self.today
        midnight = datetime.combine(today + _DAY, datetime.min.time(), self._zone).timestamp()
        status = await self._database.read(_standings, day or today, today, player or Player("", None))
        status |= {"today": today.isoformat(), "seconds_left": round(midnight - self.clock()), "club": None}
        if status["hands"] and (secret := await self._database.read(secret_of_day, status["date"])):
            game = await asyncio.to_thread(played_by_club, self._hub.services.deals, secret, RULES)
            margins = hand_margins(game, side=0)
            status["club"] = sum(margins)
            for hand, margin in zip(status["hands"], margins, strict=True):
                hand["club"] = margin
        return status


def _standings(connection: Connection, day: date, today: date, player: Player) -> dict[str, Any]:
    contest, counts = f"{_KIND}{day}", margin_counts(connection, f"{_KIND}{day}")
    counts.pop(None, None)
    tries = {each.contest.removeprefix(_KIND): each for each in tries_of(connection, player.id, _KIND)}
    mine = tries.get(day.isoformat())

    def rank(margin: int) -> int:
        return 1 + sum(tries for other, tries in counts.items() if other is not None and other > margin)

    def row(name: str | None, face: int | None, margin: int, *, you: bool) -> dict[str, Any]:
        return {"name": name, "face": face, "margin": margin, "rank": rank(margin), "you": you}

    best = best_tries(connection, contest, STANDINGS_LISTED)
    standings = [row(each.name, each.face, each.margin, you=each.player_id == player.id) for each in best]
    if mine and mine.margin is not None and not any(each["you"] for each in standings):
        standings.append(row(player.name, player.face, mine.margin, you=True))
    finished = {date_ for date_, each in tries.items() if each.margin is not None}
    earlier = next((d for d in tries if d not in finished and d != today.isoformat()), None)
    return {
        "date": day.isoformat(),
        "players": sum(counts.values()),
        "standings": standings,
        "streak": _streak(finished, today),
        "open": earlier and {"date": earlier, "table_id": tries[earlier].table_id},
        "you": mine
        and {
            "table_id": mine.table_id,
            "game_id": mine.game_id,
            "finished": mine.margin is not None,
            "margin": mine.margin,
            "rank": None if mine.margin is None else rank(mine.margin),
        },
        "hands": _hands(hand_tallies(connection, contest), mine.hands) if mine and mine.hands else None,
    }


def _hands(tallies: dict[int, dict[int, int]], margins: Sequence[int]) -> list[dict[str, Any]]:
    return [
        {"number": number, "you": margin, "others": dict(Counter(tallies[number]) - Counter([margin]))}
        for number, margin in enumerate(margins, 1)
    ]


def _streak(finished: set[str], today: date) -> int:
    """Today does not break it until it is over."""
    last = today if today.isoformat() in finished else today - _DAY
    return next(days for days in count() if (last - days * _DAY).isoformat() not in finished)
