"""Checks the bidding chart against full searches of hands that it was not built from. See docs/practice.md.

python -m benchmarks.chart [CELLS]
"""

import random
import sys
from statistics import fmean

from euchre_web.coach import chart
from tests.coach.test_chart import fresh_hands

if __name__ == "__main__":
    cells = random.Random(0).sample(
        sorted(chart.shipped().items()), int(sys.argv[1]) if sys.argv[1:] else 400
    )
    regrets: dict[bool, list[float]] = {False: [], True: []}
    for place, cell in cells:
        for view in fresh_hands(place, 2):
            found = chart.losses(view, seed=777, effort=1)
            regrets[chart.is_mixed(cell)].append(found[cell["bid"]] - min(found.values()))
    for is_mixed, found in regrets.items():
        held = fmean(regret <= chart.EXCEPTION for regret in found)
        kind = "mixed" if is_mixed else "plain"
        print(f"{kind} kinds: right for {held:.0%} of {len(found)} hands, losing {fmean(found):.3f} a hand")
