"""Why bid or pass: what the seat holds, then the fact about the seat or the score that tips it."""

from euchre_web.coach.reasons.facts import Holding
from euchre_web.coach.reasons.reason import Reason, Reasons, because
from euchre_web.coach.text import N_, Text, sentences, text
from euchre_web.engine import SeatView
from euchre_web.engine.actions import Action
from euchre_web.engine.cards import SAME_COLOUR, SUITS, Card, left_bower, right_bower
from euchre_web.engine.seats import left_of, partner_of, team_of


def for_bid(view: SeatView, bid: Action) -> Reasons:
    holding = Holding(view, view.trump or bid.suit or view.up_card[1])
    if bid.verb == "swap":
        return _for_swap(bid)
    if view.phase == "defend":
        return _for_defence(holding, bid)
    if bid.verb != "pass":
        return _for_making(holding, bid)
    return _for_first_pass(holding) if view.phase == "order" else _for_second_pass(view)


def _bowers(holding: Holding) -> tuple[Card, Card]:
    return right_bower(holding.trump), left_bower(holding.trump)


def _is_strong(holding: Holding) -> bool:
    """Whether the cards are themselves a reason to make trump. It only picks the words."""
    tops = [card for card in holding.trumps if card[0] == "J"] + holding.aces
    return len(holding.trumps) >= 3 or (len(holding.trumps) == 2 and bool(tops))


def _trumps(holding: Holding) -> Text:
    count = len(holding.trumps)
    if count < 2:
        return text(N_("one trump ({cards})"), cards=holding.trumps) if count else text(N_("no trump"))
    templates = {
        (True, True): N_("{count} trumps with both bowers") if count > 2 else N_("both bowers"),
        (True, False): N_("{count} trumps with the right bower"),
        (False, True): N_("{count} trumps with the left bower"),
        (False, False): N_("{count} trumps without a bower"),
    }
    right, left = (bower in holding.trumps for bower in _bowers(holding))
    return text(templates[right, left], count=count)


def _held(holding: Holding) -> Text:
    count = len(holding.aces)
    aces = text((N_("no side ace"), N_("a side ace"), N_("{count} side aces"))[min(count, 2)], count=count)
    if holding.picks_up:
        template = N_("With the up-card, you would hold {trumps} and {aces}.")
    else:
        template = N_("With {suit} as trump, you hold {trumps} and {aces}.")
    return text(template, suit=holding.trump, trumps=_trumps(holding), aces=aces)


def _held_and(holding: Holding, kind: str, template: str | None = None, **params: object) -> Reason:
    words = sentences(_held(holding), text(template, **params)) if template else _held(holding)
    return because(kind, words["template"], **words["params"])


def _deals_for_us(view: SeatView) -> bool:
    return team_of(view.dealer) == team_of(view.seat)


def _second_round_holdings(view: SeatView) -> list[Holding]:
    """Most trumps first."""
    holdings = (Holding(view._replace(phase="call"), suit) for suit in SUITS if suit != view.up_card[1])
    return sorted(holdings, key=lambda holding: -len(holding.trumps))


def _for_making(holding: Holding, bid: Action) -> Reasons:
    view, strong = holding.view, _is_strong(holding)
    if bid.alone and strong and holding.we_need > 2:
        if holding.we_need <= 4:
            yield _held_and(holding, "alone_to_win", N_("All five tricks alone score 4, and win the game."))
        yield _held_and(holding, "alone", N_("All five tricks alone score 4 instead of 2."))
    if view.phase == "call" and view.seat == view.dealer:
        if view.rules.stick_the_dealer:
            yield _held_and(holding, "stuck", N_("You are the stuck dealer, and must name a suit."))
    elif not strong and not bid.alone and holding.they_need in (3, 4):
        template = N_("A lone march would win them the game. Your bid stops that, and a euchre costs only 2.")
        yield because("block", template)
    elif holding.they_need == 1 and not set(holding.trumps) & set(_bowers(holding)):
        template = N_("They need only one point, so a euchre costs no more than letting them make it.")
        yield _held_and(holding, "nothing_to_lose", template)
    if view.phase == "call":
        yield from _for_calling(holding)
    elif view.dealer == partner_of(view.seat) and holding.trumps and not bid.alone:
        yield _held_and(holding, "up_card_to_partner", N_("{card} goes to your partner."), card=view.up_card)
    if strong:
        yield _held_and(holding, "strong")
    if not bid.alone and f"{bid} alone" in view.legal:
        if holding.we_need <= 2:
            template = N_("You need only {count} to win, so a loner's 4 adds nothing: keep your partner.")
            yield because("no_need_alone", template, count=holding.we_need)
        losers = [card for card in holding.side if holding.above(card)]
        if strong and len(losers) > holding.picks_up:
            template = N_("Your {cards} can be beaten in suit: keep your partner in the hand to help.")
            yield because("keep_partner", template, cards=losers)


def _for_calling(holding: Holding) -> Reasons:
    view = holding.view
    is_next = holding.trump == SAME_COLOUR[view.up_card[1]]
    if is_next and view.up_card[0] == "J":
        template = N_("{card}, the left bower, is turned down, so there are only six trumps.")
        yield _held_and(holding, "six_trumps", template, card=view.up_card)
    if is_next and not _deals_for_us(view):
        template = N_("This is next: both opponents passed a suit with the same two bowers.")
        yield _held_and(holding, "next", template)
    if not is_next and view.dealer == partner_of(view.seat):
        template = N_("Your partner turned down {other_suit}, and may prefer the other colour.")
        yield _held_and(holding, "cross", template, other_suit=view.up_card[1])
    longest, second, _ = _second_round_holdings(view)
    if longest.trump == holding.trump and len(longest.trumps) > len(second.trumps):
        yield _held_and(holding, "longest", N_("No other suit that you may call gives you as many trumps."))


def _euchre_loses(holding: Holding) -> Reasons:
    if holding.they_need == 2:
        yield _held_and(holding, "euchre_loses", N_("They need only 2, so a euchre would lose the game."))


def _for_first_pass(holding: Holding) -> Reasons:
    view, count = holding.view, len(holding.trumps)
    if count >= 2:
        yield from _euchre_loses(holding)
    if view.rules.canadian_loner and view.dealer == partner_of(view.seat) and count >= 2:
        yield _held_and(holding, "only_alone", N_("As the dealer's partner, you may order only alone."))
    better = _second_round_holdings(view)[0]
    if view.seat == left_of(view.dealer) and len(better.trumps) > max(count, 2):
        template = N_("You would hold {count} trumps in {suit}, and you call first if {card} is turned down.")
        yield because(
            "better_later", template, count=len(better.trumps), suit=better.trump, card=view.up_card
        )
    if not _deals_for_us(view) and count >= 2:
        if view.up_card[0] == "J":
            yield _held_and(holding, "gives_bower", N_("Ordering would hand an opponent the right bower."))
        template = N_("Ordering would hand an opponent {card}. If they make it trump, you can still defend.")
        yield _held_and(holding, "gives_trump", template, card=view.up_card)
    if view.dealer == partner_of(view.seat) and 0 < count <= 2:
        yield _held_and(holding, "leave_to_dealer", N_("Your partner, the dealer, can still pick it up."))
    if count <= 2:
        yield _held_and(holding, "weak", N_("The makers need three tricks."))


def _for_second_pass(view: SeatView) -> Reasons:
    longest = _second_round_holdings(view)[0]
    if len(longest.trumps) >= 2:
        yield from _euchre_loses(longest)
    if view.rules.stick_the_dealer and view.dealer == left_of(view.seat):
        template = N_("If you pass, the dealer is stuck and must name a suit, and a euchre scores you 2.")
        yield because("stick_them", template)
    if len(longest.trumps) <= 2:
        yield because("no_suit", N_("No suit that you may call gives you more than two trumps."))
    if view.dealer != left_of(view.seat) and view.dealer != view.seat:
        yield _held_and(longest, "partner_bids", N_("Your partner has yet to bid in this round."))


def _for_defence(holding: Holding, bid: Action) -> Reasons:
    if bid.alone and _is_strong(holding):
        yield _held_and(holding, "defend_alone", N_("A euchre by a lone defender scores 4 instead of 2."))
    if not bid.alone:
        yield _held_and(
            holding, "defend_together", N_("If you defend alone, your partner's cards cannot help.")
        )


def _for_swap(bid: Action) -> Reasons:
    template = N_("{cards} are all 9s and 10s, the lowest ranks: trade them for three unseen cards.")
    yield because("go_under", template, cards=list(bid.cards))
