"""How a hand moves on. Each action returns the next hand and leaves the old one as it was."""

from euchre_web.engine.actions import SWAP_SIZE, Action, parse_action
from euchre_web.engine.cards import BENNY, Card, suit_of
from euchre_web.engine.deal import Deal
from euchre_web.engine.legality import refusal
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.state import Hand, winning_play
from euchre_web.engine.variant import HAND_SIZE


def start_hand(deal: Deal, rules: Rules = STANDARD) -> Hand:
    if deal.up_card == BENNY:
        return Hand(rules, deal, deal.cards, "blind", deal.dealer)
    return Hand(rules, deal, deal.cards, "order", rules.variant.left_of(deal.dealer))


def apply_action(hand: Hand, text: str) -> Hand:
    """Makes the action for the seat on turn, or raises `MalformedAction` or `IllegalAction`."""
    action = parse_action(text)
    if error := refusal(hand, action):
        raise error
    seat = hand.turn
    assert seat is not None
    actions, actors = (*hand.actions, text), (*hand.actors, seat)
    # Most moves are cards, and copying the hand is much of their cost, so a card copies it once.
    if action.verb == "play":
        return _play(hand, seat, action, actions, actors)
    hand = hand._replace(actions=actions, actors=actors)
    return _VERBS[action.verb](hand, seat, action)


def _pass(hand: Hand, seat: int, _: Action) -> Hand:
    variant = hand.rules.variant
    if hand.phase == "defend":
        assert hand.maker is not None
        defenders = variant.opponents_of(hand.maker)
        later = defenders[defenders.index(seat) + 1 :]
        return hand._replace(turn=later[0]) if later else _pick_up(hand)
    if seat != hand.dealer:
        return hand._replace(turn=variant.left_of(seat))
    if hand.phase == "order":
        return hand._replace(phase="call", turn=variant.left_of(seat), up_card_fate="turned_down")
    return hand._replace(phase="over", turn=None)


def _make_trump(hand: Hand, seat: int, bid: Action) -> Hand:
    if hand.phase == "blind":
        return hand._replace(trump=bid.suit, maker=seat, phase="order")
    hand = hand._replace(
        trump=bid.suit or hand.trump or hand.deal.up_card[1],
        maker=seat,
        alone=bid.alone,
        sitting_out=hand.rules.variant.resting_for(seat) if bid.alone else (),
    )
    if bid.alone and hand.rules.defend_alone:
        return hand._replace(phase="defend", turn=hand.rules.variant.opponents_of(seat)[0])
    return _pick_up(hand)


def _defend(hand: Hand, seat: int, _: Action) -> Hand:
    resting = hand.sitting_out + hand.rules.variant.resting_for(seat)
    return _pick_up(hand._replace(lone_defender=seat, sitting_out=resting))


def _pick_up(hand: Hand) -> Hand:
    if hand.up_card_fate == "turned_down":
        return _ask_for_best(hand)
    if hand.dealer in hand.sitting_out:
        return _ask_for_best(hand._replace(up_card_fate="left"))
    held = _exchange(hand, hand.dealer, give=(), take=(hand.deal.up_card,))
    return hand._replace(held=held, phase="discard", turn=hand.dealer, up_card_fate="taken")


def _swap(hand: Hand, seat: int, swap: Action) -> Hand:
    give = swap.cards or (None,) * SWAP_SIZE
    held = _exchange(hand, seat, give, take=hand.deal.kitty[:SWAP_SIZE])
    return hand._replace(held=held, swapper=seat, swapped=swap.cards)


def _redeal(hand: Hand, _seat: int, _: Action) -> Hand:
    return hand._replace(phase="over", turn=None)


def _discard(hand: Hand, seat: int, discard: Action) -> Hand:
    hand, card = _put_down(hand, seat, discard)
    if hand.giver is None:
        return _ask_for_best(hand._replace(discard=card))
    return _begin_play(hand._replace(second_discard=card))


def _ask_for_best(hand: Hand) -> Hand:
    if hand.alone and hand.rules.partners_best:
        return hand._replace(phase="give", turn=hand.sitting_out[0])
    return _begin_play(hand)


def _give(hand: Hand, seat: int, give: Action) -> Hand:
    hand, card = _put_down(hand, seat, give)
    assert hand.maker is not None
    held = _exchange(hand, hand.maker, give=(), take=(card,))
    return hand._replace(held=held, giver=seat, gift=card, phase="discard", turn=hand.maker)


def _put_down(hand: Hand, seat: int, action: Action) -> tuple[Hand, Card | None]:
    if not action.cards:
        return hand._replace(unsure=(*hand.unsure, seat)), None
    hand = _infer_gift(hand, action.cards[0])
    return hand._replace(held=_exchange(hand, seat, action.cards)), action.cards[0]


def _begin_play(hand: Hand) -> Hand:
    assert hand.maker is not None
    after = hand.maker if hand.alone and hand.rules.lead_left_of_loner else hand.dealer
    return hand._replace(phase="play", turn=_next_in_hand(hand, after))


def _play(hand: Hand, seat: int, play: Action, actions: tuple[str, ...], actors: tuple[int, ...]) -> Hand:
    assert hand.trump is not None
    trump, card = hand.trump, play.cards[0]
    if hand.unsure:
        hand = _infer_discards(_infer_gift(hand, card), seat, card)
    held, trick, played = _exchange(hand, seat, play.cards), (*hand.trick, (seat, card)), (*hand.played, card)
    if len(trick) < len(held) - len(hand.sitting_out):
        turn = _next_in_hand(hand, seat)
        return hand._replace(actions=actions, actors=actors, held=held, played=played, trick=trick, turn=turn)
    winner = winning_play(trick, trump)[0]
    over = len(hand.tricks) + 1 == HAND_SIZE
    return hand._replace(
        actions=actions,
        actors=actors,
        held=held,
        played=played,
        trick=(),
        tricks=(*hand.tricks, trick),
        trick_winners=(*hand.trick_winners, winner),
        phase="over" if over else "play",
        turn=None if over else winner,
    )


def _infer_gift(hand: Hand, shown: Card) -> Hand:
    """A card of the partner's that the loner turns out to have."""
    if hand.giver is None or hand.giver not in hand.unsure or shown not in hand.held[hand.giver]:
        return hand
    hand = _made_sure(hand, hand.giver, shown)
    assert hand.maker is not None
    return hand._replace(held=_exchange(hand, hand.maker, (None,), (shown,)), gift=shown)


def _infer_discards(hand: Hand, seat: int, played: Card) -> Hand:
    """A seat that shows void must have discarded what it was known to have in that suit."""
    if seat in hand.unsure and hand.led_suit != suit_of(played, hand.trump):
        for card in hand.held[seat]:
            if card and suit_of(card, hand.trump) == hand.led_suit:
                hand = with_discard_known(hand, seat, card)
    return hand


def with_discard_known(hand: Hand, seat: int, card: Card) -> Hand:
    first = seat == hand.dealer and hand.discard_unknown and card != hand.gift
    hand = _made_sure(hand, seat, card)
    return hand._replace(discard=card) if first else hand._replace(second_discard=card)


def _made_sure(hand: Hand, seat: int, gone: Card) -> Hand:
    unsure = list(hand.unsure)
    unsure.remove(seat)
    return hand._replace(held=_exchange(hand, seat, (gone,)), unsure=tuple(unsure))


def _next_in_hand(hand: Hand, seat: int) -> int:
    seat = hand.rules.variant.left_of(seat)
    return _next_in_hand(hand, seat) if seat in hand.sitting_out else seat


def _exchange(
    hand: Hand, seat: int, give: tuple[Card | None, ...], take: tuple[Card | None, ...] = ()
) -> tuple[tuple[Card | None, ...], ...]:
    cards = list(hand.held[seat])
    for card in give:
        cards.remove(card if card in cards else None)
    return (*hand.held[:seat], (*cards, *take), *hand.held[seat + 1 :])


_VERBS = {
    "pass": _pass,
    "order": _make_trump,
    "call": _make_trump,
    "defend": _defend,
    "swap": _swap,
    "discard": _discard,
    "give": _give,
    "redeal": _redeal,
}
