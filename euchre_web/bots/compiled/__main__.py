"""Builds the portable cache."""

import os
import sys
from pathlib import Path

from euchre_web.bots.compiled.portable import build

build(Path(os.environ.get("NUMBA_CACHE_DIR") or sys.exit("set NUMBA_CACHE_DIR to the folder for the cache")))
