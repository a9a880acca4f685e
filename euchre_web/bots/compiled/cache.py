"""Checksums for Numba's cache, which trusts its files: a damaged one raises, or is run as machine code."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba.core.caching import UserProvidedCacheLocator

_log = logging.getLogger(__name__)


class BuiltLocator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Numba's own passes over a folder that it cannot write to, even if the code is there."""

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)


def checked(compiled: Any) -> Callable[..., Any]:
    """Calls a cached function, which is compiled again if its files are not as they were written."""
    folder, pattern = Path(compiled.stats.cache_path), f"*.{compiled.py_func.__qualname__}-*.nb[ic]"

    def call(*arguments: Any) -> Any:
        if compiled.signatures:
            return compiled(*arguments)
        try:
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
