import os
import shutil
import subprocess
import sys

import pytest

# Two closures with one name. The body is long, so LLVM would not inline it of its own accord.
TWINS = f"""
from euchre_web.bots.compiled.jit import entry, inner

def marking(mark):
    @inner
    def scramble(number):
        {"number = (number ^ number >> 3) * 7; " * 60}
        return number * 16 + mark
    return scramble

with_one, with_two = marking(1), marking(2)

@entry
def one(number):
    return with_one(number), with_one(number + 1)

@entry
def two(number):
    return with_two(number), with_two(number + 1)
"""


def run_twins(folder, *names, **variables):
    """The marks that a new process gets, and what it logs."""
    if not (folder / "twins.py").exists():
        (folder / "twins.py").write_text(TWINS)
    calls = ", ".join(f"twins.{name}(5)[0] % 16" for name in names)
    command = [sys.executable, "-c", f"import twins; print({calls})"]
    paths = os.pathsep.join((str(folder), *sys.path))
    environment = {**os.environ, "PYTHONPATH": paths, "NUMBA_CACHE_DIR": str(folder / "cache"), **variables}
    done = subprocess.run(command, env=environment, text=True, capture_output=True, check=True)
    return done.stdout.split(), done.stderr


@pytest.fixture(scope="module")
def cached(tmp_path_factory):
    """A folder in which each function was compiled by a process of its own, as for any processor."""
    folder = tmp_path_factory.mktemp("twins")
    (folder / "cache").mkdir()
    (folder / "cache" / "processors.txt").write_text("generic")
    assert (run_twins(folder, "one"), run_twins(folder, "two")) == ((["1"], ""), (["2"], ""))
    return folder


def test_functions_that_two_processes_cached_keep_their_own_code(cached):
    assert run_twins(cached, "one", "two") == (["1", "2"], "")


def test_a_built_cache_is_read_as_it_is_by_the_kind_of_processor_that_it_lists(cached, tmp_path):
    (index,) = (cached / "cache").rglob("twins.one*.nbi")
    assert b"generic" in index.read_bytes()
    # Root may write anywhere, so a file stands where Numba would make its folder.
    built = shutil.copytree(index.parent, tmp_path / "built" / "moved").parent
    (built / index.parent.name).touch()
    (built / "processors.txt").write_text("generic")
    before = sorted(built.rglob("*"))
    marks, log = run_twins(cached, "one", NUMBA_CACHE_DIR=str(built), NUMBA_DEBUG_CACHE="1")
    assert (marks[-1], log, sorted(built.rglob("*"))) == ("1", "", before)
    assert "loaded" in marks
    assert "saved" not in marks


def test_a_damaged_cache_is_logged_and_made_again(cached):
    (index,), (code,) = (cached / "cache").rglob("twins.one*.nbi"), (cached / "cache").rglob("twins.two*.nbc")
    index.write_bytes(index.read_bytes()[:40])
    # Inside the machine code, where the file still unpickles.
    whole = code.read_bytes()
    code.write_bytes(whole[:200] + bytes(200) + whole[400:])
    marks, log = run_twins(cached, "one", "two")
    assert (marks, log.count("does not match its checksum")) == (["1", "2"], 2)
    written = code.stat().st_mtime_ns
    assert run_twins(cached, "one", "two") == (["1", "2"], "")
    assert code.stat().st_mtime_ns == written
