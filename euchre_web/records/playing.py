"""Plays a written hand through the engine, and works out the cards that its play shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import singledispatch

from euchre_web.engine import Deal, EuchreError, Game
from euchre_web.engine.actions import SWAP_SIZE, parse_action
from euchre_web.engine.bid.hand import BidHand
from euchre_web.engine.cards import Card
from euchre_web.engine.euchre.hand import EuchreHand
from euchre_web.engine.state import Hand
from euchre_web.records.errors import at, in_hand, located
from euchre_web.records.notation import read_action
from euchre_web.words import N_, Phrase

_BARE = {"discard", "give", "swap"}


def with_hand(game: Game, deal: Deal, actions: Sequence[str]) -> Game:
    """The game with one more hand. A card becomes known only where the play leaves no doubt."""
    played = _play(game, deal, actions)
    hand = played.hand
    is_whole = all(None not in pile for pile in (*deal.cards, deal.kitty)) and _BARE.isdisjoint(hand.actions)
    if is_whole:
        return played
    with located(in_hand(len(played.hands))):
        shown = _deal_shown_by(hand)
    if shown != deal:
        played = _play(game, shown, hand.actions)
    named = _actions_shown_by(played.hand)
    return played if named == hand.actions else _play(game, shown, named)


def _play(game: Game, deal: Deal, actions: Sequence[str]) -> Game:
    hand = len(game.hands) + 1
    with located(in_hand(hand)):
        game = game.deal(deal)
    for number, action in enumerate(actions, 1):
        try:
            game = game.act(read_action(action))
        except EuchreError as error:
            where = Phrase(N_("hand {hand}, action {number}"), hand=hand, number=number)
            raise at(where, error) from None
    return game


@singledispatch
def _deal_shown_by(hand: Hand) -> Deal:
    return hand.deal


@_deal_shown_by.register
def _bid_deal(hand: BidHand) -> Deal:
    shown: list[Counter[Card | None]] = [Counter() for _ in hand.held]
    for seat, action in zip(hand.actors, hand.actions, strict=True):
        shown[seat].update(parse_action(action).cards)
    if hand.maker is not None:
        # Any card of the maker's may be one that it took unseen.
        taken = Counter((*hand.deal.kitty, *(gift for _, gift in hand.gifts)))
        shown[hand.maker] = Counter() if None in taken else shown[hand.maker] - taken
    piles = zip(hand.deal.cards, shown, strict=True)
    return replace(
        hand.deal, cards=tuple(_filled(held, (seen - Counter(held)).elements()) for held, seen in piles)
    )


@_deal_shown_by.register
def _euchre_deal(hand: EuchreHand) -> Deal:
    deal, unknown = hand.deal, hand.deal.unknown_cards
    shown: list[list[Card]] = [[] for _ in deal.cards]
    for seat, action in zip(hand.actors, hand.actions, strict=True):
        # Any card of a loner's may be one that it was given unseen, unless that card is known.
        if seat != hand.maker or hand.giver is None or hand.gift or action.startswith("swap"):
            cards = (card for card in parse_action(action).cards if card in unknown)
            shown[seat] += [card for card in cards if card != hand.gift or seat == hand.giver]
    kitty = deal.kitty[:SWAP_SIZE]
    if hand.swapper is not None:
        seat = hand.swapper
        # What it put under was dealt to it. Its other cards may have been dealt, or taken from the kitty.
        given = [card for card in shown[seat] if card in hand.swapped]
        others = [card for card in shown[seat] if card not in given]
        if None not in _filled(deal.cards[seat], given):
            kitty = _filled(kitty, others)
        elif None not in kitty and hand.swapped:
            given += others
        shown[seat] = given
    return replace(deal, cards=tuple(map(_filled, deal.cards, shown)), kitty=kitty + deal.kitty[SWAP_SIZE:])


def _filled(pile: Sequence[Card | None], cards: Iterable[Card | None]) -> tuple[Card | None, ...]:
    supply = iter(cards)
    return tuple(card or next(supply, None) for card in pile)


@singledispatch
def _actions_shown_by(hand: Hand) -> tuple[str, ...]:
    """With the card of each bare `discard` or `give`, where it is known."""
    return hand.actions


@_actions_shown_by.register
def _bid_actions(hand: BidHand) -> tuple[str, ...]:
    if hand.maker is None:
        return hand.actions
    unplayed = () if hand.card_counts[hand.maker] else filter(None, hand.held[hand.maker])
    written = Counter(action[-2:] for action in hand.actions if action.startswith("discard "))
    inferred = (f"discard {card}" for card in (Counter((*hand.discards, *unplayed)) - written).elements())
    return tuple(next(inferred, action) if action == "discard" else action for action in hand.actions)


@_actions_shown_by.register
def _euchre_actions(hand: EuchreHand) -> tuple[str, ...]:
    for seat in hand.unsure:
        if len(left := hand.held[seat]) == 1 and left[0]:
            hand = hand.with_discard_known(seat, left[0])
    actions, cards = [], {"discard": hand.discard, "give": hand.gift}
    for action in hand.actions:
        actions.append(f"{action} {cards[action]}" if cards.get(action) else action)
        if action.startswith("give"):
            cards["discard"] = hand.second_discard
    return tuple(actions)


def positions(game: Game, number: int) -> Iterator[Game]:
    """The game after the deal of hand `number` (counted from 1), and after each of its actions."""
    hand, earlier = game.hands[number - 1], game.hands[: number - 1]
    score = game.start_score
    for result in filter(None, (each.result for each in earlier)):
        score = result.added_to(score)
    position = Game(game.rules, game.start_score, score, earlier).deal(hand.deal)
    yield position
    for action in hand.actions:
        position = position.act(action)
        yield position
