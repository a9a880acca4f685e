"""A cache that is built on one machine and read on others, as in a container image.

`python -m euchre_web.bots.compiled` fills NUMBA_CACHE_DIR with code for each kind of processor.
"""

import os
import subprocess
import sys
from pathlib import Path

from llvmlite.binding import get_host_cpu_features

# Fastest first, with the instructions that each needs.
_KINDS = {"x86-64-v3": ("avx2", "fma", "bmi", "bmi2", "lzcnt", "movbe", "f16c"), "generic": ()}
_LIST = "processors.txt"


def _runs_here(kind: str) -> bool:
    return all(get_host_cpu_features().get(feature) for feature in _KINDS[kind])


def _settings(kind: str) -> dict[str, str]:
    locator = f"{__package__}.cache.BuiltLocator"
    return {"NUMBA_CPU_NAME": kind, "NUMBA_CPU_FEATURES": "", "NUMBA_CACHE_LOCATOR_CLASSES": locator}


def use_if_built() -> None:
    """Before Numba is imported."""
    if (folder := os.environ.get("NUMBA_CACHE_DIR")) and (listed := Path(folder, _LIST)).exists():
        kinds = (kind for kind in _KINDS if kind in listed.read_text().split() and _runs_here(kind))
        os.environ.update(_settings(next(kinds, "generic")))


def build(folder: Path) -> None:
    kinds = list(filter(_runs_here, _KINDS))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _LIST).unlink(missing_ok=True)
    for kind in kinds:
        command = [sys.executable, "-c", "from euchre_web import bots; bots.warm_up()"]
        subprocess.run(command, env=os.environ | _settings(kind), check=True)
    (folder / _LIST).write_text("\n".join(kinds))
