"""Which language a visitor reads, and its words. Pages and scripts share the catalogues."""

import re
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path

import orjson
from babel import negotiate_locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from starlette.requests import HTTPConnection

LANGUAGES = {"en": "English", "zh-CN": "简体中文"}
_BY_LANGUAGE = {code.partition("-")[0]: code for code in LANGUAGES}
_WISH = re.compile(r"([A-Za-z_-]+)(?:;q=([01](?:\.\d*)?))?")
COOKIE = "euchre_language"
LOCALES = Path(__file__).parents[2] / "locales"
# The notes on a catalogue's entry that have it sent to browsers: on every page, or on all but home and table.
IN_SCRIPT, IN_LATER_SCRIPT = "script", "later script"


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, then the remembered choice, then the browser's own list."""
    wishes = [connection.query_params.get("lang", ""), connection.cookies.get(COOKIE, "")]
    ranked = _WISH.findall(connection.headers.get("accept-language", "").replace(" ", ""))
    wishes += [tag for tag, q in sorted(ranked, key=lambda wish: -float(wish[1] or 1)) if float(q or 1)]
    agreed = negotiate_locale([tag.replace("_", "-") for tag in wishes], _BY_LANGUAGE, sep="-", aliases={})
    return _BY_LANGUAGE[(agreed or "en").lower()]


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
