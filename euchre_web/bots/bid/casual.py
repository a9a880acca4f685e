"""The `casual` level's rules of thumb. They run plain or compiled, so the baseline can play them out."""

from euchre_web.bots.bid import sim
from euchre_web.bots.bid.counting import (
    Sight,
    own_in,
    sight_of,
    sight_with,
    sure_leads,
    sure_tricks,
    unseen_in,
    winners_in,
)
from euchre_web.bots.bid.sim import Hand
from euchre_web.bots.core.cards import (
    FIRST_TRUMP,
    NO_TRUMP,
    TRUMP_CARDS,
    above,
    by_price,
    highest,
    lowest,
    price,
    suit_mask,
    suit_of,
)
from euchre_web.bots.core.tricks import is_ahead, next_in_hand, playable

# Likely tricks: for any trump, more for the top one, for a side suit's winner, and for a guarded card.
_TRUMP, _TOP_TRUMP, _SIDE_WINNER, _GUARDED = 0.5, 0.5, 0.6, 0.25
# The share of the other tricks that partners are counted on for, with a trump suit and without.
_HELP, _HELP_AT_NO_TRUMP = 0.36, 0.2


def choose(state: Hand) -> int:
    if state.phase < sim.GIVING:
        return _bid(state)
    sight = sight_of(state)
    if state.phase == sim.PLAYING:
        return _follow(state, sight) if state.table else _lead(state, sight)
    return _by_use(sight, sight[0], state.phase == sim.GIVING)


def likely_tricks(sight: Sight, trump: int) -> float:
    tricks = 0.0
    for suit in range(4):
        cards, winners = suit_mask(suit), winners_in(sight, suit)
        tricks += winners if trump >= NO_TRUMP else _SIDE_WINNER * min(winners, 2)
        if not winners and sight[0] & cards:
            tricks += _GUARDED * (
                unseen_in(sight, cards & above(highest(sight[0] & cards))) < own_in(sight, cards)
            )
    trumps = sight[0] & TRUMP_CARDS
    while trumps:
        card = lowest(trumps)
        trumps &= trumps - 1
        tricks += own_in(sight, 1 << card) * (_TRUMP + _TOP_TRUMP / (1 + unseen_in(sight, above(card))))
    return tricks


def _bid(state: Hand) -> int:
    """Bids what it counts, less a trick where that is still enough. It raises a partner only by two."""
    best, most, sure = -1, -1.0, 0
    for trump in range(sim.UNNAMED):
        if sim.legal_trumps(state) >> trump & 1:
            sight = sight_with(state, trump)
            own, help_ = likely_tricks(sight, trump), _HELP if trump < NO_TRUMP else _HELP_AT_NO_TRUMP
            tricks = own + help_ * (state.tricks - own)
            tricks += 0.15 * min(state.kitty_size, 4) * (state.auction != sim.UP_CARD)
            tricks += sure_tricks(sight) >= state.tricks
            if tricks > most:
                best, most, sure = trump, tricks, sure_tricks(sight)
    if state.phase != sim.BIDDING:
        return sim.bid_code(0, best)
    named, least = best if state.bid_suits else sim.UNNAMED, sim.least_bid(state)
    if state.loners and sure + (state.moon_cards + 1) // 2 >= state.tricks:
        return sim.bid_code(sim.MOON, named)
    over_partner = state.bid != 0 and not (state.maker ^ state.turn) & 1
    if sim.may_pass(state) and min(most, sim.most_bid(state)) < least + over_partner:
        return sim.PASS
    jump = int(most - 0.5) if state.auction == sim.ONCE and sim.waiting(state) else 0
    return sim.bid_code(min(max(least, jump), sim.most_bid(state)), named)


def _by_use(sight: Sight, cards: int, most: bool) -> int:
    """The most useful card or the least: trumps, then winners, then by rank and the length of the suit."""
    found, top = -1, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = suit_mask(suit_of(card))
        wins = card >= FIRST_TRUMP or own_in(sight, suit & above(card)) < winners_in(sight, suit_of(card))
        use = 100 * wins + 2 * price(card) + own_in(sight, suit)
        if found < 0 or (use > top if most else use < top):
            found, top = card, use
    return found


def _bosses(sight: Sight, cards: int) -> int:
    """Those that no unseen card of their suit beats."""
    bosses = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        bosses |= (not sight[2] & suit_mask(suit_of(card)) & above(card)) << card
    return bosses


def _lead(state: Hand, sight: Sight) -> int:
    """The makers draw trumps. Then winners are cashed, and then a low card is led."""
    sure = sure_leads(state, sight)
    if sure:
        return highest(sure)
    trumps, sides, bosses = sight[0] & TRUMP_CARDS, sight[0] & ~TRUMP_CARDS, _bosses(sight, sight[0])
    against = 0
    for seat in range(state.players):
        if not state.makers >> seat & 1:
            against |= sight[2] & TRUMP_CARDS & ~state.voids[seat]
    if trumps and (not sides or (against and state.makers >> state.turn & 1)):
        if trumps & bosses or state.resting:
            return highest(trumps)
        if not sides or (state.turn == state.maker and own_in(sight, trumps) > 2):
            return lowest(trumps)
    return by_price(sides & bosses, True) if sides & bosses else _by_use(sight, sides, state.resting != 0)


def _follow(state: Hand, sight: Sight) -> int:
    """Wins as cheaply as is safe, and leaves a partner's good card alone."""
    cards, last = playable(state), next_in_hand(state, state.turn) == state.leader
    winners = cards & above(state.best)
    sure = winners if last or not cards & state.led else _bosses(sight, winners)
    if not is_ahead(state) and winners:
        return lowest(sure or winners)
    if sure and not last and state.led >> state.best & 1 and not _bosses(sight, 1 << state.best):
        return lowest(sure)
    return lowest(cards) if cards & state.led else _by_use(sight, cards, False)
