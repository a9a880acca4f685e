"""How a hand moves on. Each action returns the next hand and leaves the old one as it was."""

from euchre_web.engine.actions import Action, parse_action
from euchre_web.engine.cards import Card, suit_of
from euchre_web.engine.deal import Deal
from euchre_web.engine.legality import refusal
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.state import Hand, winning_play
from euchre_web.engine.variant import HAND_SIZE


def start_hand(deal: Deal, rules: Rules = STANDARD) -> Hand:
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
    hand = hand._replace(
        trump=bid.suit or hand.deal.up_card[1],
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
        return _begin_play(hand)
    if hand.dealer in hand.sitting_out:
        return _begin_play(hand._replace(up_card_fate="left"))
    held = _exchange(hand, hand.dealer, give=(), take=(hand.deal.up_card,))
    return hand._replace(held=held, phase="discard", turn=hand.dealer, up_card_fate="taken")


def _swap(hand: Hand, seat: int, swap: Action) -> Hand:
    give = swap.cards or (None,) * len(hand.deal.kitty)
    held = _exchange(hand, seat, give, take=hand.deal.kitty)
    return hand._replace(held=held, swapper=seat, swapped=swap.cards)


def _discard(hand: Hand, seat: int, discard: Action) -> Hand:
    if not discard.cards:
        return _begin_play(hand._replace(discard_unknown=True))
    return _begin_play(hand._replace(held=_exchange(hand, seat, discard.cards), discard=discard.cards[0]))


def _begin_play(hand: Hand) -> Hand:
    assert hand.maker is not None
    after = hand.maker if hand.alone and hand.rules.lead_left_of_loner else hand.dealer
    return hand._replace(phase="play", turn=_next_in_hand(hand, after))


def _play(hand: Hand, seat: int, play: Action, actions: tuple[str, ...], actors: tuple[int, ...]) -> Hand:
    assert hand.trump is not None
    trump, card = hand.trump, play.cards[0]
    if hand.discard_unknown and seat == hand.dealer:
        hand = _infer_discard(hand, card)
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


def _infer_discard(hand: Hand, played: Card) -> Hand:
    """A dealer who shows void must have discarded the card that it was known to have in that suit."""
    if hand.led_suit != suit_of(played, hand.trump):
        for card in hand.held[hand.dealer]:
            if card and suit_of(card, hand.trump) == hand.led_suit:
                held = _exchange(hand, hand.dealer, (card,))
                return hand._replace(held=held, discard=card, discard_unknown=False)
    return hand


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
}
