"""One EGN deal as our deal and actions."""

from collections.abc import Sequence

from euchre_web.engine import Deal, Rules
from euchre_web.engine.actions import swaps_from
from euchre_web.engine.cards import DECK, SUITS, Card, Suit, left_bower, right_bower
from euchre_web.engine.deal import HAND_SIZE, KITTY_SIZE
from euchre_web.engine.seats import SEATS, left_of, partner_of
from euchre_web.records.egn_notes import tag
from euchre_web.records.egn_shape import BIDDING, TRICK_PLAY, EgnDeal, Phase
from euchre_web.records.errors import RecordError

_UNSUPPORTED_CALLS = {"n": "a call of no trump ('n')", "x": "an unknown call ('x')"}


class EgnHand:
    def __init__(self, written: EgnDeal, rules: Rules) -> None:
        phases = {phase.type: phase for phase in written.phases}
        if len(phases) < len(written.phases):
            raise RecordError(f"there are two {written.phases[0].type} phases")
        self.bidding = phases.get(BIDDING) or Phase(type=BIDDING)
        self.play = phases.get(TRICK_PLAY) or Phase(type=TRICK_PLAY)
        self._reached_play = TRICK_PLAY in phases
        self._rules = rules
        self._state = written.initial_state
        self._alone = self.bidding.is_alone or self.play.is_alone
        self._maker = (self._state.dealer + len(self.bidding.calls)) % len(SEATS)
        self._up_card = _known_card(self._state.up_card, None, "an up-card")
        last_call = self.bidding.calls[-1] if self.bidding.calls else None
        self._ordered = last_call == "Order"
        self._trump = self._up_card[1] if self._ordered else last_call if last_call in SUITS else None

    def deal(self) -> Deal:
        state, exchanges = self._state, self.bidding.card_exchanges
        hands = (*state.player_cards, *[()] * (len(SEATS) - len(state.player_cards)))
        cards = tuple(self._pile(held, HAND_SIZE) for held in hands)
        kitty = self._pile(exchanges[0].cards if exchanges else state.kitty, KITTY_SIZE)
        return Deal(state.dealer, self._up_card, cards, kitty)

    def actions(self, deal: Deal) -> list[str]:
        bids = self._bids()
        if self._alone and not self._trump:
            raise RecordError("'isAlone' is set, but the last call makes no trump")
        defence = self._defence()
        resting = [partner_of(self._maker)] if self._alone else []
        if "defend alone" in defence and self.bidding.alone_defender is not None:
            resting.append(partner_of(self.bidding.alone_defender))
        later = [*defence, *self._discard(resting), *self._plays(len(SEATS) - len(resting))]
        if self.bidding.card_exchanges:
            turn, swap = self._swap(deal, later)
            bids.insert(turn, swap)
        return bids + later

    def _pile(self, cards: Sequence[str], size: int) -> tuple[Card | None, ...]:
        return (*(_card(card, self._trump) for card in cards), *[None] * (size - len(cards)))

    def _bids(self) -> list[str]:
        bids: list[str] = []
        for call in self.bidding.calls:
            if call in _UNSUPPORTED_CALLS:
                raise RecordError(f"{_UNSUPPORTED_CALLS[call]} is not supported")
            if bids and bids[-1] != "pass":
                raise RecordError(f"the call '{call}' comes after trump was made")
            bids.append(f"call {call}" if call in SUITS else call.lower())
        if self._alone and self._trump:
            bids[-1] += " alone"
        return bids

    def _defence(self) -> list[str]:
        defender = self.bidding.alone_defender
        went_on = self._reached_play or self.bidding.discard or defender is not None
        if not (self._alone and self._rules.defend_alone and went_on):
            return []
        if defender in (None, -1):
            return ["pass", "pass"]
        if defender == left_of(self._maker):
            return ["defend alone"]
        if defender == partner_of(left_of(self._maker)):
            return ["pass", "defend alone"]
        raise RecordError(f"seat {defender} cannot defend alone against seat {self._maker}")

    def _discard(self, resting: Sequence[int]) -> list[str]:
        written = self.bidding.discard
        if self._ordered and self._state.dealer in resting:
            # Some tables let a resting dealer pick up and discard, which changes nothing.
            return []
        if card := written and _card(written, self._trump):
            return [f"discard {card}"]
        return ["discard"] if self._ordered and (written or self._reached_play) else []

    def _plays(self, players: int) -> list[str]:
        tricks = [trick for trick in self.play.tricks if trick]
        for number, trick in enumerate(tricks, 1):
            if len(trick) > players or (len(trick) < players and number < len(tricks)):
                raise RecordError(f"trick {number} has {len(trick)} cards, but {players} seats are playing")
        return [
            f"play {_known_card(card, self._trump, 'a played card')}" for trick in tricks for card in trick
        ]

    def _swap(self, deal: Deal, later: Sequence[str]) -> tuple[int, str]:
        """EGN lists the cards taken. Those put under are in our note, or else follow from the play."""
        exchange, *others = self.bidding.card_exchanges
        seat = exchange.receiver
        if others or exchange.sender is not None or seat not in SEATS:
            raise RecordError("'cardExchanges' is supported only for one seat that takes the kitty")
        turn = (seat - left_of(deal.dealer)) % len(SEATS)
        if turn > self.bidding.calls.count("Pass"):
            raise RecordError(f"seat {seat} cannot go under: its turn to bid never came")
        notes = self.bidding.call_annotations.get(turn, ())
        if noted := [swap for swap in swaps_from(DECK) if tag(seat, swap) in notes]:
            return turn, noted[0]
        if not any(deal.cards[seat]):
            return turn, "swap"
        used = {action.split()[-1] for action in later}
        possible = swaps_from(card for card in deal.cards[seat] if card not in used)
        if len(possible) != 1:
            raise RecordError(f"the file does not show which three 9s and 10s seat {seat} put under")
        return turn, possible[0]


def _card(written: str, trump: Suit | None) -> Card | None:
    if written in DECK:
        return written
    if written in ("R", "L"):
        return trump and (right_bower if written == "R" else left_bower)(trump)
    if written == "B":
        raise RecordError("the joker ('B') is not supported")
    if written[0] in "78":
        raise RecordError(f"'{written}' is not supported: the deck runs from 9 to ace")
    return None


def _known_card(written: str, trump: Suit | None, role: str) -> Card:
    if card := _card(written, trump):
        return card
    raise RecordError(f"{role} that is unknown ('{written}') is not supported")
