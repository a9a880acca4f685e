"""The rules of Euchre: pure and immutable, with no I/O, clock or randomness of its own."""

from euchre_web.engine.bid.rules import BidRules
from euchre_web.engine.deal import Deal
from euchre_web.engine.errors import EuchreError, IllegalAction, InvalidDeal, InvalidRules, MalformedAction
from euchre_web.engine.game import Game
from euchre_web.engine.rules import Rules
from euchre_web.engine.shuffle import deal_from_secret, next_deal
from euchre_web.engine.view import SeatView, seat_view

__all__ = [
    "BidRules",
    "Deal",
    "EuchreError",
    "Game",
    "IllegalAction",
    "InvalidDeal",
    "InvalidRules",
    "MalformedAction",
    "Rules",
    "SeatView",
    "deal_from_secret",
    "next_deal",
    "seat_view",
]
