"""One EGN deal as our deal and actions."""

from collections.abc import Sequence

from euchre_web.engine import Deal, Rules
from euchre_web.engine.actions import swaps_from
from euchre_web.engine.cards import DECK, SUITS, Card, Suit, left_bower, right_bower
from euchre_web.engine.errors import Seat
from euchre_web.engine.variant import HAND_SIZE
from euchre_web.records.egn.notes import tag
from euchre_web.records.egn.shape import BIDDING, TRICK_PLAY, EgnDeal, Phase
from euchre_web.records.errors import RecordError
from euchre_web.words import N_

_UNSUPPORTED_CALLS = {
    "n": N_("a call of no trump ('n') is not supported"),
    "x": N_("an unknown call ('x') is not supported"),
}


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
        self._maker = (self._state.dealer + len(self.bidding.calls)) % len(self._variant.seats)
        self._up_card = _known_card(
            self._state.up_card, None, N_("an up-card that is unknown ('{card}') is not supported")
        )
        last_call = self.bidding.calls[-1] if self.bidding.calls else None
        self._ordered = last_call == "Order"
        self._trump = self._up_card[1] if self._ordered else last_call if last_call in SUITS else None

    def deal(self) -> Deal:
        state, exchanges = self._state, self.bidding.card_exchanges
        hands = (*state.player_cards, *[()] * (len(self._variant.seats) - len(state.player_cards)))
        cards = tuple(self._pile(held, HAND_SIZE) for held in hands)
        kitty = self._pile(exchanges[0].cards if exchanges else state.kitty, self._variant.kitty_size)
        return Deal(state.dealer, self._up_card, cards, kitty, self._variant)

    def actions(self, deal: Deal) -> list[str]:
        bids = self._bids()
        if self._alone and not self._trump:
            raise RecordError(N_("'isAlone' is set, but the last call makes no trump"))
        defence = self._defence()
        resting = self._variant.resting_for(self._maker) if self._alone else ()
        if "defend alone" in defence and self.bidding.alone_defender is not None:
            resting += self._variant.resting_for(self.bidding.alone_defender)
        later = [*defence, *self._discard(resting), *self._plays(len(self._variant.seats) - len(resting))]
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
                raise RecordError(_UNSUPPORTED_CALLS[call])
            if bids and bids[-1] != "pass":
                raise RecordError(N_("the call '{call}' comes after trump was made"), call=call)
            bids.append(f"call {call}" if call in SUITS else call.lower())
        if self._alone and self._trump:
            bids[-1] += " alone"
        return bids

    def _defence(self) -> list[str]:
        defender = self.bidding.alone_defender
        went_on = self._reached_play or self.bidding.discard or defender is not None
        if not (self._alone and self._rules.defend_alone and went_on):
            return []
        asked = self._variant.opponents_of(self._maker)
        if defender is None or defender == -1:
            return ["pass"] * len(asked)
        if defender in asked:
            return [*["pass"] * asked.index(defender), "defend alone"]
        template = N_("{seat} cannot defend alone against {other}")
        raise RecordError(template, seat=Seat(defender), other=Seat(self._maker))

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
                template = N_("trick {number} has {count} cards, but {players} seats are playing")
                raise RecordError(template, number=number, count=len(trick), players=players)
        unknown = N_("a played card that is unknown ('{card}') is not supported")
        return [f"play {_known_card(card, self._trump, unknown)}" for trick in tricks for card in trick]

    def _swap(self, deal: Deal, later: Sequence[str]) -> tuple[int, str]:
        """EGN lists the cards taken. Those put under are in our note, or else follow from the play."""
        exchange, *others = self.bidding.card_exchanges
        seat = exchange.receiver
        if others or exchange.sender is not None or seat not in self._variant.seats:
            raise RecordError(N_("'cardExchanges' is supported only for one seat that takes the kitty"))
        turn = (seat - self._variant.left_of(deal.dealer)) % len(self._variant.seats)
        if turn > self.bidding.calls.count("Pass"):
            raise RecordError(N_("{seat} cannot go under: its turn to bid never came"), seat=Seat(seat))
        notes = self.bidding.call_annotations.get(turn, ())
        if noted := [swap for swap in swaps_from(self._variant.deck) if tag(seat, swap) in notes]:
            return turn, noted[0]
        if not any(deal.cards[seat]):
            return turn, "swap"
        used = {action.split()[-1] for action in later}
        possible = swaps_from(card for card in deal.cards[seat] if card not in used)
        if len(possible) != 1:
            template = N_("the file does not show which three 9s and 10s {seat} put under")
            raise RecordError(template, seat=Seat(seat))
        return turn, possible[0]


def _card(written: str, trump: Suit | None) -> Card | None:
    if written in DECK:
        return written
    if written in ("R", "L"):
        return trump and (right_bower if written == "R" else left_bower)(trump)
    if written == "B":
        raise RecordError(N_("the joker ('B') is not supported"))
    if written[0] in "78":
        raise RecordError(N_("'{card}' is not supported: the deck runs from 9 to ace"), card=written)
    return None


def _known_card(written: str, trump: Suit | None, if_unknown: str) -> Card:
    if card := _card(written, trump):
        return card
    raise RecordError(if_unknown, card=written)
