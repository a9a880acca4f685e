"""Cards, actions and text as people type and save them, turned into the exact forms."""

import json
import re
from functools import lru_cache

from euchre_web.engine import MalformedAction
from euchre_web.engine.actions import MOON, parse_action
from euchre_web.engine.cards import (
    BENNY,
    EVERY_CARD,
    LOW_NO_TRUMP,
    NO_TRUMP,
    RANKS,
    SUIT_NAMES,
    SUITS,
    Card,
    Suit,
)
from euchre_web.engine.deal import not_a_card
from euchre_web.records.errors import RecordError
from euchre_web.words import N_

MAX_TYPED = 200
NOT_TEXT = N_("the text cannot be read; save it again as UTF-8")

# A table, since Unicode normalisation takes time as the square of a run of accents.
_SPACES = (0x85, 0xA0, 0x1680, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000)
_UNSEEN = (
    0xAD,
    0x61C,
    0x180E,
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2060, 0x2070),
    0xFEFF,
)
NARROW = {
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys((*_UNSEEN, *range(0xFE00, 0xFE10)), ""),
}
_SQUEEZED = NARROW | str.maketrans(dict(zip("♠♤♣♧♥♡♦♢,，", "sscchhdd  ", strict=True)))
_SUITS = {word: suit for suit in SUITS for word in (suit, SUIT_NAMES[suit], SUIT_NAMES[suit][:-1])}
_SUITS |= dict.fromkeys(("n", "nt", "notrump", "no-trump", "notrumps", "high", "无将"), NO_TRUMP)
_SUITS |= dict.fromkeys(("l", "low", "lownotrump", "lowno-trump", "无将比小"), LOW_NO_TRUMP)
_SUITS |= {"黑桃": "s", "梅花": "c", "红桃": "h", "方块": "d", "方片": "d"}
_RANKS = {rank.lower(): rank for rank in RANKS} | {"n": "9", "10": "T"}
_CARDS = dict.fromkeys(("benny", "joker", "bn", "b", "🃏"), BENNY) | {
    written: rank + suit
    for letters, rank in _RANKS.items()
    for suit in SUITS
    for written in (letters + suit, suit + letters)
}
_CARD = re.compile("|".join(_CARDS))
# What people say for each verb, without spaces. A suit alone is a call, and "alone" alone an order.
_SAID = {
    "pass": "turnitdown turndown 过 不要",
    "order": "orderitup orderup pickitup pickup takeitup takeit assist 就它 命庄",
    "call": "makeit make name 叫",
    "defend": "",
    "discard": "弃",
    "play": "lead 出",
    "swap": "gounderwith gounder",
    "give": "给",
    "redeal": "askforaredeal",
}
_VERBS = {word: verb for verb, words in _SAID.items() for word in (*words.split(), verb)}
_ACTION = re.compile(rf"({'|'.join(_VERBS)})?(.*?)((?:and)?(?:go|going)?alone|并?独走)?")
_BID = re.compile(r"(?:(?:bid|叫)([0-9]+)|(?:bid|shoot|叫)?(?:the)?(?:moon|独揽))(?:in)?(.*)")


def squeeze(text: str) -> str:
    """Lower case and half width, with suits as letters, and no spaces, punctuation or invisible marks."""
    kept = text[:MAX_TYPED].translate(_SQUEEZED).lower().split()
    return "".join(kept).rstrip(".。") + ("…" if len(text) > MAX_TYPED else "")


def quoted(text: str) -> str:
    """Enough of what was typed to find it again, safe to print."""
    return repr(text[:40])


def read_card(text: str) -> Card:
    """`JH`, `j♥` and `♥J` are all `Jh`. Raises `InvalidDeal`."""
    if card := _CARDS.get(squeeze(text)):
        return card
    raise not_a_card(text[:40])


def is_blank(card: object) -> bool:
    """Null and an empty string both stand for a card that is not known."""
    return card is None or (isinstance(card, str) and not squeeze(card))


def read_suit(text: str) -> Suit | None:
    return _SUITS.get(squeeze(text))


def read_action(text: str) -> str:
    """`Pick it up` is `order`, and `play ♠10` is `play Ts`. Raises `MalformedAction`."""
    if action := _action_in(squeeze(text)):
        return action
    raise MalformedAction.of(text)


@lru_cache(1024)
def _action_in(squeezed: str) -> str | None:
    if bid := _BID.fullmatch(squeezed):
        words = ["bid", bid[1] or MOON, _SUITS.get(bid[2], bid[2])]
    elif match := _ACTION.fullmatch(squeezed):
        said, rest, alone = match.groups()
        verb = _VERBS.get(said) or ("call" if rest else "order" if alone else "")
        named = [_SUITS.get(rest, rest)] if verb == "call" else _split_cards(rest)
        words = [verb, *named, alone and "alone"]
    else:
        return None
    try:
        return str(parse_action(" ".join(filter(None, words))))
    except MalformedAction:
        return None


def _split_cards(text: str) -> list[str]:
    found = _CARD.findall(text)
    return (
        sorted((_CARDS[card] for card in found), key=EVERY_CARD.index) if "".join(found) == text else [text]
    )


def encoding_of(start: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    return json.detect_encoding(start)


def decode(data: bytes) -> str:
    """Lines end in LF. Raises `RecordError`."""
    try:
        return data.decode(encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise RecordError(NOT_TEXT) from None
