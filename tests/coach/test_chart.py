import json
import random
from itertools import islice, product
from math import comb
from statistics import correlation, fmean

from euchre_web.coach import chart

BUILT_FROM, BUILT_WITH_SEED = 48, 1


def fresh_hands(place, count):
    """Those that come after the ones that the shipped cell was built from."""
    return list(islice(chart.hands_at(place, BUILT_WITH_SEED), BUILT_FROM, BUILT_FROM + count))


def test_every_kind_that_can_be_held_has_its_cell_with_an_example_of_that_kind():
    for up in "QJ":
        held = chart.hands_by_kind(1, up + "h")
        assert len({hand for hands in held for hand in hands}) == comb(23, 5)
        for seat, (kind, hands) in product(chart.SEATS, enumerate(held)):
            cell = chart.shipped().get((1, seat, up, kind))
            assert {*cell["example"]} in map(set, hands) if hands else cell is None
    left_and_one = chart.KINDS.index(("Left bower + 1 trump", "1 side ace"))
    assert {"Jd", "Ah", "As", "Kd", "9c", "Qh"} in map(set, chart.hands_by_kind(1, "Qh")[left_and_one])


def test_the_cells_hold_for_hands_that_they_were_not_built_from():
    regrets, charted, fresh = {True: [], False: []}, [], []
    for place, cell in random.Random(5).sample(sorted(chart.shipped().items()), 60):
        for view in fresh_hands(place, 2):
            found = chart.losses(view, seed=777, effort=0.06)
            regrets[chart.is_mixed(cell)].append(found[cell["bid"]] - min(found.values()))
            charted.append(cell["gain"])
            fresh.append(found[cell["second"]] - found[cell["bid"]])
    assert fmean(regret <= chart.EXCEPTION for regret in regrets[False]) > 0.9
    assert fmean(regrets[False]) < 0.02 < fmean(regrets[True])
    assert abs(fmean(fresh) - fmean(charted)) < 0.1 and correlation(fresh, charted) > 0.5


def test_the_command_makes_cells_like_the_shipped_ones():
    (cell,) = json.loads(json.dumps(list(islice(chart.work_out(6, 2), 1))))
    shipped = chart.shipped()[chart.Place(*cell["place"])]
    assert cell.keys() == shipped.keys() and cell["bid"] == shipped["bid"] == "pass"
