"""The kinds of table. Whatever differs between them is asked of the format."""

from typing import NamedTuple

from euchre_web.engine import Game


class Format(NamedTuple):
    name: str
    deals_on: bool = True  # from the game's secret, until it is won; else the one hand given is all
    invitations: bool = True
    rematches: bool = True
    hints: bool = True
    shows_secret: bool = True  # as soon as the game is over
    counts: bool = True  # in histories, statistics and reviews

    def is_over(self, game: Game) -> bool:
        return game.turn is None and not (self.deals_on and game.needs_deal)


STANDARD = Format("standard")
PRACTICE = Format("practice", deals_on=False, invitations=False, rematches=False, counts=False)
FORMATS = {each.name: each for each in (STANDARD, PRACTICE)}
