"""The reasons that address the player, as they are told of someone else's move."""

from euchre_web.words import N_

THIRD_PERSON = {
    "held": N_("With {suit} as trump, the player holds {trumps} and {aces}."),
    "held_with_up_card": N_("With the up-card, the player would hold {trumps} and {aces}."),
    "stuck": N_("The dealer is stuck, and must name a suit."),
    "block": N_(
        "A lone march would win the opponents the game. This bid stops that, and a euchre costs only 2."
    ),
    "nothing_to_lose": N_(
        "The opponents need only one point, so a euchre costs no more than letting them make it."
    ),
    "up_card_to_partner": N_("{card} goes to the player's partner."),
    "no_need_alone": N_("The team needs only {count} to win, so a loner's {points} adds nothing."),
    "keep_partner": N_("The player's {cards} can be beaten in suit, so a partner's help is needed."),
    "cross": N_("The player's partner turned down {other_suit}, and may prefer the other colour."),
    "longest": N_("No other suit that may be called gives as many trumps."),
    "euchre_loses": N_("The opponents need only 2, so a euchre would lose the game."),
    "only_alone": N_("The dealer's partner may order only alone."),
    "better_later": N_(
        "The player would hold {count} trumps in {suit}, and calls first if {card} is turned down."
    ),
    "gives_trump": N_(
        "Ordering would hand an opponent {card}. If they make it trump, the player can still defend."
    ),
    "leave_to_dealer": N_("The player's partner, the dealer, can still pick it up."),
    "stick_them": N_("After a pass, the dealer is stuck and must name a suit, and a euchre scores 2."),
    "no_suit": N_("No suit that may be called gives more than two trumps."),
    "partner_bids": N_("The player's partner has yet to bid in this round."),
    "defend_together": N_("A lone defender gets no help from a partner's cards."),
    "go_under": N_("{cards} are all 10 or lower, and can be traded for three unseen cards."),
    "no_lone_bonus": N_("In this game a loner's five tricks score only 2, so the partner stays in."),
    "must_march": N_("In this game a loner who loses a trick is euchred, so the partner stays in."),
    "tops_at_no_trump": N_(
        "At no trump, nobody else holds a higher card in the suit of the player's {cards}."
    ),
    "blind": N_("The dealer has seen no cards, so one suit is as good as another."),
    "redeal": N_("The player holds no king, queen or jack, and a new deal costs no points."),
    "give_trump": N_("The player sits this hand out, and holds no higher trump than {card}."),
    "give_winner": N_(
        "The player sits this hand out, and nothing still out in {suit} is higher than {card}."
    ),
    "give_highest": N_("The player sits this hand out, and holds nothing higher than {card}."),
    "long_suit": N_(
        "The player holds {count} {suit}. At no trump, the last cards of a suit win when they are led."
    ),
    "top_trump": N_("No trump still out beats {card}, so it takes this trick."),
    "trump_to_partner": N_(
        "The player's partner made trump, and any defender with a trump must spend one on this lead."
    ),
    "force_out": N_(
        "{other} is the only higher trump still out. Once it is gone, the player's {kept} is the best."
    ),
    "protect_winners": N_("Trump is drawn first, since only a trump can beat the player's {cards}."),
    "long_trump": N_("The maker holds {count} trumps: leading one makes the defenders spend theirs."),
    "two_aces": N_("The player holds {cards} against a loner: leading one now leaves one less to guard."),
    "cash_winner": N_("Nothing still out in {suit} is higher than {card}, and the suit has not been led."),
    "partner_void": N_("The player's partner has no {suit} left, and may be able to trump."),
    "lead_single": N_(
        "{card} is the player's only card in {suit}: once it is gone, that suit can be trumped."
    ),
    "defender_keeps_trump": N_(
        "The other team made trump, so the player leads a side suit, and keeps {cards} for later."
    ),
    "keep_last_trump": N_("The player keeps the only trump, {other}, to win the lead back later."),
    "ally": N_("For this hand, the two defenders are partners."),
    "must_overtake": N_("Any card that may be played beats the partner's {other}, so the lowest will do."),
    "partner_has_it": N_("The player's partner has this trick, so the lowest card will do."),
    "spare_winners": N_("The player's partner has this trick, so the player keeps {cards} for another."),
    "trust_partner": N_(
        "An opponent needs a trump to beat the partner's {other}, so the player keeps {cards}."
    ),
    "partner_ahead": N_(
        "The partner's {other} is winning so far, so the player keeps {cards} for another trick."
    ),
    "cannot_win": N_("The player cannot beat {other}, and so plays the lowest card."),
    "partner_follows": N_("The partner plays later, and may take this trick, so the player keeps {cards}."),
    "only_winner": N_("{card} is the player's only card that makes sure of this trick."),
    "cheapest_winner": N_("{card} is the player's lowest card that makes sure of this trick."),
    "trump_high": N_("A high trump is needed: an opponent who plays later has no {suit} either."),
    "overtrump": N_("The player has no {suit}, and {card} overtrumps {other}."),
    "trump_low": N_("The player has no {suit}, and can trump in with the lowest trump, {card}."),
    "trump_in": N_("The player has no {suit}, and can trump an opponent's winning {other}."),
    "help_partner": N_("An opponent plays later, and may be able to beat the partner's {other}."),
    "cover": N_("{card} is the player's lowest card that beats {other}, and makes this trick cost more."),
    "take_lead": N_(
        "The partner has this trick, but taking it gains the lead, and {cards} cannot be beaten in suit."
    ),
    "move_lead": N_(
        "The partner has this trick, but taking it moves the lead, so that the partner plays later."
    ),
    "make_void": N_("Without {card} the player has no {suit}, and can trump that suit."),
    "loner_void": N_("The loner has no {suit} to lead, so the player keeps the other suits."),
    "keep_winners": N_("This keeps {cards}, which only a trump can beat."),
    "keep_tops": N_("This keeps {cards}, which nothing still out beats in suit."),
    "keep_guard": N_(
        "This keeps {guard} beside {kept}: if {other} is led, the player can play low and save it."
    ),
    "discard_lowest": N_("The player holds nothing lower than {card}."),
    "keep_trumps": N_("Throwing a side card keeps the player's trump: {cards}."),
    "sure_at": N_("At {suit} the player leads first, and {cards} cannot be beaten."),
    "partner_bid_it": N_("The player's partner has bid {suit} too."),
    "partner_has_bid": N_(
        "The partner has the high bid of {count}, and the player's tricks count towards it."
    ),
    "partners_suit": N_("The player's partner bid {suit}, and is likely to be strong there."),
}
