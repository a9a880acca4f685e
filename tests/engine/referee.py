"""A plain referee for Bid Euchre and Euchre for six, written from the rules. It imports nothing of ours.

A hand is a generator. It yields `(seat, legal actions)`, is sent the action made, and returns the result.
"""

BID = {
    "players": 4,
    "deck": 24,
    "packs": 1,
    "kitty": False,
    "min_bid": None,
    "auction": "once",
    "bid_suits": True,
    "no_trump": False,
    "low_no_trump": False,
    "loners": True,
    "moon": None,
    "moon_cards": 0,
    "target": 32,
    "stick_the_dealer": True,
    "joker": False,
    "hands": None,
}
SIX = {
    "players": 6,
    "deck": 32,
    "packs": 1,
    "target": 10,
    "hands": None,
    "joker": False,
    "no_trump": False,
    "stick_the_dealer": True,
    "loners": True,
    "natural_trump": False,
    "lead_left_of_loner": False,
    "lone_march": 4,
    "lone_euchre": 2,
    "lone_must_march": False,
    "farmers_hand": "off",
}
OTHER_COLOUR_MATE = dict(zip("schd", "csdh", strict=True))


def pack_of(rules):
    one = [rank + suit for suit in "schd" for rank in "789TJQKA"[8 - rules["deck"] // 4 :]]
    return one * rules["packs"] + ["Bn"] * rules["joker"]


def tricks_of(rules):
    return len(pack_of(rules)) // rules["players"] - rules["kitty"]


def bid_rules_are_allowed(rules):
    clashes = [
        rules["joker"] and (rules["packs"] == 2 or rules["no_trump"] or rules["low_no_trump"]),
        rules["hands"] and rules["target"] != 32,
        (rules["min_bid"] or 1) > tricks_of(rules),
    ]
    return 5 <= tricks_of(rules) <= 12 and not any(clashes)


def bid_deal(rules, shuffled, dealer):
    players, top = rules["players"], tricks_of(rules) * rules["players"]
    hands = [[] for _ in range(players)]
    for number, card in enumerate(shuffled[:top]):
        hands[(dealer + 1 + number) % players].append(card)
    return hands, shuffled[top:]


def is_trump(card, trump):
    return trump in "schd" and (card in ("Bn", "J" + OTHER_COLOUR_MATE[trump]) or card[1] == trump)


def follows(card, led, trump):
    if is_trump(led, trump):
        return is_trump(card, trump)
    return card[1] == led[1] and not is_trump(card, trump)


def strength(card, led, trump):
    if is_trump(card, trump):
        order = [*(rank + trump for rank in "789TQKA"), "J" + OTHER_COLOUR_MATE[trump], "J" + trump, "Bn"]
        return 100 + order.index(card)
    if not follows(card, led, trump):
        return -1
    return ("AKQJT987" if trump == "l" else "789TJQKA").index(card[0])


def put_down(verb, seat, cards, among=None):
    card = (yield seat, {f"{verb} {card}" for card in among or cards})[-2:]
    cards.remove(card)
    return card


def play_tricks(hands, leader, resting, trump, count):
    taken = [0, 0]
    for _ in range(count):
        trick = []
        for seat in ((leader + step) % len(hands) for step in range(len(hands))):
            if seat not in resting:
                same = [card for card in hands[seat] if trick and follows(card, trick[0][1], trump)]
                trick.append((seat, (yield from put_down("play", seat, hands[seat], same))))
        leader, best = trick[0]
        for seat, card in trick:
            if strength(card, trick[0][1], trump) > strength(best, trick[0][1], trump):
                leader, best = seat, card
        taken[leader % 2] += 1
    return taken


def auction(rules, dealer, trumps):
    players, tricks = rules["players"], tricks_of(rules)
    seat, passed, maker, bid, trump = dealer, set(), None, 0, None
    while True:
        seat = (seat + 1) % players
        if seat in passed:
            continue
        amounts = [*range(max(bid + 1, rules["min_bid"] or -(-tricks // 2)), tricks + 1)]
        amounts += ["moon"] if rules["loners"] else []
        legal = {f"bid {n} {suit}" if rules["bid_suits"] else f"bid {n}" for n in amounts for suit in trumps}
        if not (rules["stick_the_dealer"] and seat == dealer and maker is None):
            legal.add("pass")
        said = (yield seat, legal).split()
        if said == ["pass"]:
            passed.add(seat)
        elif said[1] == "moon":
            return seat, "moon", said[-1]
        else:
            maker, bid, trump = seat, int(said[1]), said[-1]
        if seat == dealer if rules["auction"] == "once" else len(passed) == players - (maker is not None):
            return maker, bid, trump


def bid_hand(rules, dealer, hands, kitty):
    """Returns each side's tricks and points."""
    players, tricks = rules["players"], tricks_of(rules)
    trumps = "schd" + "n" * rules["no_trump"] + "l" * rules["low_no_trump"]
    maker, bid, trump = yield from auction(rules, dealer, trumps)
    if maker is None:
        return [0, 0], [0, 0]
    if not rules["bid_suits"]:
        trump = (yield maker, {f"call {suit}" for suit in trumps})[-1]
    hands[maker] += kitty
    resting = [(maker + step) % players for step in range(2, players, 2)] if bid == "moon" else []
    for giver in (resting * 3)[: rules["moon_cards"]]:
        hands[maker].append((yield from put_down("give", giver, hands[giver])))
    while len(hands[maker]) > tricks:
        yield from put_down("discard", maker, hands[maker])
    taken = yield from play_tricks(hands, maker, resting, trump, tricks)
    points, ours = list(taken), taken[maker % 2]
    if bid == "moon":
        points[maker % 2] = (rules["moon"] or 2 * tricks) * (1 if ours == tricks else -1)
    elif ours < bid:
        points[maker % 2] = -bid
    return taken, points


def six_bidding(rules, dealer, hands, up_card):
    """Returns the maker, trump, whether alone and whether the up-card is taken; or how it ended without."""
    manners = ["", " alone"] if rules["loners"] else [""]
    if up_card == "Bn":
        trump = (yield dealer, {f"call {suit}" for suit in "schd"})[-1]
        return dealer, trump, "alone" in (yield dealer, {"order" + way for way in manners}), True
    for step in range(12):
        seat, stuck = (dealer + 1 + step) % 6, step == 11 and rules["stick_the_dealer"]
        suits = {card[1] for card in hands[seat]} if rules["natural_trump"] and not stuck else "schd"
        suits = [suit for suit in "schd" if suit in suits]
        if step < 6:
            legal = {"order" + way for way in manners if up_card[1] in suits}
            high = "".join(card[0] for card in hands[seat] if card[0] not in "789T")
            if high in {"off": (), "no_ace_no_face": ("",), "ace_no_face": ("", "A")}[rules["farmers_hand"]]:
                legal.add("redeal")
        else:
            suits += "n" * rules["no_trump"]
            legal = {f"call {suit}{way}" for suit in suits if suit != up_card[1] for way in manners}
        said = yield seat, legal if stuck else legal | {"pass"}
        if said == "redeal":
            return "redeal"
        if said != "pass":
            return seat, up_card[1] if step < 6 else said[5], "alone" in said, step < 6
    return "passed"


def six_hand(rules, dealer, hands, up_card):
    """Returns each side's tricks and points, or None for a redeal."""
    contract = yield from six_bidding(rules, dealer, hands, up_card)
    if contract in ("redeal", "passed"):
        return None if contract == "redeal" else ([0, 0], [0, 0])
    maker, trump, alone, is_taken = contract
    resting = [(maker + 2) % 6, (maker + 4) % 6] if alone else []
    if is_taken and dealer not in resting:
        hands[dealer].append(up_card)
        yield from put_down("discard", dealer, hands[dealer])
    leader = (maker if alone and rules["lead_left_of_loner"] else dealer) + 1
    taken, points = (yield from play_tricks(hands, leader, resting, trump, 5)), [0, 0]
    if taken[maker % 2] == 5:
        points[maker % 2] = rules["lone_march"] if alone else 2
    elif taken[maker % 2] >= 3 and not (alone and rules["lone_must_march"]):
        points[maker % 2] = 1
    else:
        points[1 - maker % 2] = rules["lone_euchre"] if alone else 2
    return taken, points


def end_of(rules, score, hands):
    """Whether the game is over, and who won."""
    leader = None if score[0] == score[1] else int(score[1] > score[0])
    if rules["hands"]:
        return (True, leader) if hands == rules["hands"] else (False, None)
    has_reached = any(points >= rules["target"] or points <= -rules["target"] for points in score)
    return (True, leader) if has_reached and leader is not None else (False, None)
