import json
import subprocess
import sys
from pathlib import Path

import pytest

from euchre_web.records import read_records
from tests.records.costly import long_match, written
from tests.records.samples import refusal


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
def test_no_file_takes_long_or_much_memory_to_read_or_refuse():
    command = [sys.executable, "-m", "tests.records.costly", "10"]
    cost = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert cost["read"] > 2
    assert cost["megabytes"] < 200
    # Processor time, at twice the promise for a slow machine. The faults of this kind take minutes.
    assert cost["seconds"] < 4


def test_the_limit_on_hands_is_for_a_whole_match(monkeypatch):
    monkeypatch.setattr("euchre_web.records.egn.match.MAX_MATCH_HANDS", 20)
    document = long_match(2)
    assert len(read_records(written(document))) == 2
    document["games"].append(document["games"][0])
    assert refusal(document) == "the file has over 20 hands"
