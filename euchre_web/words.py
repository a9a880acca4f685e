"""Messages for people: an English template and its parameters, until the reader's language is known."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any


def N_(template: str) -> str:
    """Marks a template for translation."""
    return template


class Phrase(dict[str, Any]):
    """A `template` and its `params`, in a dict so that it goes to JSON. A parameter may be another phrase."""

    def __init__(self, template: object, /, **params: object) -> None:
        super().__init__(template=str(template), params=params)

    def parts(self) -> Iterator["Phrase"]:
        """This phrase, and all those within it."""
        yield self
        for value in self["params"].values():
            if isinstance(inner := value.phrase if isinstance(value, Explained) else value, Phrase):
                yield from inner.parts()

    def __str__(self) -> str:
        return str(self["template"].format_map(self["params"]) if self["params"] else self["template"])


def render(
    phrase: Mapping[str, Any], gettext: Callable[[str], str] = str, spell: Callable[[str], str] = str
) -> str:
    """A phrase, or its JSON, as plain text. `spell` is given each parameter that is a string."""

    def shown(value: object) -> object:
        if isinstance(value, Explained):
            return value.in_words(gettext)
        if isinstance(value, dict):
            return render(value, gettext, spell)
        if isinstance(value, list):
            return " ".join(map(spell, value))
        return spell(value) if isinstance(value, str) else value

    template, params = gettext(phrase["template"]), phrase["params"]
    # Without parameters the template is plain text, whatever braces it has.
    return template.format_map({name: shown(each) for name, each in params.items()}) if params else template


class Explained(Exception):
    """An error that can be told in any language."""

    def __init__(self, template: object = "", /, **params: object) -> None:
        self.phrase = Phrase(template, **params)

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        return render(self.phrase, gettext)

    def __str__(self) -> str:
        return str(self.phrase)
