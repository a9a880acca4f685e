"""Cards, actions and text as people type and save them, turned into the exact forms."""

import codecs
import re
import unicodedata

from euchre_web.engine import InvalidDeal, MalformedAction
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import DECK, SUIT_NAMES, Card, Suit
from euchre_web.records.errors import RecordError

MAX_TYPED = 200

_SYMBOLS = str.maketrans("♠♤♣♧♥♡♦♢", "sscchhdd")
_SUITS = {word: suit for suit, name in SUIT_NAMES.items() for word in (suit, name, name.removesuffix("s"))}
_RANKS = {"9": "9", "n": "9", "10": "T", "t": "T", "j": "J", "q": "Q", "k": "K", "a": "A"}
_CARDS = {
    written: rank + suit
    for letters, rank in _RANKS.items()
    for suit in SUIT_NAMES
    for written in (letters + suit, suit + letters)
}
_CARD = re.compile("|".join(_CARDS))
_ACTION = re.compile("(pass|order|call|defend|discard|play|swap)(.*?)(alone)?")
# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def squeeze(text: str) -> str:
    """Lower case and half width, with suits as letters, and no spaces, punctuation or invisible marks."""
    plain = unicodedata.normalize("NFKC", text[:MAX_TYPED]).lower().translate(_SYMBOLS)
    kept = (c for c in plain if not (c.isspace() or c == "," or unicodedata.category(c) in ("Cf", "Mn")))
    return "".join(kept).rstrip(".。") + ("…" if len(text) > MAX_TYPED else "")


def quoted(text: str) -> str:
    """Enough of what was typed to find it again, safe to print."""
    return repr(text[:40])


def read_card(text: str) -> Card:
    """`JH`, `j♥` and `♥J` are all `Jh`. Raises `InvalidDeal`."""
    if card := _CARDS.get(squeeze(text)):
        return card
    raise InvalidDeal(f"{quoted(text)} is not a card of this deck")


def read_suit(text: str) -> Suit | None:
    return _SUITS.get(squeeze(text))


def read_action(text: str) -> str:
    """`Order Alone` is `order alone`, and `play ♠10` is `play Ts`. Raises `MalformedAction`."""
    if match := _ACTION.fullmatch(squeeze(text)):
        verb, rest, alone = match.groups()
        words = [_SUITS.get(rest, rest)] if verb == "call" else _split_cards(rest)
        try:
            return str(parse_action(" ".join(filter(None, (verb, *words, alone)))))
        except MalformedAction:
            pass
    raise MalformedAction(f"{quoted(text)} is not an action")


def _split_cards(text: str) -> list[str]:
    found = _CARD.findall(text)
    return sorted((_CARDS[card] for card in found), key=DECK.index) if "".join(found) == text else [text]


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Lines end in LF. Raises `RecordError`."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise RecordError(
            f"byte {error.start} is not {encoding.upper()} text; save the file as UTF-8"
        ) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, the first character is ASCII, and its zero bytes give the width and the order.
    match [byte == 0 for byte in data[:4]]:
        case [False, True, True, True]:
            return "utf-32-le"
        case [True, True, True, False]:
            return "utf-32-be"
        case [False, True, *_]:
            return "utf-16-le"
        case [True, False, *_]:
            return "utf-16-be"
    return "utf-8"
