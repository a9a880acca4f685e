"""Messages for people: an English template and its parameters, until the reader's language is known."""

from collections.abc import Callable, Iterator
from typing import Self


def N_(template: str) -> str:
    """Marks a template for translation."""
    return template


class Phrase:
    """Words that can be told in any language. A parameter may be another phrase."""

    _terse: str | None = None

    def __init__(self, template: object = "", /, **params: object) -> None:
        self.template, self.params = str(template), params

    def tersely(self, english: str) -> Self:
        """Sets what `str` gives, where the command line's words are not those for a page."""
        self._terse = english
        return self

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        """Without parameters the template is plain text, whatever braces it has."""
        shown = {
            name: value.in_words(gettext) if isinstance(value, Phrase) else value
            for name, value in self.params.items()
        }
        return gettext(self.template).format_map(shown) if shown else gettext(self.template)

    def parts(self) -> Iterator["Phrase"]:
        """This phrase, and all those within it."""
        yield self
        for value in self.params.values():
            if isinstance(value, Phrase):
                yield from value.parts()

    def __str__(self) -> str:
        return self._terse or (self.template.format_map(self.params) if self.params else self.template)


class Explained(Phrase, Exception):
    """An error that can be told in any language."""
