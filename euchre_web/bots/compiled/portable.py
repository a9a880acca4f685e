"""A cache that is built on one machine and read on others, as in a container image.

`python -m euchre_web.bots.compiled` fills NUMBA_CACHE_DIR with code for each kind of processor.
"""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

_LIST = "processors.txt"


def _kinds_that_run_here() -> list[str]:
    """Fastest first."""
    extensions = np.show_config("dicts")["SIMD Extensions"]
    has_avx2 = "X86_V3" in (*extensions["baseline"], *extensions.get("found", ()))
    return ["x86-64-v3", "generic"] if has_avx2 else ["generic"]


def _settings(kind: str) -> dict[str, str]:
    return {"NUMBA_CPU_NAME": kind, "NUMBA_CPU_FEATURES": ""}


def built_cache() -> Path | None:
    folder = os.environ.get("NUMBA_CACHE_DIR")
    return Path(folder) if folder and Path(folder, _LIST).exists() else None


def use_if_built() -> None:
    """Before Numba is imported."""
    if folder := built_cache():
        kinds = (kind for kind in _kinds_that_run_here() if kind in (folder / _LIST).read_text().split())
        os.environ.update(_settings(next(kinds, "generic")))


def build(folder: Path) -> None:
    kinds = _kinds_that_run_here()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _LIST).unlink(missing_ok=True)
    for kind in kinds:
        command = [sys.executable, "-c", "from euchre_web import bots; bots.warm_up(); bots.warm_up_bid()"]
        subprocess.run(command, env=os.environ | _settings(kind), check=True)
    (folder / _LIST).write_text("\n".join(kinds))
