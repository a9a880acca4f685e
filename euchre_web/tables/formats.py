"""The kinds of table. Whatever differs between them is asked of the format."""

from typing import NamedTuple

from euchre_web.engine import Game


class Format(NamedTuple):
    name: str
    deals_on: bool = True  # from the game's secret, to its end; else the one hand given is all
    hosted: bool = True  # it has a host, invitations, watchers and rematches
    help: bool = True  # hints and undo
    shows_secret: bool = True  # as soon as the game is over; else its contest says when
    counts: bool = True  # in histories, statistics and reviews
    ranked: bool = False  # each player has one try, and its margin is ranked in the contest
    covers_absent: bool = False  # unasked, since other tables are waiting

    def is_over(self, game: Game) -> bool:
        return game.turn is None and not (self.deals_on and game.needs_deal)


STANDARD = Format("standard")
PRACTICE = Format("practice", deals_on=False, hosted=False, counts=False)
CHALLENGE = Format("challenge", hosted=False, help=False, ranked=True)
DAILY = CHALLENGE._replace(name="daily", shows_secret=False)
EVENT = Format("event", hosted=False, help=False, covers_absent=True)
DUPLICATE = EVENT._replace(name="duplicate", shows_secret=False)
FORMATS = {each.name: each for each in (STANDARD, PRACTICE, CHALLENGE, DAILY, EVENT, DUPLICATE)}
