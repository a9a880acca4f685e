"""The page's own check of the deals agrees with the engine, under any rules."""

import copy
import random

from playwright.sync_api import expect

from euchre_web.engine import Game, next_deal
from euchre_web.records import Record, to_bytes, to_json
from euchre_web.records.proof import Proof
from tests.games import mix, random_action

CHECK_EACH = """async (records) => {
  const entry = document.querySelector('script[src$="every_page.js"]').src;
  const { checkedDeals } = await import(new URL('fair_deals.js', entry));
  return Promise.all(records.map(async ({rules = {}, hands, proof: {commitment, secret}}) => {
    const [verdict] = await checkedDeals(commitment, {rules, hands, secret});
    return verdict.attributes['data-verified'];
  }));
}"""


def honest_record(rng):
    game, secret = Game.new(mix(rng)), rng.randbytes(32)
    while not game.is_over:
        if game.needs_deal:
            game = game.deal(next_deal(secret, game))
        else:
            game = game.act("redeal" if "redeal" in game.legal_actions else random_action(game, rng))
    return to_json(Record(game, proof=Proof.of(game, secret)))


def tampered(record, rng):
    record = copy.deepcopy(record)
    hand = rng.choice(record["hands"])
    first, second, *rest = map(list, hand["cards"])
    match rng.randrange(3):
        case 0:
            first[0], second[0] = second[0], first[0]
        case 1:
            hand["up_card"] = first[0]
        case 2:
            hand["dealer"] = (hand["dealer"] + 1) % len(hand["cards"])
    hand["cards"] = [first, second, *rest]
    return record


def traits_of(record):
    rules, actions = record["rules"], [action for hand in record["hands"][:-1] for action in hand["actions"]]
    verbs = {action.split()[0] for action in actions} & {"redeal", "swap"}
    return verbs | {f"{name} {rules.get(name)}" for name in ("players", "deck", "joker")}


def test_honest_deals_pass_and_tampered_ones_fail_under_any_mix_of_rules(visit, coached):
    rng = random.Random(7)
    records = [honest_record(rng) for _ in range(120)]
    met = set().union(*map(traits_of, records))
    assert met >= {"redeal", "swap", "joker True", "players 2", "players 3", "deck 28", "deck 32"}
    page = visit(coached)
    page.goto("/upload")
    redealt = next(record for record in records if "redeal" in traits_of(record))
    file = {"name": "game.json", "mimeType": "application/json", "buffer": to_bytes(redealt)}
    page.set_input_files("#file", file)
    page.click("#open-fair")
    expect(page.locator("[data-verified]")).to_have_attribute("data-verified", "true")
    assert set(page.evaluate(CHECK_EACH, records)) == {"true"}
    assert set(page.evaluate(CHECK_EACH, [tampered(record, rng) for record in records])) == {"false"}
