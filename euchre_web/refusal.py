"""How the site says no."""

from euchre_web.words import Explained


class Refusal(Explained):
    """Nothing was changed. `code` is for programs, and the message for people."""

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        super().__init__(template, **params)
        self.code = code

    @classmethod
    def because(cls, code: str, cause: Exception) -> "Refusal":
        """In the words of another error."""
        return cls(code, "{cause}", cause=cause)

    @property
    def message(self) -> str:
        return self.in_words()


def storage_refusal() -> Refusal:
    return Refusal("storage", "The server cannot save right now. Nothing is lost; play resumes when it can.")
