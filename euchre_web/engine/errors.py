"""Why the engine refuses something."""

from collections.abc import Callable, Sequence

from euchre_web.words import N_, Explained, Phrase

_LONGEST_NAME = 40


class Seat(Phrase):
    """A seat in a message. Programs count seats from 0; people count from 1, or go by name."""

    def __init__(self, seat: int) -> None:
        super().__init__(N_("Player {number}"), number=seat + 1)
        self.seat = seat

    def __str__(self) -> str:
        return f"seat {self.seat}"


class EuchreError(Explained, ValueError):
    """Base of every refusal. `str` is English with seats from 0, and `in_words` is for a player."""

    def in_words(self, gettext: Callable[[str], str] = str) -> str:
        """A whole sentence."""
        words = super().in_words(gettext)
        if not words.startswith(tuple(seat["params"].get("name", "\0") for seat in self._seats())):
            words = words[:1].upper() + words[1:]
        return words if words.endswith((".", "。")) else gettext(N_("{sentence}.")).format(sentence=words)

    def name_seats(self, players: Sequence[str]) -> None:
        """A seat keeps its number unless its name tells it from the others."""
        names = [name.strip()[:_LONGEST_NAME] for name in players]
        for part in self._seats():
            if 0 <= part.seat < len(names) and (name := names[part.seat]) and names.count(name) == 1:
                part.update(Phrase("{name}", name=name))

    def _seats(self) -> list[Seat]:
        return [part for part in self.phrase.parts() if isinstance(part, Seat)]


def no_such_seat(kind: type[EuchreError], seats: Sequence[int]) -> EuchreError:
    return kind(
        N_("there is no such seat: they run from {first} to {last}"), first=Seat(0), last=Seat(seats[-1])
    )


class InvalidRules(EuchreError):
    """A rule is unknown, or has an impossible value."""


class InvalidDeal(EuchreError):
    """The cards, the dealer or the starting score cannot be."""


class MalformedAction(EuchreError):
    """The text is not an action in any position."""

    @classmethod
    def of(cls, text: str) -> "MalformedAction":
        return cls(N_("{text} is not an action"), text=repr(text[:40]))


class IllegalAction(EuchreError):
    """The action exists, but cannot be made now."""

    @classmethod
    def by(cls, seat: int, template: str, **params: object) -> "IllegalAction":
        return cls(template, seat=Seat(seat), **params)
