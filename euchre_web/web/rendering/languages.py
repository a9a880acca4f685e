"""Which language a visitor reads, and its words. Pages and scripts share the catalogues."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path

import orjson
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from starlette.requests import HTTPConnection

LANGUAGES = {"en": "English", "zh-CN": "简体中文"}
COOKIE = "euchre_language"
LOCALES = Path(__file__).parents[2] / "locales"
# The notes on a catalogue's entry that have it sent to browsers: on every page, or on all but home and table.
IN_SCRIPT, IN_LATER_SCRIPT = "script", "later script"


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, then the remembered choice, then the browser's own list."""
    wishes = [connection.query_params.get("lang", ""), connection.cookies.get(COOKIE, "")]
    wishes += _by_quality(connection.headers.get("accept-language", ""))
    return next(filter(None, map(supported, wishes)), "en")


def supported(tag: str) -> str | None:
    primary = tag.strip().lower().replace("_", "-").partition("-")[0]
    return next((code for code in LANGUAGES if code.partition("-")[0] == primary), None)


@cache
def catalogues(language: str) -> dict[str, Catalog]:
    """By domain. English has none."""
    folder = LOCALES / language.replace("-", "_")
    return {path.stem: read_po(BytesIO(path.read_bytes())) for path in sorted(folder.glob("*.po"))}


@cache
def translations(language: str) -> Translations:
    """Every domain in one. It is compiled here, so a checkout needs no build step."""
    merged, compiled = Catalog(language.replace("-", "_")), BytesIO()
    for message in _translated(language):
        merged[message.id] = message.clone()
    write_mo(compiled, merged)
    return Translations(BytesIO(compiled.getvalue()))


def translator(language: str) -> Callable[[str], str]:
    gettext = translations(language).gettext
    # To gettext, the empty string means the catalogue's header.
    return lambda english: english and gettext(english)


def script_catalogue(language: str, *notes: str) -> bytes:
    """The script that hands `words.js` its translations, keyed as gettext keys them."""
    words = {}
    for message in _translated(language):
        if set(notes) & set(message.auto_comments):
            english = message.id if isinstance(message.id, str) else message.id[0]
            words[f"{message.context}\x04{english}" if message.context else english] = message.string
    plural = Catalog(language.replace("-", "_")).plural_expr
    return b"window.catalogue={form:n=>+(%s),words:%s}" % (plural.encode(), orjson.dumps(words))


def _translated(language: str) -> list[Message]:
    messages = (message for catalogue in catalogues(language).values() for message in catalogue)
    return [message for message in messages if message.id and any(message.string or "")]


def _by_quality(header: str) -> list[str]:
    qualities = {}
    for item in header.split(","):
        tag, _, quality = item.replace(" ", "").partition(";q=")
        try:
            qualities[tag] = float(quality or 1)
        except ValueError:
            continue
    return sorted((tag for tag in qualities if qualities[tag] > 0), key=lambda tag: -qualities[tag])
