"""The words of every reason, by key. A stored review holds the keys, so the words may change freely."""

from euchre_web.words import N_

WORDING = {
    # What a seat holds
    "held": N_("With {suit} as trump, you hold {trumps} and {aces}."),
    "held_with_up_card": N_("With the up-card, you would hold {trumps} and {aces}."),
    "held_and": N_("{first} {second}"),
    "no_trump": N_("no trumps"),
    "one_trump": N_("one trump ({cards})"),
    "only_bowers": N_("both bowers"),
    "both_bowers": N_("{count} trumps with both bowers"),
    "right_bower": N_("{count} trumps with the right bower"),
    "left_bower": N_("{count} trumps with the left bower"),
    "no_bower": N_("{count} trumps without a bower"),
    "benny": N_("{count} trumps with the Benny"),
    "benny_and_bowers": N_("{count} trumps with the Benny and both bowers"),
    "no_ace": N_("no side ace"),
    "one_ace": N_("a side ace"),
    "aces": N_("{count} side aces"),
    # Bidding
    "alone_to_win": N_("All five tricks alone score {points}, and win the game."),
    "alone": N_("All five tricks alone score {points} instead of 2."),
    "stuck": N_("You are the stuck dealer, and must name a suit."),
    "block": N_("A lone march would win them the game. Your bid stops that, and a euchre costs only 2."),
    "nothing_to_lose": N_("They need only one point, so a euchre costs no more than letting them make it."),
    "up_card_to_partner": N_("{card} goes to your partner."),
    "no_need_alone": N_(
        "You need only {count} to win, so a loner's {points} adds nothing: keep your partner."
    ),
    "keep_partner": N_("Your {cards} can be beaten in suit: keep your partner in the hand to help."),
    "six_trumps": N_("{card}, the left bower, is turned down, so there are only six trumps."),
    "next": N_("This is next: both opponents passed a suit with the same two bowers."),
    "cross": N_("Your partner turned down {other_suit}, and may prefer the other colour."),
    "longest": N_("No other suit that you may call gives you as many trumps."),
    "euchre_loses": N_("They need only 2, so a euchre would lose the game."),
    "only_alone": N_("As the dealer's partner, you may order only alone."),
    "better_later": N_(
        "You would hold {count} trumps in {suit}, and you call first if {card} is turned down."
    ),
    "gives_bower": N_("Ordering would hand an opponent the right bower."),
    "gives_trump": N_("Ordering would hand an opponent {card}. If they make it trump, you can still defend."),
    "leave_to_dealer": N_("Your partner, the dealer, can still pick it up."),
    "weak": N_("The makers need three tricks."),
    "stick_them": N_("If you pass, the dealer is stuck and must name a suit, and a euchre scores you 2."),
    "no_suit": N_("No suit that you may call gives you more than two trumps."),
    "partner_bids": N_("Your partner has yet to bid in this round."),
    "defend_alone": N_("A euchre by a lone defender scores 4 instead of {points}."),
    "defend_together": N_("If you defend alone, your partner's cards cannot help."),
    "go_under": N_("{cards} are all 10 or lower: trade them for three unseen cards."),
    "no_lone_bonus": N_("In this game a loner's five tricks score only 2: keep your partner."),
    "must_march": N_("In this game a loner who loses a trick is euchred: keep your partner."),
    "euchre_loses_to_one": N_(
        "A euchre scores 2 for each opponent, and that would win one of them the game."
    ),
    "tops_at_no_trump": N_("At no trump, nobody else holds a higher card in the suit of your {cards}."),
    "blind": N_("You have seen none of your cards, so one suit is as good as another."),
    "redeal": N_("You hold no king, queen or jack, and a new deal costs no points."),
    # Giving a card to a loner
    "give_trump": N_("You sit this hand out, and {card} is your highest trump."),
    "give_winner": N_("You sit this hand out, and nothing still out in {suit} is higher than {card}."),
    "give_highest": N_("You sit this hand out, and hold nothing higher than {card}."),
    # Leading
    "sure_at_no_trump": N_("No opponent can have a higher card in {suit}, so they cannot beat {card}."),
    "long_suit": N_("You hold {count} {suit}. At no trump, the last cards of a suit win when they are led."),
    "draw_trump": N_(
        "No trump still out beats {card}: it wins, and draws a trump from any defender with one."
    ),
    "top_trump": N_("No trump still out beats {card}, so this trick is yours."),
    "trump_to_partner": N_("Your partner made trump, so lead it: any defender with a trump must spend one."),
    "force_out": N_("{other} is the only higher trump still out. Once it is gone, your {kept} is the best."),
    "protect_winners": N_("Draw trump first: only a trump can beat your {cards}."),
    "long_trump": N_("You made trump and hold {count}: leading one makes the defenders spend theirs."),
    "sure_lead": N_("No opponent can have a trump or a higher card in {suit}, so they cannot beat {card}."),
    "two_aces": N_("You hold {cards} against a loner: lead one now, and have one less to guard later."),
    "cash_winner": N_(
        "Cash {card} now: nothing still out in {suit} is higher, and the suit has not been led."
    ),
    "partner_void": N_("Your partner has no {suit} left, and may be able to trump."),
    "maker_void": N_("The maker has no {suit} left, and must spend a trump to take this trick."),
    "lead_single": N_("{card} is your only card in {suit}: once it is gone, you can trump that suit."),
    "defender_keeps_trump": N_("The other team made trump: lead a side suit, and keep {cards} for later."),
    "keep_last_trump": N_("Keep your only trump, {other}, to win the lead back later."),
    "top_of_suit": N_("Nothing still out in {suit} is higher than {card}: only a trump can beat it."),
    # Following
    "ally": N_("For this hand, the other defender is your partner."),
    "euchre_loner": N_("{card} makes sure of this trick, and in this game one trick euchres a loner."),
    "must_overtake": N_("Any card that you may play beats your partner's {other}: use your lowest."),
    "partner_has_it": N_("Your partner has this trick: throw your lowest."),
    "spare_winners": N_("Your partner has this trick, so keep {cards} for another."),
    "trust_partner": N_("An opponent needs a trump to beat your partner's {other}: keep {cards} for later."),
    "partner_ahead": N_("Your partner's {other} is winning so far: keep {cards} for another trick."),
    "partner_winning": N_("The partner's {other} is winning so far, so the weakest card will do."),
    "cannot_win": N_("You cannot beat {other}: play your lowest."),
    "partner_follows": N_("Your partner plays after you, and may take this trick: keep {cards} for another."),
    "third_trick": N_("{card} makes sure of this trick, and a third trick scores."),
    "euchre_trick": N_("{card} makes sure of this trick, and a third trick euchres the makers."),
    "stop_march": N_("{card} makes sure of this trick, and one trick stops them from taking all five."),
    "only_winner": N_("{card} is your only card that makes sure of this trick."),
    "cheapest_winner": N_("{card} is your lowest card that makes sure of this trick."),
    "trump_high": N_("Trump high: an opponent who plays after you has no {suit} either."),
    "overtrump": N_("You have no {suit}, and {card} overtrumps {other}."),
    "trump_low": N_("You have no {suit}: trump in with your lowest trump, {card}."),
    "trump_in": N_("You have no {suit}, and an opponent's {other} is winning: trump it."),
    "help_partner": N_("An opponent plays after you, and may be able to beat your partner's {other}."),
    "cover": N_("{card} is your lowest card that beats {other}: make them pay more for this trick."),
    "take_lead": N_(
        "Your partner has this trick, but taking it gives you the lead, and {cards} cannot be beaten in suit."
    ),
    "move_lead": N_(
        "Your partner has this trick, but taking it puts you on lead instead, and your partner plays later."
    ),
    # Shedding
    "make_void": N_("Without {card} you have no {suit}, so you can trump that suit."),
    "loner_void": N_("The loner has no {suit} to lead: keep your other suits."),
    "keep_winners": N_("Keep {cards}, which only a trump can beat."),
    "keep_tops": N_("Keep {cards}, which nothing still out beats in suit."),
    "keep_guard": N_("Keep {guard} beside {kept}: if {other} is led, you can play low and save it."),
    "discard_lowest": N_("You hold nothing lower than {card}."),
    "keep_trumps": N_("Throw a side card, and keep your trump: {cards}."),
    # An auction
    "some_bowers": N_("{count} trumps with {bowers} of the four bowers"),
    "sure_at": N_("At {suit} you lead first, and {cards} cannot be beaten."),
    "nothing_sure_at": N_("At {suit}, no trick is sure."),
    "cannot_fail": N_(
        "In {suit} the bid cannot fail: the maker leads first, and each of {cards} takes a trick."
    ),
    "moon": N_("The moon wins {points} with every trick, and otherwise loses as many."),
    "moon_with_gifts": N_(
        "The moon wins {points} with every trick, and first the loner is given {count} of the team's cards."
    ),
    "moon_risk": N_("The moon is played alone, and one lost trick costs {points}."),
    "stuck_to_bid": N_("The dealer is stuck, and {count} is the least that may be bid."),
    "their_bid_reaches": N_("If the opponents make their bid of {count}, they reach the target."),
    "lowest_bid": N_("A bid of {count} is the lowest allowed, and makers score their extra tricks too."),
    "shuts_out": N_("An opponent is still to speak, and now has to beat {count}."),
    "partner_bid_it": N_("Your partner has bid {suit} too."),
    "most_sure": N_("No other choice of trump gives as many sure tricks."),
    "more_trumps": N_("The hand has more trumps in {suit} ({count}) than in {other_suit} ({other_count})."),
    "more_sure": N_(
        "The hand has more sure tricks in {suit} ({count}) than in {other_suit} ({other_count})."
    ),
    "bid_less": N_(
        "A bid of {count} is easier to make than {other_count}, and makers score their extra tricks too."
    ),
    "partner_has_bid": N_("Your partner has the high bid of {count}, and your tricks count towards it."),
    "only_moon": N_("Only the moon is higher, and one lost trick would cost {points}."),
    "stick_them_to_bid": N_("After a pass, the dealer is stuck and must bid at least {count}."),
    "set_ends_game": N_("Failing at {count} would take the score to {points} or below, where the game ends."),
    "bid_too_high": N_(
        "A bid must be at least {count}, and loses as many if it fails. Defenders score their tricks "
        "without risk."
    ),
    # Playing a contract
    "makes_bid": N_("{card} makes sure of this trick, and that makes the bid."),
    "sets_bid": N_("{card} makes sure of this trick, and that sets the makers."),
    "cash_to_make": N_(
        "The bid needs {count} more tricks, and {cards} are sure ones while the lead is kept."
    ),
    "cash_to_set": N_(
        "{count} more tricks set the makers, and {cards} are sure ones while the lead is kept."
    ),
    "ahead_of_twin": N_(
        "Nothing in its suit outranks {card}. The other {card} is still out, and the one played first wins."
    ),
    "partners_suit": N_("Your partner bid {suit}, and is likely to be strong there."),
    "nothing_to_cash": N_("There is no winner to cash in any side suit, so {card} is led instead."),
    "drive_out": N_("In {suit}, only {other} can beat {kept}, and this lead may drive it out."),
    "empty_suit": N_("There are enough discards to be rid of {cards}, so that {suit} can be trumped."),
    "keep_length": N_(
        "This keeps {cards}. With no trump, the last cards of a long suit like {suit} win when they are led."
    ),
    # The same at low no trump
    "sure_at_no_trump_at_low": N_("No opponent can have a lower card in {suit}, so they cannot beat {card}."),
    "give_winner_at_low": N_("The lowest card wins, and nothing still out in {suit} is lower than {card}."),
    "give_highest_at_low": N_("The lowest card wins, and this hand has nothing lower than {card}."),
    "must_overtake_at_low": N_(
        "Any card that may be played beats the partner's {other}, so the highest will do."
    ),
    "partner_has_it_at_low": N_("The partner has this trick, and low cards win, so the highest card can go."),
    "cannot_win_at_low": N_(
        "Nothing that may be played beats {other}, and low cards win, so the highest card can go."
    ),
    "cheapest_winner_at_low": N_(
        "{card} is the highest card that makes sure of this trick, which saves the lower ones."
    ),
    "cover_at_low": N_("{card} is the highest card that beats {other}, and makes this trick cost more."),
    "keep_guard_at_low": N_(
        "This keeps {guard} beside {kept}: if {other} is led, {guard} can go and save it."
    ),
    "discard_lowest_at_low": N_("The lowest card wins, and this hand has nothing higher than {card}."),
    "keeps_higher_at_low": N_("Parting with {card} keeps the lower {other} for later."),
    # Two cards of one suit
    "keeps_higher": N_("Parting with {card} keeps the higher {other} for later."),
    "harder_to_beat": N_("Fewer of the unseen cards can beat {card} than {other}."),
    # Where no fact of the position sets an action apart
    "forced": N_("The rules allow nothing else."),
    "does_best": N_("Over the ways that the unseen cards can lie, this does clearly best."),
    "no_better": N_("Over the ways that the unseen cards can lie, nothing else does clearly better."),
    "not_best": N_("The coach finds it clearly better to {best}."),
    "scores_more": N_("Over the ways that the unseen cards can lie, that gains {points} points on average."),
    "beats_all": N_("On average, any other choice gives up at least {points} points."),
    "rough_no_better": N_("A first estimate finds nothing much better."),
    "rough_not_best": N_("A first estimate finds it better to {best}."),
}
