"""Checksums for Numba's cache, which trusts its files: a damaged one raises, or is run as machine code."""

import hashlib
import logging
import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from euchre_web.bots.compiled.portable import built_cache

_log = logging.getLogger(__name__)


def checked(compiled: Any) -> Callable[..., Any]:
    """Calls a cached function, which is compiled again if its files are not as they were written."""
    folder, pattern = Path(compiled.stats.cache_path), f"*.{compiled.py_func.__qualname__}-*.nb[ic]"

    def call(*arguments: Any) -> Any:
        if compiled.signatures:
            return compiled(*arguments)
        try:
            _copy_built(folder, pattern)
            for file in folder.glob(pattern):
                _remove_if_damaged(file)
            result = compiled(*arguments)
            for file in folder.glob(pattern) if compiled.stats.cache_misses else ():
                _sum_of(file).write_bytes(_digest(file))
        except OSError as error:
            # Such as a full disk. Numba saves before it runs, and keeps what it compiled.
            _log.warning("The compiled search cannot be kept in %s: %s", folder, error)
            return compiled(*arguments)
        return result

    return call


def _copy_built(folder: Path, pattern: str) -> None:
    """Numba passes over a cache that it cannot write to, so the files go to the folder that it chose."""
    if (built := built_cache()) and not folder.is_relative_to(built):
        for file in (*built.rglob(f"{pattern}.sha256"), *built.rglob(pattern)):
            # Another process may be reading the last copy.
            shutil.copyfile(file, partial := folder / f"{os.getpid()}.{threading.get_ident()}.partial")
            partial.replace(folder / file.name)


def _remove_if_damaged(file: Path) -> None:
    try:
        whole = _sum_of(file).read_bytes() == _digest(file)
    except OSError:
        whole = False
    if not whole:
        _log.warning("%s does not match its checksum, so the search is compiled again", file)
        file.unlink(missing_ok=True)


def _sum_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")


def _digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).hexdigest().encode()
