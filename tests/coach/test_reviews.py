import json
import pickle
import random
from dataclasses import replace

import pytest

from euchre_web import bots, coach
from euchre_web.coach import reviews
from euchre_web.engine import Rules
from euchre_web.records import Record, read_record, to_egn
from tests.games import BIDDING_RULES, deal_with, game_after, random_game
from tests.records.samples import ACTIONS, SHARED_EGN, egn, needs_shared, ours, read

LONER = "Jh Jd Ah Kh Ac"


def missed_loner(**others):
    return Record(game_after(deal_with("Qh", s0=LONER, **others), "order"))


@pytest.fixture
def expert_says(monkeypatch):
    """Sets how far every action is behind the last legal one, and the error of that."""

    def say(gap_and_error):
        def evaluate(view, *, seed, effort, among):
            gap, error = gap_and_error()
            best = view.legal[-1]
            values = {action: 0.5 - gap * (action != best) for action in view.legal}
            points = {action: 10 * value for action, value in values.items()}
            return bots.Evaluation(best, values, dict.fromkeys(view.legal, error), points)

        monkeypatch.setattr(bots, "evaluate", evaluate)

    return say


def test_a_planted_blunder_is_found():
    (decision,) = coach.review(missed_loner(), 0)["decisions"]
    assert {"hand": 1, "index": 0, "action": "order", "best": "order alone"}.items() <= decision.items()
    assert decision["verdict"] == "blunder"
    assert "both bowers" in coach.render(coach.advice(decision))


def test_a_planted_misplay_is_found():
    deal = deal_with("Qh", 0, s0="Jh Ah 9c Tc 9d", s1="Ks Qs", s2="As", s3="Ts")
    trumped_partners_ace = "pass, order, discard 9d, play Ks, play As, play Ts, play Jh"
    decision = coach.review(Record(game_after(deal, trumped_partners_ace)), 0)["decisions"][-1]
    assert decision["verdict"] != "good"
    assert coach.render(decision["reason"]) == "Your partner has this trick: throw your lowest."


def test_redealing_the_unseen_cards_changes_no_grade():
    other = missed_loner(s1="9h Th As Ad Kc", s3="9s Ts 9c Tc 9d")
    assert coach.review(other, 0)["decisions"] == coach.review(missed_loner(), 0)["decisions"]


def test_what_happens_later_changes_no_grade():
    early = coach.review(read(ours(actions=ACTIONS[:7])), 0)["decisions"]
    assert len(early) == 3
    assert coach.review(read(ours()), 0)["decisions"][:3] == early


@pytest.mark.parametrize(
    ("gap", "error", "verdict"),
    [
        (0.004, 0, "good"),
        (0.01, 0, "inaccuracy"),
        (0.07, 0.01, "mistake"),
        (0.2, 0, "blunder"),
        (0.2, 0.1, "good"),
    ],
)
def test_a_gap_is_flagged_by_its_size_and_never_within_noise(expert_says, gap, error, verdict):
    expert_says(lambda: (gap, error))
    assert coach.review(missed_loner(), 0)["decisions"][0]["verdict"] == verdict


def test_a_gap_that_fresh_samples_do_not_show_again_is_not_flagged(expert_says):
    gaps = iter([(0.2, 0.001), (0.0, 0.001)])
    expert_says(lambda: next(gaps))
    (decision,) = coach.review(missed_loner(), 0)["decisions"]
    assert (decision["verdict"], decision["best"], decision["loss"]) == ("good", "order", 0)


def test_covered_moves_are_not_graded_and_hinted_ones_earn_no_accuracy():
    place = frozenset({(1, 0)})
    covered = coach.review(replace(missed_loner(), covered=place), 0)
    assert (covered["decisions"], covered["skipped"]) == ([], [{"hand": 1, "index": 0, "why": "covered"}])
    hinted = coach.review(replace(missed_loner(), hinted=place), 0)
    assert (hinted["decisions"][0]["hinted"], hinted["accuracy"]) == (True, None)
    assert coach.review(missed_loner(), 0)["accuracy"] < 10


def test_a_choice_made_again_is_not_graded():
    review = coach.review(replace(missed_loner(), redone=frozenset({(1, 0)})), 0)
    assert (review["decisions"], review["skipped"]) == ([], [{"hand": 1, "index": 0, "why": "redone"}])


def test_the_highlights_are_a_right_choice_that_was_not_obvious_and_the_costliest(expert_says):
    expert_says(lambda: (0.1, 0))
    first = {"hand": 1, "index": 0}
    assert coach.review(missed_loner(), 0)["highlights"] == {"best": None, "costliest": first}
    obvious, bold = (
        Record(game_after(deal_with("Qh", s0=s), "order alone")) for s in (LONER, "9s Ts 9c Tc 9d")
    )
    assert coach.review(obvious, 0)["highlights"] == {"best": None, "costliest": None}
    assert coach.review(bold, 0)["highlights"] == {"best": first, "costliest": None}
    assert coach.review(replace(bold, hinted=frozenset({(1, 0)})), 0)["highlights"]["best"] is None


def test_a_dealer_with_an_unknown_discard_has_only_its_plays_graded():
    review = coach.review(read(egn()), 3)
    assert review["skipped"] == [{"hand": 1, "index": 1, "why": "unknown_cards"}]
    known = coach.review(read(ours()), 3)["decisions"]
    assert [d["index"] for d in review["decisions"]] == [d["index"] for d in known[1:]] != []


def test_a_whole_game_under_house_rules_adds_up_and_can_be_done_in_parts():
    rules = Rules(target=4, **{name: not getattr(Rules(), name) for name in BIDDING_RULES})
    record, told = Record(random_game(rules, random.Random(3))), []
    review = coach.review(record, 1, lambda *step: told.append(step))
    numbers = range(1, len(record.game.hands) + 1)
    assert told == [(number, numbers[-1]) for number in numbers]
    sent = pickle.loads(pickle.dumps(record))
    assert coach.combine(1, [coach.review_hand(sent, 1, n) for n in numbers]) == json.loads(
        json.dumps(review)
    )
    first, last = review["graph"][0]["chance"], review["graph"][-1]["chance"]
    assert 0.3 < first < 0.7 and last == (record.game.winner == 1)
    theirs, our_points = record.game.score
    for parts in (review["split"], review["breakdown"]):
        assert sum(parts.values()) == pytest.approx(our_points - theirs, abs=0.001)


@pytest.mark.parametrize(("start", "seat", "margin"), [((7, 6), 0, 5), ((7, 6), 1, -5), ((0, 9), 2, -5)])
def test_the_margin_is_the_scores_past_the_target_and_from_any_start(expert_says, start, seat, margin):
    expert_says(lambda: (0.01, 0))
    game = game_after(deal_with("Qh", s0="Jh Jd Ah Kh Th"), "order alone", score=start)
    assert coach.review(Record(game), seat)["margin"] == start[seat % 2] - start[1 - seat % 2]
    while game.turn is not None:
        game = game.act(game.legal_actions[-1])
    review = coach.review(Record(game), seat)
    assert review["margin"] == margin == pytest.approx(sum(review["split"].values()))
    assert review["breakdown"]["start"] == review["split"]["start"] == start[seat % 2] - start[1 - seat % 2]


def test_accuracy_rests_on_the_choices_made_without_a_hint(expert_says):
    gaps = iter([(0.2, 0), (0.2, 0), (0.015, 0), (0.015, 0)])
    expert_says(lambda: next(gaps))
    record = replace(read(ours(actions=ACTIONS[:3])), hinted=frozenset({(1, 0)}))
    review = coach.review(record, 0)
    assert (review["accuracy"], review["counted"], review["hinted"]) == (50, 1, 1)


def test_a_stored_review_names_its_model_and_holds_no_english(expert_says, monkeypatch):
    expert_says(lambda: (0.2, 0))
    review = coach.review(missed_loner(), 0)
    stored = json.dumps(reviews.to_stored(review))
    assert "bowers" in coach.render(review["decisions"][0]["reason"]) and "trumps with" not in stored
    assert reviews.from_stored(json.loads(stored)) == review == reviews.from_stored(review)
    assert review["model"] == coach.model_name()
    monkeypatch.setattr(reviews, "model_digest", lambda: "other")
    assert review["model"] != coach.model_name()


def test_good_cards_are_luck_and_wasting_them_is_play():
    game = game_after(deal_with("Qh", s0="Jh Jd Ah Kh Th"), "order")
    while game.turn is not None:
        game = game.act(game.legal_actions[-1])
    split = coach.review(Record(game), 0)["split"]
    assert (split["deal"], sum(split.values())) == pytest.approx((4, game.score[0]), abs=0.02)
    assert split["play"] < -1.5


def test_a_review_travels_as_egn_comments_once_and_beside_the_players_own():
    record = replace(missed_loner(), comments={(1, 0): ("Playing safe",)})
    review = coach.review(record, 0)
    exported = to_egn(coach.annotate(coach.annotate(record, review), review))
    mine, coachs = exported["deals"][0]["phases"][0]["callAnnotations"]["0"]
    assert mine == "Playing safe"
    assert coachs.startswith("[??] Blunder: better to order it up alone.")


@needs_shared
@pytest.mark.parametrize("name", ["championship-final", "comeback", "annotated", "known-hands", "unfinished"])
def test_real_games_skip_only_what_hangs_on_unknown_cards(expert_says, name):
    expert_says(lambda: (0.1, 0))
    record = read_record((SHARED_EGN / f"{name}.egn").read_bytes())
    review = coach.review(record, 0)
    assert review["decisions"] or name == "unfinished"
    for skipped in review["skipped"]:
        hand = record.game.hands[skipped["hand"] - 1]
        assert None in hand.deal.cards[0]
        assert hand.phase != "over" or not hand.actions[skipped["index"]].startswith("play")
