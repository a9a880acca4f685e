"""Plays a written hand through the engine, and works out the cards that its play shows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from euchre_web.engine import Deal, EuchreError, Game
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import Card
from euchre_web.engine.state import Hand
from euchre_web.records.errors import at, in_hand, located
from euchre_web.records.notation import read_action
from euchre_web.words import N_, Phrase


def with_hand(game: Game, deal: Deal, actions: Sequence[str]) -> Game:
    """The game with one more hand. A card becomes known only where the play leaves no doubt."""
    played = _play(game, deal, actions)
    hand = played.hand
    if all(None not in held for held in deal.cards) and "discard" not in hand.actions:
        return played
    with located(in_hand(len(played.hands))):
        shown = _deal_shown_by(hand)
    if shown != deal:
        played = _play(game, shown, hand.actions)
    discard = _discard_shown_by(played.hand)
    if discard and "discard" in hand.actions:
        return _play(game, shown, [f"discard {discard}" if a == "discard" else a for a in hand.actions])
    return played


def _play(game: Game, deal: Deal, actions: Sequence[str]) -> Game:
    hand = len(game.hands) + 1
    with located(in_hand(hand)):
        game = game.deal(deal)
    for number, action in enumerate(actions, 1):
        try:
            game = game.act(read_action(action))
        except EuchreError as error:
            where = Phrase(N_("Hand {hand}, move {number}"), hand=hand, number=number)
            raise at(where.tersely(f"hand {hand}, action {number}"), error) from None
    return game


def _deal_shown_by(hand: Hand) -> Deal:
    deal, unknown = hand.deal, hand.deal.unknown_cards
    shown: list[list[Card]] = [[] for _ in deal.cards]
    for seat, action in zip(hand.actors, hand.actions, strict=True):
        shown[seat] += [card for card in parse_action(action).cards if card in unknown]
    kitty = deal.kitty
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
    return replace(deal, cards=tuple(map(_filled, deal.cards, shown)), kitty=kitty)


def _filled(pile: Sequence[Card | None], cards: Iterable[Card]) -> tuple[Card | None, ...]:
    supply = iter(cards)
    return tuple(card or next(supply, None) for card in pile)


def _discard_shown_by(hand: Hand) -> Card | None:
    if hand.discard_unknown and hand.card_counts[hand.dealer] == 0:
        return hand.held[hand.dealer][0]
    return hand.discard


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
