"""Why the engine refuses something."""

from collections.abc import Callable, Sequence

from euchre_web.words import N_, Explained, Phrase

_LONGEST_NAME = 40


class Seat(Phrase):
    """A seat in a message. Programs count seats from 0; people count from 1, or go by name."""

    def __init__(self, seat: int) -> None:
        super().__init__(N_("Player {number}"), number=seat + 1)
        self.seat, self.name = seat, ""

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        return self.name or super().in_words(gettext)

    def __str__(self) -> str:
        return f"seat {self.seat}"


class EuchreError(Explained, ValueError):
    """Base of every refusal. `str` names the cause for a program's author, and `in_words` for a player."""

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        """A whole sentence."""
        words = super().in_words(gettext)
        if not self.template.startswith("{"):
            words = words[:1].upper() + words[1:]
        return words if words.endswith((".", "。")) else gettext(N_("{sentence}.")).format(sentence=words)

    def name_seats(self, players: Sequence[str]) -> None:
        """A seat keeps its number unless its name tells it from the others."""
        names = [name.strip()[:_LONGEST_NAME] for name in players]
        for part in self.parts():
            if isinstance(part, Seat) and 0 <= part.seat < len(names) and names.count(names[part.seat]) == 1:
                part.name = names[part.seat]


def no_such_seat(kind: type[EuchreError], seats: Sequence[int]) -> EuchreError:
    return kind(N_("there is no such player in this game")).tersely(f"the seat must be from 0 to {seats[-1]}")


class InvalidRules(EuchreError):
    """A rule is unknown, or has an impossible value."""


class InvalidDeal(EuchreError):
    """The cards, the dealer or the starting score cannot be."""


class MalformedAction(EuchreError):
    """The text is not an action in any position."""

    @classmethod
    def of(cls, text: str) -> "MalformedAction":
        typed = repr(text[:40])
        return cls(N_("there is no move called {text}"), text=typed).tersely(f"{typed} is not an action")


class IllegalAction(EuchreError):
    """The action exists, but cannot be made now."""
