"""Counts the right answers of each level to positions whose good actions are known.

python benchmarks/bots_positions.py FILE

Each line of the file is a JSON object with a bot `request`, and a list of the `good` actions.
"""

import json
import sys
from pathlib import Path

from euchre_web import bots
from euchre_web.bots.protocol import read_request

if __name__ == "__main__":
    cases = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    views = [read_request(json.dumps(case["request"])) for case in cases]
    for level in bots.LEVELS:
        right = sum(
            bots.choose(v, level, seed=0) in case["good"] for v, case in zip(views, cases, strict=True)
        )
        print(f"{level:8}{right} of {len(cases)}")
