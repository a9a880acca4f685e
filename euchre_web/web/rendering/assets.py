"""Static files, held in memory, compressed once and cached by content."""

import gzip
import hashlib
import mimetypes
import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from fastapi import HTTPException, Request, Response

_IMPORT = re.compile(rb'^(?:import|export|\}) [^;]*?"(\.[^"]+\.js)";', re.MULTILINE)
# One that begins a line. They are a tenth of a first visit, so they are not sent, but their line breaks are.
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
# Some systems' own tables of types are wrong about scripts, and a browser then refuses them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Asset(NamedTuple):
    media_type: str | None
    plain: bytes
    compressed: bytes


def site_folder(name: str) -> Path:
    """`templates` or `static`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


class Assets:
    def __init__(self, generated: dict[str, bytes]) -> None:
        folder, digest = site_folder("static"), hashlib.sha256()
        self._files: dict[str, _Asset] = {}
        paths = sorted(filter(Path.is_file, folder.rglob("*")))
        stored = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        for name, data in (stored | generated).items():
            media_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
            if name in stored and name.endswith((".js", ".css")):
                data = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), data)
            self._files[name] = _Asset(media_type, data, gzip.compress(data, mtime=0))
            digest.update(name.encode() + data)
        # One hash for the whole folder, so that scripts can import each other by relative path.
        self.version = digest.hexdigest()[:12]

    def modules_of(self, *entries: str) -> list[str]:
        """Scripts and all that they import, so that a page can ask for them at once."""
        modules = list(entries)
        for module in modules:
            for relative in _IMPORT.findall(self._files[module].plain):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative.decode()))
                if imported not in modules:
                    modules.append(imported)
        return modules

    def respond(self, request: Request, version: str, name: str) -> Response:
        if name not in self._files:
            raise HTTPException(404)
        asset = self._files[name]
        caching = "public, max-age=31536000, immutable" if version == self.version else "no-cache"
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(asset.plain, headers=headers, media_type=asset.media_type)
        headers["Content-Encoding"] = "gzip"
        return Response(asset.compressed, headers=headers, media_type=asset.media_type)
