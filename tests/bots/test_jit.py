import os
import subprocess
import sys

# Two closures with one name. The body is long so that it is called, as a network is, and not inlined.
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


def run_twins(folder, *names):
    """The marks that a new process gets, and what it logs."""
    if not (folder / "twins.py").exists():
        (folder / "twins.py").write_text(TWINS)
    calls = ", ".join(f"twins.{name}(5)[0] % 16" for name in names)
    command = [sys.executable, "-c", f"import twins; print({calls})"]
    paths = os.pathsep.join((str(folder), *sys.path))
    environment = {**os.environ, "PYTHONPATH": paths, "NUMBA_CACHE_DIR": str(folder / "cache")}
    done = subprocess.run(command, env=environment, text=True, capture_output=True, check=True)
    return done.stdout.split(), done.stderr


def test_functions_that_two_processes_cached_keep_their_own_code(tmp_path):
    assert (run_twins(tmp_path, "one"), run_twins(tmp_path, "two")) == ((["1"], ""), (["2"], ""))
    assert run_twins(tmp_path, "one", "two") == (["1", "2"], "")


def test_a_built_cache_is_read_as_it_is_by_the_kind_of_processor_that_it_lists(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "processors.txt").write_text("generic")
    assert run_twins(tmp_path, "one") == (["1"], "")
    (index,) = tmp_path.rglob("twins.one*.nbi")
    assert b"generic" in index.read_bytes()
    index.parent.chmod(0o555)
    touched = index.parent.stat().st_mtime_ns
    assert run_twins(tmp_path, "one") == (["1"], "")
    assert (index.parent.stat().st_mtime_ns, list(tmp_path.rglob("*.nbi"))) == (touched, [index])


def test_a_damaged_cache_is_logged_and_made_again(tmp_path):
    run_twins(tmp_path, "one", "two")
    (index,), (code,) = tmp_path.rglob("twins.one*.nbi"), tmp_path.rglob("twins.two*.nbc")
    index.write_bytes(index.read_bytes()[:40])
    # Inside the machine code, where the file still unpickles.
    whole = code.read_bytes()
    code.write_bytes(whole[:200] + bytes(200) + whole[400:])
    marks, log = run_twins(tmp_path, "one", "two")
    assert (marks, log.count("does not match its checksum")) == (["1", "2"], 2)
    written = code.stat().st_mtime_ns
    assert run_twins(tmp_path, "one", "two") == (["1", "2"], "")
    assert code.stat().st_mtime_ns == written
