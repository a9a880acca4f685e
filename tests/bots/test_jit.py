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


def test_functions_that_two_processes_cached_keep_their_own_code(tmp_path):
    (tmp_path / "twins.py").write_text(TWINS)

    def marks(*names):
        calls = ", ".join(f"twins.{name}(5)[0] % 16" for name in names)
        command = [sys.executable, "-c", f"import twins; print({calls})"]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join((str(tmp_path), *sys.path))}
        return subprocess.check_output(command, env=environment, text=True).split()

    assert (marks("one"), marks("two")) == (["1"], ["2"])
    assert marks("one", "two") == ["1", "2"]
