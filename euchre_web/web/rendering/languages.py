"""Which language a visitor reads, and its words. Pages and scripts share the catalogues."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

LANGUAGES = {"en": "English", "zh-CN": "简体中文"}
COOKIE = "euchre_language"
LOCALES = Path(__file__).parents[2] / "locales"


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, then the remembered choice, then the browser's own list."""
    wishes = [connection.query_params.get("lang", ""), connection.cookies.get(COOKIE, "")]
    wishes += _by_quality(connection.headers.get("accept-language", ""))
    return next(filter(None, map(supported, wishes)), "en")


def supported(tag: str) -> str | None:
    primary = tag.strip().lower().replace("_", "-").partition("-")[0]
    return next((code for code in LANGUAGES if code.partition("-")[0] == primary), None)


@cache
def catalogue(language: str, domain: str = "*") -> dict[str, str]:
    """From English to the language, for one `.po` file or for all."""
    words: dict[str, str] = {}
    for path in sorted((LOCALES / language.replace("-", "_")).glob(f"{domain}.po")):
        with path.open("rb") as file:
            words |= {
                str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string
            }
    return words


def translator(language: str) -> Callable[[str], str]:
    words = catalogue(language)
    return lambda english: words.get(english, english)


def _by_quality(header: str) -> list[str]:
    qualities = {}
    for item in header.split(","):
        tag, _, quality = item.replace(" ", "").partition(";q=")
        try:
            qualities[tag] = float(quality or 1)
        except ValueError:
            continue
    return sorted((tag for tag in qualities if qualities[tag] > 0), key=lambda tag: -qualities[tag])
