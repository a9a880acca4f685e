"""What each kind of reason claims, checked with every card face up and none of the coach's own code."""

from collections import Counter
from dataclasses import replace

from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import SAME_COLOUR, SUITS, power, suit_of
from euchre_web.engine.state import winning_play


class Open:
    """The real position, the action that was explained, and the reason's parameters."""

    def __init__(self, game, action, params):
        self.game, self.hand, self.action = game, game.hand, action
        hand = self.hand
        self.__dict__.update(params)
        self.rules, self.me = game.rules, hand.turn
        count = game.rules.players
        self.seats = set(range(count))
        if count >= 4:
            self.ours = {seat for seat in self.seats if seat % 2 == self.me % 2}
        else:
            defends_with_another = count == 3 and hand.maker not in (None, self.me)
            self.ours = self.seats - {hand.maker} if defends_with_another else {self.me}
        self.partners = self.ours - {self.me}
        self.mine = hand.held[self.me]
        said = parse_action(action)
        self.bid = said.bid or hand.bid
        self.trump = hand.trump or said.suit or (hand.deal.up_card or "??")[1]
        self.played = action.partition(" ")[2]
        self.options = [legal.partition(" ")[2] for legal in game.legal_actions]
        self.foes = self.seats - self.ours - {*hand.sitting_out}
        self.later = self.seats - {self.me, *hand.sitting_out, *dict(hand.trick)}
        self.we_made = hand.maker in self.ours
        self.tricks = sum(hand.tricks_won[seat] for seat in self.ours)
        self.place = (self.me - hand.dealer - 1) % count + 1
        self.picks_up = self.me == hand.dealer and hand.phase == "order"
        self.must_march = hand.alone and game.rules.lone_must_march
        self.top_seat, self.top = winning_play(hand.trick, self.trump) if hand.trick else (None, None)

    def needs(self, ours):
        """The fewest points that would win the game for this seat's side, or for one of the others."""
        side = self.me % len(self.game.score)
        for points in range(1, 13):
            score = tuple(n + points * ((each == side) == ours) for each, n in enumerate(self.game.score))
            if replace(self.game, score=score).is_over:
                return points
        return 13

    we_need = property(lambda self: self.needs(True))
    they_need = property(lambda self: self.needs(False))

    def of(self, card):
        return suit_of(card, self.trump)

    def held(self, seat, suit):
        return [card for card in self.hand.held[seat] if self.of(card) == suit]

    @property
    def trumps_held(self):
        return self.held(self.me, self.trump)

    @property
    def rest(self):
        return Counter(self.mine) - Counter([self.played])

    def length(self, trump):
        return sum(suit_of(card, trump) == trump for card in self.mine)

    def other_lengths(self, trump=None):
        return [self.length(suit) for suit in SUITS if suit not in (trump, self.hand.deal.up_card[1:])]

    def beats(self, card, other, led=None):
        led = led or self.hand.led_suit or self.of(other)
        return power(card, self.trump, led) > power(other, self.trump, led)

    def higher_out(self, card):
        """Higher cards of its suit that are in another hand."""
        elsewhere = (c for seat in self.seats - {self.me} for c in self.held(seat, self.of(card)))
        return {other for other in elsewhere if self.beats(other, card, self.of(card))}

    def side_winners(self, cards):
        return all(c in self.mine and self.of(c) != self.trump and not self.higher_out(c) for c in cards)

    def lowest(self, cards):
        return self.played in cards and self.height(self.played) == min(map(self.height, cards))

    def height(self, card):
        if self.trump == "l":
            return "AKQJT987".index(card[0])
        return power(card, self.trump, self.trump) or "789TJQKA".index(card[0])

    @property
    def ahead(self):
        return [card for card in self.options if self.beats(card, self.top)]

    def secures(self, card):
        """However the others play, the trick is ours."""

        trick = (*self.hand.trick, (self.me, card))
        (seat, top), led = winning_play(trick, self.trump), self.of(trick[0][1])
        theirs = (c for foe in self.foes & self.later for c in self.held(foe, led) or self.hand.held[foe])
        return seat in self.ours and not any(self.beats(other, top, led) for other in theirs)

    def cashes(self, cards, trump):
        """Led in this order, each takes its trick, whatever the others play."""
        for number, card in enumerate(cards):
            suit = suit_of(card, trump)
            for seat in self.seats - {self.me, *self.hand.sitting_out}:
                for its in {suit, trump}:
                    drawn = sum(suit_of(earlier, trump) == its for earlier in cards[:number])
                    held = [c for c in self.hand.held[seat] if suit_of(c, trump) == its]
                    if len(held) > drawn and any(
                        power(c, trump, suit) > power(card, trump, suit) for c in held
                    ):
                        return False
        return Counter(cards) <= Counter(self.mine)

    @property
    def contract(self):
        return self.rules.variant.hand_size if self.bid == "moon" else self.bid

    @property
    def to_set(self):
        return self.rules.variant.hand_size - self.contract + 1

    @property
    def least(self):
        return min((int(a.split()[1]) for a in self.game.legal_actions if a[4:5].isdigit()), default=None)

    def bids_of(self, seats):
        made = zip(self.hand.actors, self.hand.actions, strict=True)
        return [action for seat, action in made if seat in seats and action.startswith("bid")]

    def holds_the_bid(self, seats):
        return self.count == self.hand.bid and self.bids_of(self.seats)[-1] in self.bids_of(seats)

    def a_foe_speaks_later(self):
        game = self.game.act(self.action)
        while game.hand.phase == "bid" and game.turn not in self.foes:
            game = game.act("pass")
        return game.hand.phase == "bid"

    def spares(self):
        return self.cards == self.ahead and self.played not in self.ahead

    def takes_from_partner(self):
        overtakes = self.top_seat in self.partners and self.played in self.ahead and len(self.mine) > 1
        return overtakes and all(self.secures(card) for card in self.options)

    def frees(self):
        return self.held(self.me, self.suit) == [self.played] and self.suit != self.trump and self.trumps_held

    def trumps_in(self):
        void = self.suit == self.hand.led_suit and not self.held(self.me, self.suit)
        return void and self.played in self.trumps_held and self.played in self.ahead

    def leads_trump(self):
        return not self.hand.trick and self.played in self.trumps_held

    def unseen_above(self, card):
        unseen = Counter(self.rules.variant.deck) - Counter((*self.mine, *self.hand.played))
        return any(self.of(other) == self.of(card) and self.beats(other, card) for other in unseen)

    def could_lose(self, card):
        known = (*self.mine, self.hand.deal.up_card)
        return any(
            self.of(c) == self.of(card) and self.beats(c, card)
            for c in self.rules.variant.deck
            if c not in known
        )


def holding_is_true(o, words):
    """The sentence that opens most reasons for a bid."""
    trump, trumps, aces = (words["params"][key] for key in ("suit", "trumps", "aces"))
    picks_up = words["template"].startswith("With the up-card")
    cards = (*o.mine, o.hand.deal.up_card) if picks_up else o.mine
    held = [card for card in cards if suit_of(card, trump) == trump]
    side_aces = sum(card[0] == "A" and card not in held for card in cards)
    right, left, count = "J" + trump in held, "J" + SAME_COLOUR[trump] in held, len(held)
    counted = trumps["params"].get("count") == count
    claims = {
        "no trumps": count == 0,
        "one trump ({cards})": trumps["params"].get("cards") == held and count == 1,
        "both bowers": right and left and count == 2,
        "{count} trumps with both bowers": counted and right and left,
        "{count} trumps with the right bower": counted and right and not left,
        "{count} trumps with the left bower": counted and left and not right,
        "{count} trumps with {bowers} of the four bowers": counted
        and trumps["params"].get("bowers") == sum(card[0] == "J" for card in held)
        and o.rules.variant.packs == 2,
        "{count} trumps without a bower": counted and not right and not left,
        "{count} trumps with the Benny": counted and "Bn" in held and not (right and left),
        "{count} trumps with the Benny and both bowers": counted and "Bn" in held and right and left,
        "no side ace": side_aces == 0,
        "a side ace": side_aces == 1,
        "{count} side aces": aces["params"]["count"] == side_aces > 1,
    }
    about_this_bid = trump == o.trump or (o.action == "pass" and o.hand.phase == "call") or o.trump == "?"
    return (
        claims[trumps["template"]] and claims[aces["template"]] and about_this_bid and picks_up == o.picks_up
    )


TRUTHS = {
    # Leading
    "draw_trump": lambda o: o.we_made and o.leads_trump() and not o.higher_out(o.card),
    "top_trump": lambda o: o.leads_trump() and not o.higher_out(o.card) and o.secures(o.card),
    "trump_to_partner": lambda o: o.leads_trump() and o.hand.maker in o.partners,
    "force_out": lambda o: (
        o.leads_trump()
        and o.kept in o.rest
        and o.of(o.kept) == o.trump
        and o.beats(o.other, o.played)
        and o.higher_out(o.played) | o.higher_out(o.kept) <= {o.other}
    ),
    "protect_winners": lambda o: o.leads_trump() and o.side_winners(o.cards),
    "long_trump": lambda o: o.leads_trump() and o.hand.maker == o.me and o.count == len(o.trumps_held),
    "sure_lead": lambda o: o.secures(o.card) and not any(o.held(foe, o.trump) for foe in o.foes),
    "two_aces": lambda o: o.hand.alone and not o.we_made and o.played in o.cards and o.side_winners(o.cards),
    "cash_winner": lambda o: o.side_winners([o.card]) and all(o.of(t[0][1]) != o.suit for t in o.hand.tricks),
    "partner_void": lambda o: (
        o.of(o.played) == o.suit and any(not o.held(seat, o.suit) for seat in o.partners & o.later)
    ),
    "maker_void": lambda o: o.of(o.played) == o.suit and not o.held(o.hand.maker, o.suit) and not o.we_made,
    "top_of_suit": lambda o: o.side_winners([o.card]) and (not o.top or o.card in o.ahead),
    "lead_single": Open.frees,
    "defender_keeps_trump": lambda o: not o.we_made and set(o.cards) == set(o.trumps_held) - {o.played},
    "keep_last_trump": lambda o: o.trumps_held == [o.other] != [o.played],
    # Following
    "must_overtake": lambda o: o.top_seat in o.partners and o.ahead == o.options and o.lowest(o.options),
    "partner_has_it": lambda o: o.top_seat in o.partners and o.secures(o.played) and o.lowest(o.options),
    "spare_winners": lambda o: o.top_seat in o.partners and o.secures(o.played) and o.spares(),
    "trust_partner": lambda o: o.top_seat in o.partners and not o.higher_out(o.other) and o.spares(),
    "partner_ahead": lambda o: o.top_seat in o.partners and o.top == o.other and o.spares(),
    "partner_winning": lambda o: o.top_seat in o.partners and o.other == o.top and o.lowest(o.options),
    "cannot_win": lambda o: o.other == o.top and not o.ahead and o.lowest(o.options),
    "partner_follows": lambda o: o.partners & o.later and o.spares(),
    "third_trick": lambda o: o.secures(o.card) and o.tricks == 2 and o.we_made and not o.must_march,
    "euchre_trick": lambda o: o.secures(o.card) and o.tricks == 2 and not o.we_made and not o.must_march,
    "euchre_loner": lambda o: o.secures(o.card) and o.tricks == 0 and not o.we_made and o.must_march,
    "stop_march": lambda o: o.secures(o.card) and o.tricks == 0 and not o.we_made,
    "only_winner": lambda o: o.secures(o.card) and (o.later & {*o.foes} or o.ahead == [o.card]),
    "cheapest_winner": lambda o: o.secures(o.card) and (o.later & {*o.foes} or o.lowest(o.ahead)),
    "trump_high": lambda o: (
        o.trumps_in() and not o.lowest(o.ahead) and any(not o.held(s, o.suit) for s in o.later & {*o.foes})
    ),
    "overtrump": lambda o: o.trumps_in() and o.other == o.top and o.of(o.top) == o.trump,
    "trump_low": lambda o: o.trumps_in() and o.lowest(o.trumps_held),
    "trump_in": lambda o: o.trumps_in() and o.other == o.top and o.top_seat in o.foes,
    "help_partner": lambda o: o.top_seat in o.partners and o.top == o.other and o.later & {*o.foes},
    "cover": lambda o: o.other == o.top and o.lowest(o.ahead) and o.later & {*o.foes},
    "take_lead": lambda o: (
        o.takes_from_partner() and all(c in o.mine and not o.higher_out(c) for c in o.cards)
    ),
    "move_lead": Open.takes_from_partner,
    # Shedding
    "make_void": Open.frees,
    "loner_void": lambda o: o.hand.alone and o.of(o.played) == o.suit and not o.held(o.hand.maker, o.suit),
    "keep_winners": lambda o: Counter(o.cards) <= o.rest and o.side_winners(o.cards),
    "keep_guard": lambda o: (
        set(o.held(o.me, o.of(o.other))) == {o.guard, o.kept} - {o.played}
        and o.higher_out(o.kept) <= {o.other}
        and o.beats(o.kept, o.guard, o.of(o.kept))
    ),
    "discard_lowest": lambda o: o.lowest(o.mine),
    "keep_trumps": lambda o: o.played not in o.cards and set(o.cards) == set(o.trumps_held),
    # Making trump
    "alone_to_win": lambda o: o.action.endswith("alone") and 2 < o.we_need <= o.points == o.rules.lone_march,
    "alone": lambda o: o.action.endswith("alone") and o.we_need > 2 < o.points == o.rules.lone_march,
    "stuck": lambda o: "pass" not in o.game.legal_actions,
    "block": lambda o: (
        2 < o.they_need <= o.rules.lone_march
        and o.rules.loners
        and o.rules.players >= 4
        and "alone" not in o.action
        and o.game.act("pass").turn is not None
    ),
    "nothing_to_lose": lambda o: o.they_need == 1 and o.rules.players != 3 and "pass" in o.game.legal_actions,
    "up_card_to_partner": lambda o: (
        o.card in o.game.act(o.action).hand.held[o.hand.dealer] and o.hand.dealer in o.partners
    ),
    "six_trumps": lambda o: (
        o.card == o.hand.deal.up_card == "J" + SAME_COLOUR[o.trump] and len(o.rules.variant.deck) == 24
    ),
    "next": lambda o: (
        len(o.foes) == 2 == len(o.ours)
        and o.place in (1, 3)
        and SAME_COLOUR[o.trump] == o.hand.deal.up_card[1]
    ),
    "cross": lambda o: (
        o.hand.dealer in o.partners and o.hand.deal.up_card[1] == o.other_suit != SAME_COLOUR[o.trump]
    ),
    "longest": lambda o: o.length(o.trump) > max(o.other_lengths(o.trump)),
    "strong": lambda o: o.length(o.trump) + o.picks_up >= 2,
    "no_need_alone": lambda o: (
        o.count == o.we_need <= 2 < o.points == o.rules.lone_march and "alone" not in o.action
    ),
    "keep_partner": lambda o: (
        "alone" not in o.action and all(c in o.mine and o.could_lose(c) for c in o.cards)
    ),
    # Passing
    "euchre_loses": lambda o: o.they_need == 2,
    "only_alone": lambda o: o.place == 2 and "order" not in o.game.legal_actions,
    "better_later": lambda o: o.place == 1 and o.count == o.length(o.suit) > o.length(o.trump),
    "gives_bower": lambda o: o.hand.dealer in o.foes and o.hand.deal.up_card[0] == "J",
    "gives_trump": lambda o: o.hand.dealer in o.foes and o.card == o.hand.deal.up_card,
    "leave_to_dealer": lambda o: o.hand.dealer in o.partners and o.hand.phase == "order",
    "weak": lambda o: o.length(o.trump) <= 2,
    "stick_them": lambda o: "pass" not in o.game.act("pass").legal_actions,
    "no_suit": lambda o: max(o.other_lengths()) <= 2,
    "partner_bids": lambda o: o.place <= o.rules.players - 2 and o.partners,
    # House rules
    "defend_alone": lambda o: o.action == "defend alone" and o.points == o.rules.lone_euchre < 4,
    "defend_together": lambda o: o.action == "pass" and o.hand.phase == "defend",
    "go_under": lambda o: all(card in o.mine and card[0] in "789T" for card in o.cards),
    "no_lone_bonus": lambda o: o.rules.lone_march == 2 and "alone" not in o.action,
    "must_march": lambda o: o.rules.lone_must_march and "alone" not in o.action,
    "euchre_loses_to_one": lambda o: o.rules.players == 3 and o.they_need <= 2,
    "blind": lambda o: o.hand.phase == "blind",
    "redeal": lambda o: o.action == "redeal" and not any(card[0] in "KQJB" for card in o.mine),
    "give_trump": lambda o: (
        o.card == o.played == max(o.trumps_held, key=o.height) and o.me in o.hand.sitting_out
    ),
    "give_winner": lambda o: o.card == o.played and not o.higher_out(o.card) and o.me in o.hand.sitting_out,
    "give_highest": lambda o: o.height(o.played) == max(map(o.height, o.mine)) and o.me in o.hand.sitting_out,
    # No trump
    "tops_at_no_trump": lambda o: o.trump == "n" and o.side_winners(o.cards),
    "sure_at_no_trump": lambda o: o.trump in "nl" and o.secures(o.card),
    "long_suit": lambda o: o.trump in "nl" and o.played[1] == o.suit and o.count == len(o.held(o.me, o.suit)),
    "keep_tops": lambda o: Counter(o.cards) <= o.rest and o.side_winners(o.cards),
    "keep_length": lambda o: (
        o.trump in "nl" and sorted(o.cards) == sorted(o.held(o.me, o.suit)) and o.played not in o.cards
    ),
    "drive_out": lambda o: (
        o.of(o.played) == o.suit
        and o.kept in o.rest
        and o.beats(o.other, o.played)
        and o.higher_out(o.kept) <= {o.other}
    ),
    # An auction
    "cannot_fail": lambda o: (
        o.trump in (o.suit, "?") and len(o.cards) >= o.contract and o.cashes(o.cards, o.suit)
    ),
    "moon": lambda o: o.bid == "moon" and o.points == (o.rules.moon or 2 * o.contract),
    "moon_with_gifts": lambda o: o.bid == "moon" and o.count == o.rules.moon_cards > 0,
    "stuck_to_bid": lambda o: "pass" not in o.game.legal_actions and o.count == o.bid == o.least,
    "their_bid_reaches": lambda o: (
        o.holds_the_bid(o.foes) and o.game.score[1 - o.me % 2] + o.count >= o.rules.target
    ),
    "lowest_bid": lambda o: o.count == o.bid == o.least,
    "shuts_out": lambda o: o.count == o.bid > o.least and o.a_foe_speaks_later(),
    "partner_bid_it": lambda o: any(bid[-1] == o.suit == o.trump for bid in o.bids_of(o.partners)),
    "most_sure": lambda o: o.action != "pass",
    "good_cards": lambda o: o.action != "pass",
    "partner_has_bid": lambda o: o.holds_the_bid(o.partners),
    "only_moon": lambda o: o.least is None and o.rules.loners,
    "stick_them_to_bid": lambda o: o.count == o.least and "pass" not in o.game.act("pass").legal_actions,
    "set_ends_game": lambda o: (
        o.count == o.least and o.game.score[o.me % 2] - o.count <= o.points == -o.rules.target
    ),
    "bid_too_high": lambda o: o.count == o.least,
    # Playing a contract
    "makes_bid": lambda o: o.secures(o.card) and o.we_made and o.tricks + 1 == o.contract,
    "sets_bid": lambda o: o.secures(o.card) and not o.we_made and o.tricks + 1 == o.to_set,
    "cash_to_make": lambda o: (
        o.we_made and len(o.cards) >= o.count == o.contract - o.tricks and o.cashes(o.cards, o.trump)
    ),
    "cash_to_set": lambda o: (
        not o.we_made and len(o.cards) >= o.count == o.to_set - o.tricks and o.cashes(o.cards, o.trump)
    ),
    "ahead_of_twin": lambda o: (
        o.rules.packs == 2 and (*o.mine, *o.hand.played).count(o.card) == 1 and not o.higher_out(o.card)
    ),
    "nothing_to_cash": lambda o: all(o.of(card) == o.trump or o.unseen_above(card) for card in o.mine),
    "partners_suit": lambda o: any(bid[-1] == o.suit == o.of(o.played) for bid in o.bids_of(o.partners)),
    "empty_suit": lambda o: (
        sorted(o.cards) == sorted(o.held(o.me, o.suit))
        and len(o.mine) - len(o.cards) >= o.rules.variant.hand_size
        and o.trumps_held
    ),
}
