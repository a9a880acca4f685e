"""Files built to be slow or large to read. As a program, prints what the dearest cost: seconds and MB."""

import json
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

from euchre_web.engine import Game, MalformedAction, Rules, deal_from_secret
from euchre_web.engine.actions import masked
from euchre_web.records import MAX_BYTES, Record, RecordError, read_records, to_egn, to_json
from euchre_web.records.document import MAX_VALUES
from euchre_web.records.notation import read_action
from euchre_web.records.shape import MAX_HANDS
from tests.games import bid_game, random_action
from tests.records.samples import egn, match, ours, places_in

ROOM, MANY = MAX_BYTES - 20_000, MAX_VALUES - 1000
ACCENTS = "a" + "\u0301" * (ROOM // 4) + "\u0316" * (ROOM // 4)
LINE = {"branchIndex": 0, "phases": [{"type": "TRICK_PLAY"}]}
HEAVY = [
    lambda: ACCENTS,
    lambda: "\ufdfa" * (ROOM // 3),
    lambda: "\x7f" * ROOM,
    lambda: "Fair deals: commitment [date: " * (ROOM // 30),
    lambda: [0] * (ROOM // 2),
    lambda: [0] * MANY,
    lambda: ["pass"] * MANY,
    lambda: [{}] * MANY,
    lambda: [[]] * (ROOM // 3),
    lambda: [{"type": "TRICK_PLAY"}] * (MANY // 2),
    lambda: {"k" * (ROOM // 2): [0] * MANY},
    lambda: {str(n): ["a"] for n in range(MANY // 2)},
    lambda: {str(n * (2**61 - 1)): [] for n in range(MANY * 2 // 3)},
    lambda: {f"\ufdfa\ufdfa\ufdfa{n}": 0 for n in range(MANY)},
]
REPEATED = [
    ACCENTS,
    "[",
    "[[[[[[[[]]]]]]]],",
    '{"a":',
    "{},",
    '"",',
    '"',
    '\\"',
    "/*",
    "//\n",
    "#",
    "，",
    "é ",
    "1",
    "\r",
]


def written(document):
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def long_match(games=MAX_HANDS // 10):
    """Games of ten hands, each with cards to be worked out."""
    rng, game = random.Random(0), Game.new(Rules(target=25))
    while len(game.hands) < 10 or game.turn is not None:
        deal = deal_from_secret(b"", len(game.hands) + 1)
        game = game.deal(deal) if game.needs_deal else game.act(random_action(game, rng))
    document = to_egn(Record(game))
    for deal in document["deals"]:
        del deal["initialState"]["playerCards"]
    return match(document, ["0123"] * games)


def long_record():
    game = Game.new(Rules(stick_the_dealer=False))
    for number in range(1, MAX_HANDS + 1):
        game = game.deal(deal_from_secret(b"", number))
        while game.turn is not None:
            game = game.act("pass")
    return to_json(Record(game))


def long_double_deck():
    """The most moves that a game can have, with every card and every gift to be worked out."""
    game = bid_game("", packs=2, players=6, deck=32, moon=10, moon_cards=3)
    while game.turn is not None:
        game = game.act("bid moon h" if game.hand.phase == "bid" else game.legal_actions[0])
    actions = list(map(masked, game.hand.actions))
    hands = [{"dealer": number % 6, "actions": actions} for number in range(MAX_HANDS)]
    return {"format": 1, "rules": game.rules.to_dict() | {"target": 200}, "hands": hands}


def files(count):
    yield from map(written, (long_match(), long_record(), long_double_deck()))
    for heavy in HEAVY:
        yield written(ours(actions=heavy()))
        yield written(ours(comments=heavy()))
        yield written(egn({}, {"callAnnotations": heavy()}))
    yield written(ours(alternative_lines=[LINE | {"phases": LINE["phases"] * (MANY // 2)}]))
    for text in REPEATED:
        yield (b'{"hands":[' + text.encode() * (ROOM // len(text.encode())))[:MAX_BYTES] + b"]}"
    # Over the limit for a game, and built to pass for a long match.
    for junk in ("0,", "[[[[]]]],", '{"gameData":{}},' + "[]," * 999, '{"gameData":{"a":[' + "[]," * 200_000):
        yield b'{"fileType":"Euchre Match Notation","games":[' + junk.encode() * (8 * MAX_BYTES // len(junk))
    rng = random.Random(0)
    for _ in range(count):
        full = egn(
            {"kitty": [""]}, {"cardExchanges": [{"receiver": 0}]}, description="", ruleset={"std": True}
        )
        document = json.loads(json.dumps(rng.choice([ours(alternative_lines=[LINE]), full, match()])))
        holder, key = rng.choice([*places_in(document)])
        heavy = rng.choice(HEAVY)()
        if isinstance(holder, dict) and isinstance(heavy, dict) and rng.random() < 0.5:
            holder.update(heavy)
        else:
            holder[key] = heavy
        yield written(document)


def main(count):
    import resource  # not on Windows

    # Only so that a reader gone wrong cannot take the machine with it.
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (count + 120, count + 120))
    slowest = read = 0
    for data in files(count):
        began = time.process_time()
        with suppress(RecordError):
            read += bool(read_records(data))
        with suppress(MalformedAction):
            read_action(data[10:MAX_BYTES].decode(errors="ignore"))
        slowest = max(slowest, time.process_time() - began)
    with Path("/proc/self/status").open() as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    print(json.dumps({"seconds": round(slowest, 2), "megabytes": peak // 1024, "read": read}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
