"""Brings a domain's catalogues in step with the source, and lists what is still untranslated.

    python -m scripts.update_catalogues pages
    python -m scripts.update_catalogues pages --fill < answers.txt

Each line of the list, and of the answers, is `English => translation`, with a further ` => ` for each
further plural form. A translation that another domain already has is reused.
"""

import argparse
import inspect
import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import write_po

import euchre_web.web.app  # noqa: F401  Defines every kind of error that a visitor can meet.
from euchre_web.web.rendering.languages import IN_LATER_SCRIPT, IN_SCRIPT, LOCALES, catalogues
from euchre_web.words import Explained

ROOT = Path(__file__).parents[1]
# A file belongs to the first domain that matches it.
DOMAINS = {
    "table": ["static/js/board/*", "static/js/table/*", "templates/table*"],
    "pages": ["static/js/*", "templates/*"],
    "coach": [f"euchre_web/{room}/*" for room in ("engine", "records", "bots", "coach")],
    "server": ["euchre_web/*"],
}
FIRST_VISIT = tuple(f"static/js/{folder}/" for folder in ("home", "table", "board", "shared"))
# A script that loads one of these calls `loadAllWords` first.
LOADED_LATER = ("static/js/board/bid/",)
ARROW = " => "
_SCRIPT_KEYWORDS: dict[str, Any] = {"t": (1,), "tParts": (1,), "tn": (1, 2), "tc": ((1, "c"), 2)}
_SCRIPT_CALL = re.compile(rf"\b(?:{'|'.join(_SCRIPT_KEYWORDS)})\((?=\s*[\"'`])".encode())


def extracted(domain: str, locale: str) -> Catalog:
    catalogue, keywords = Catalog(locale), DEFAULT_KEYWORDS | dict(_error_keywords(Explained))
    for name in _sources(domain):
        is_first = name.startswith(FIRST_VISIT) and not name.startswith(LOADED_LATER)
        notes = [IN_SCRIPT if is_first else IN_LATER_SCRIPT] if name.endswith(".js") else []
        for _, english, _, context in strings_in(name, (ROOT / name).read_bytes(), keywords):
            catalogue.add(english, auto_comments=notes, context=context)
    return catalogue


def strings_in(name: str, source: bytes, keywords: dict[str, Any]) -> Iterator[Any]:
    if name.endswith(".py"):
        yield from extract("python", BytesIO(source), keywords)
    elif name.endswith(".html"):
        yield from extract("jinja2", BytesIO(source), options={"silent": "false"})
    else:
        # Babel misses a call within another, or within nested template strings. So it starts at each call.
        for call in _SCRIPT_CALL.finditer(source):
            rest = BytesIO(source[call.start() :])
            yield next(extract("javascript", rest, _SCRIPT_KEYWORDS, options={"jsx": False}))


def key_of(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"[{message.context}] {english}" if message.context else english


def forms_of(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _sources(domain: str) -> Iterator[str]:
    for pattern in ("static/js/**/*.js", "templates/**/*.html", "euchre_web/**/*.py"):
        for name in (path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)):
            if domain == next(d for d, globs in DOMAINS.items() if any(fnmatch(name, g) for g in globs)):
                yield name


def _error_keywords(kind: type[Explained]) -> Iterator[tuple[str, tuple[int]]]:
    """Each kind of error, with the place of its `template` among its arguments."""
    parameters = list(inspect.signature(kind.__init__).parameters)
    if "template" in parameters:
        yield kind.__name__, (parameters.index("template"),)
    for subclass in kind.__subclasses__():
        yield from _error_keywords(subclass)


def _update(domain: str, locale: str, answers: dict[str, list[str]]) -> None:
    existing = catalogues(locale)
    sources = sorted(existing, key=lambda name: name == domain)
    known = {key_of(m): forms_of(m) for name in sources for m in existing[name] if all(forms_of(m))} | answers
    catalogue = extracted(domain, locale)
    messages = {key_of(message): message for message in catalogue if message.id}
    for key, message in sorted(messages.items()):
        forms = known.get(key, [""])
        message.string = tuple(forms) if message.pluralizable else forms[0]
        message.flags.clear()
        if not all(forms):
            print(key + ARROW)
    for key in answers.keys() - messages.keys():
        print(f"Not in {domain}: {key}", file=sys.stderr)
    with (LOCALES / locale / f"{domain}.po").open("wb") as file:
        # Babel's own header has dates, which would change with every run.
        header = f'"Language: {locale}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"'
        file.write(f'msgid ""\nmsgstr ""\n{header}\n\n'.encode())
        write_po(file, catalogue, width=0, omit_header=True, sort_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("domain", choices=DOMAINS)
    parser.add_argument("--locale", default="zh_CN")
    parser.add_argument("--fill", action="store_true", help="read translations from standard input")
    options = parser.parse_args()
    lines = [line.rstrip("\n").split(ARROW) for line in sys.stdin if ARROW in line] if options.fill else []
    _update(options.domain, options.locale, {english: forms for english, *forms in lines})


if __name__ == "__main__":
    main()
