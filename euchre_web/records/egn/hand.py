"""One EGN deal as our deal and actions."""

import re
from collections.abc import Sequence

from euchre_web.engine import Deal, Rules
from euchre_web.engine.actions import SWAP_SIZE, swaps_from
from euchre_web.engine.cards import BENNY, EVERY_CARD, NO_TRUMP, SUITS, Card, Suit, left_bower, right_bower
from euchre_web.engine.errors import Seat
from euchre_web.records.egn.notes import tag
from euchre_web.records.egn.shape import BIDDING, JOKER, TRICK_PLAY, EgnDeal, Exchange, Phase
from euchre_web.records.errors import RecordError
from euchre_web.words import N_

_TRUMPS = (*SUITS, NO_TRUMP)
_SWAPS = frozenset(swaps_from(EVERY_CARD))
_SWAP_NOTE = re.compile(r"\[seat ([0-9]): (swap .*)\]")
_UNREAD_EXCHANGES = N_("'cardExchanges' is supported only for going under, and for a partner's best card")


class EgnHand:
    def __init__(self, written: EgnDeal, rules: Rules) -> None:
        phases = {phase.type: phase for phase in written.phases}
        if len(phases) < len(written.phases):
            raise RecordError(N_("there are two {name} phases"), name=written.phases[0].type)
        self.bidding = phases.get(BIDDING) or Phase(type=BIDDING)
        self.play = phases.get(TRICK_PLAY) or Phase(type=TRICK_PLAY)
        self._reached_play = TRICK_PLAY in phases
        self._rules, self._variant = rules, rules.variant
        self._state = written.initial_state
        self._alone = self.bidding.is_alone or self.play.is_alone
        self._up_card = _known_card(
            self._state.up_card, None, N_("an up-card that is unknown ('{card}') is not supported")
        )
        self._calls, self._blind = self.bidding.calls, self._up_card == BENNY
        if self._blind:
            # Only the dealer's suit counts, with or without passes before it and an order after.
            self._calls = tuple(call for call in self._calls if call not in ("Pass", "Order"))
        self._maker = (self._state.dealer + (0 if self._blind else len(self._calls))) % rules.players
        last = self._calls[-1] if self._calls else None
        self._trump = self._up_card[1] if last == "Order" else last if last in _TRUMPS else None
        self._ordered = last == "Order" or (self._blind and bool(self._trump))
        self._swaps = swaps_in(self.bidding)
        self._gifts = [each for each in self.bidding.card_exchanges if each.sender is not None]

    def deal(self) -> Deal:
        state = self._state
        hands = (*state.player_cards, *[()] * (len(self._variant.seats) - len(state.player_cards)))
        cards = tuple(self._pile(held, self._variant.hand_size) for held in hands)
        taken = self._swaps[0].cards if self._swaps else ()
        if len(taken) > SWAP_SIZE:
            template = N_("{due} cards are taken from the kitty, not {count}")
            raise RecordError(template, due=SWAP_SIZE, count=len(taken))
        kitty = self._pile(taken or state.kitty, self._variant.kitty_size)
        return Deal(state.dealer, self._up_card, cards, kitty, self._variant)

    def actions(self, deal: Deal, dealt_again: bool) -> list[str]:
        """`dealt_again` is whether the next deal has the same dealer."""
        bids = self._bids()
        if self._alone and not self._trump:
            raise RecordError(N_("'isAlone' is set, but the last call makes no trump"))
        defence = self._defence()
        resting = self._variant.resting_for(self._maker) if self._alone else ()
        if "defend alone" in defence and self.bidding.alone_defender is not None:
            resting += self._variant.resting_for(self.bidding.alone_defender)
        later = [*defence, *self._exchanges(resting), *self._plays(len(self._variant.seats) - len(resting))]
        if self._rules.may_redeal and not self._trump:
            farmer = (deal.dealer + 1 + len(bids)) % self._rules.players
            later += ["redeal"] * (dealt_again or self._noted(len(bids), farmer, "redeal"))
        if self._swaps:
            turn, swap = self._swap(deal, later)
            bids.insert(turn, swap)
        return bids + later

    def _noted(self, key: int, seat: int, action: str) -> bool:
        return tag(seat, action) in self.bidding.call_annotations.get(key, ())

    def _pile(self, cards: Sequence[str], size: int) -> tuple[Card | None, ...]:
        return (*(_card(card, self._trump) for card in cards), *[None] * (size - len(cards)))

    def _bids(self) -> list[str]:
        bids: list[str] = []
        for call in self._calls:
            if call == "x":
                raise RecordError(N_("an unknown call ('x') is not supported"))
            if bids and bids[-1] != "pass":
                raise RecordError(N_("the call '{call}' comes after trump was made"), call=call)
            bids.append(f"call {call}" if call in _TRUMPS else call.lower())
        bids += ["order"] * (self._blind and bool(bids))
        if self._alone and self._trump:
            bids[-1] += " alone"
        return bids

    def _defence(self) -> list[str]:
        defender = self.bidding.alone_defender
        went_on = self._reached_play or self.bidding.discard or self._gifts or defender is not None
        if not (self._alone and self._rules.defend_alone and went_on):
            return []
        asked = self._variant.opponents_of(self._maker)
        if defender is None or defender == -1:
            return ["pass"] * len(asked)
        if defender in asked:
            return [*["pass"] * asked.index(defender), "defend alone"]
        template = N_("{seat} cannot defend alone against {other}")
        raise RecordError(template, seat=Seat(defender), other=Seat(self._maker))

    def _exchanges(self, resting: Sequence[int]) -> list[str]:
        """The dealer's discard, and then any gift to a loner and its discard."""
        written, went_on = self.bidding.discard, self._reached_play or bool(self._gifts)
        discard = _with_card("discard", written, self._trump)
        picks_up = self._ordered and self._state.dealer not in resting
        if self._rules.partners_best and self._alone:
            first = [discard] if picks_up and (written or went_on) else []
            return first + (self._gift(resting[0], "discard" if picks_up else discard) if went_on else [])
        if self._gifts:
            raise RecordError(_UNREAD_EXCHANGES)
        if picks_up:
            return [discard] if written or went_on else []
        # Some tables let a resting dealer pick up and discard, which changes nothing.
        return [] if self._ordered or discard == "discard" else [discard]

    def _gift(self, partner: int, discard: str) -> list[str]:
        """EGN has one `discard`, so a loner's may be only in our note."""
        if [(each.sender, each.receiver, len(each.cards) < 2) for each in self._gifts] not in (
            [],
            [(partner, self._maker, True)],
        ):
            raise RecordError(_UNREAD_EXCHANGES)
        gift = _with_card(
            "give", next((card for each in self._gifts for card in each.cards), None), self._trump
        )
        last = len(self.bidding.calls) - 1
        noted = (card for card in self._variant.deck if self._noted(last, self._maker, f"discard {card}"))
        discard = next((f"discard {card}" for card in noted), discard)
        return [gift, discard] if self._reached_play or discard != "discard" else [gift]

    def _plays(self, players: int) -> list[str]:
        tricks = [trick for trick in self.play.tricks if trick]
        for number, trick in enumerate(tricks, 1):
            if len(trick) > players or (len(trick) < players and number < len(tricks)):
                template = N_("trick {number} has {count} cards, but {players} seats are playing")
                raise RecordError(template, number=number, count=len(trick), players=players)
        unknown = N_("a played card that is unknown ('{card}') is not supported")
        return [f"play {_known_card(card, self._trump, unknown)}" for trick in tricks for card in trick]

    def _swap(self, deal: Deal, later: Sequence[str]) -> tuple[int, str]:
        """EGN lists the cards taken. Those put under are in our note, or else follow from the play."""
        exchange, *others = self._swaps
        seat = exchange.receiver
        if others or seat not in self._variant.seats:
            raise RecordError(_UNREAD_EXCHANGES)
        turn = (seat - self._variant.left_of(deal.dealer)) % len(self._variant.seats)
        if turn > self.bidding.calls.count("Pass"):
            raise RecordError(N_("{seat} cannot go under: its turn to bid never came"), seat=Seat(seat))
        if noted := _noted_swaps(self.bidding).get(seat):
            return turn, noted
        if not any(deal.cards[seat]):
            return turn, "swap"
        used = {action.split()[-1] for action in later}
        possible = swaps_from(card for card in deal.cards[seat] if card not in used)
        if len(possible) != 1:
            template = N_("the file does not show which three low cards {seat} put under")
            raise RecordError(template, seat=Seat(seat))
        return turn, possible[0]


def swaps_in(bidding: Phase) -> list[Exchange]:
    """The exchanges with the kitty: those that are listed, or else those that our notes tell of."""
    listed = [each for each in bidding.card_exchanges if each.sender is None]
    return listed or [Exchange(receiver=seat) for seat in _noted_swaps(bidding)]


def _noted_swaps(bidding: Phase) -> dict[int, str]:
    notes = (_SWAP_NOTE.fullmatch(note) for notes in bidding.call_annotations.values() for note in notes)
    return {int(note[1]): note[2] for note in notes if note and note[2] in _SWAPS}


def _card(written: str, trump: Suit | None) -> Card | None:
    if written in ("R", "L"):
        return (right_bower if written == "R" else left_bower)(trump) if trump in SUITS else None
    return BENNY if written == JOKER else written if written in EVERY_CARD else None


def _with_card(verb: str, written: str | None, trump: Suit | None) -> str:
    card = written and _card(written, trump)
    return f"{verb} {card}" if card else verb


def _known_card(written: str, trump: Suit | None, if_unknown: str) -> Card:
    if card := _card(written, trump):
        return card
    raise RecordError(if_unknown, card=written)
