"""Why a record is refused, and where in the file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from euchre_web.engine import EuchreError
from euchre_web.words import N_, Phrase


class RecordError(EuchreError):
    """The file is not a game that can be read, or the game cannot be written as asked."""


def at(where: Phrase, error: EuchreError) -> RecordError:
    return RecordError(N_("{where}: {error}"), where=where, error=error)


def in_hand(number: int) -> Phrase:
    return Phrase(N_("hand {number}"), number=number)


def in_game(number: int) -> Phrase:
    return Phrase(N_("game {number}"), number=number)


def in_entry(path: str) -> Phrase:
    return Phrase("{path}", path=repr(path))


@contextmanager
def located(where: Phrase) -> Iterator[None]:
    """Puts the place in the file before any refusal."""
    try:
        yield
    except EuchreError as error:
        raise at(where, error) from None


@contextmanager
def seated(players: Sequence[str]) -> Iterator[None]:
    """Has any refusal call the seats by these names."""
    try:
        yield
    except EuchreError as error:
        error.name_seats(players)
        raise
