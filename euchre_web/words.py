"""Messages for people: an English template and its parameters, until the reader's language is known."""

from collections.abc import Callable


def N_(template: str) -> str:
    """Marks a template for translation."""
    return template


class Explained(Exception):
    """An error that can be told in any language. A parameter may be another such error."""

    def __init__(self, template: object = "", /, **params: object) -> None:
        super().__init__(template)
        self.template, self.params = str(template), params

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        """Without parameters the template is plain text, whatever braces it has."""
        shown = {
            name: value.in_words(gettext) if isinstance(value, Explained) else value
            for name, value in self.params.items()
        }
        return gettext(self.template).format_map(shown) if shown else gettext(self.template)

    def __str__(self) -> str:
        return self.in_words()
