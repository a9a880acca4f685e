"""Our own record format, read and written."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from euchre_web.engine import Deal, Game, Rules
from euchre_web.engine.cards import Card
from euchre_web.engine.errors import Seat
from euchre_web.engine.state import Hand
from euchre_web.engine.variant import Variant
from euchre_web.records.egn.shape import AlternativeLines
from euchre_web.records.errors import RecordError, in_entry, in_hand, located, seated
from euchre_web.records.notation import is_blank, read_card, squeeze
from euchre_web.records.playing import with_hand
from euchre_web.records.proof import Proof
from euchre_web.records.record import MARKS, Record
from euchre_web.records.shape import MAX_HANDS, Keyed, Many, Shape, Whole, or_empty, typed_rules
from euchre_web.words import N_

# It rises only for a change that an older reader would misread.
FORMAT = 1


def _hexadecimal(text: str) -> str:
    digits = squeeze(text)
    if len(digits) != 64 or digits.strip("0123456789abcdef"):
        raise RecordError(N_("must be 64 hexadecimal digits"))
    return digits


def _listed(comments: Any) -> Any:
    return [comments] if isinstance(comments, str) else comments


# Any writer may add keys, so `comments` or a `proof` of quite another form is ignored like an unknown key.
def _our_comments(comments: Any) -> Any:
    return comments if isinstance(comments, dict) else {}


def _our_proof(proof: Any) -> Any:
    return proof if isinstance(proof, dict) and "commitment" in map(squeeze, proof) else None


_Texts = Annotated[Many[str], BeforeValidator(_listed)]
_Hex = Annotated[str, AfterValidator(_hexadecimal)]
_Pile = Annotated[Many[str | None], Field(max_length=64), BeforeValidator(or_empty)]


class _Proof(Shape):
    commitment: _Hex
    secret: _Hex | None = None


class _Hand(Shape):
    dealer: Whole
    up_card: str = ""
    cards: Many[_Pile] = Field((), max_length=24)
    kitty: _Pile = ()
    actions: Many[str] = ()
    comments: Annotated[Keyed[Whole, _Texts], BeforeValidator(_our_comments)] = Field(default_factory=dict)
    covered: Many[Whole] = ()
    hinted: Many[Whole] = ()
    redone: Many[Whole] = ()
    stood_in: Many[Whole] = ()
    alternative_lines: AlternativeLines = ()


class _Version(Shape):
    format: Whole


class _File(Shape):
    rules: dict[str, Any] = Field(default_factory=dict)
    players: Many[str] | None = None
    start_score: Many[Whole] | None = None
    title: str = ""
    description: str = ""
    date: str = ""
    proof: Annotated[_Proof | None, BeforeValidator(_our_proof)] = None
    hands: Many[_Hand] = Field(max_length=MAX_HANDS)


def from_json(document: dict[str, Any]) -> Record:
    if (version := _Version.read(document).format) != FORMAT:
        template = N_("record format {version} is not supported; this version reads format {ours}")
        raise RecordError(template, version=version, ours=FORMAT)
    file = _File.read(document)
    hands = dict(enumerate(file.hands, 1))
    game = _new_game(file)
    with seated(file.players or ()):
        for number, hand in hands.items():
            game = _with_hand(game, number, hand)
    proof = Proof(file.proof.commitment, file.proof.secret) if file.proof else None
    if proof:
        proof.check(game)
    comments = {(n, index): texts for n, hand in hands.items() for index, texts in hand.comments.items()}
    marked = [(mark, (n, at)) for n, hand in hands.items() for mark in MARKS for at in getattr(hand, mark)]
    return Record(
        game,
        file.players,
        {place: texts for place, texts in comments.items() if texts},
        proof,
        title=file.title,
        description=file.description,
        date=file.date,
        alternative_lines={n: hand.alternative_lines for n, hand in hands.items() if hand.alternative_lines},
    ).with_marks(marked)


def _new_game(file: _File) -> Game:
    with located(in_entry("rules")):
        rules = Rules.from_dict(typed_rules(file.rules))
    seats = len(rules.variant.seats)
    if file.players is not None and len(file.players) != seats:
        raise RecordError(N_("the file names {count} players, not {due}"), count=len(file.players), due=seats)
    with located(in_entry("start_score")):
        return Game.new(rules, file.start_score)


def _with_hand(game: Game, number: int, hand: _Hand) -> Game:
    with located(in_hand(number)):
        deal = _read_deal(hand, game.rules.variant)
    game = with_hand(game, deal, hand.actions)
    with located(in_hand(number)):
        for index in (*hand.comments, *(index for mark in MARKS for index in getattr(hand, mark))):
            if not 0 <= index < len(hand.actions):
                raise RecordError(
                    N_("a comment or mark is on index {index}, which has no action"), index=index
                )
    return game


def _read_deal(hand: _Hand, variant: Variant) -> Deal:
    cards = []
    for seat, held in enumerate(hand.cards or [()] * len(variant.seats)):
        with located(Seat(seat)):
            cards.append(_read_pile(held) or (None,) * variant.hand_size)
    up_card = "" if is_blank(hand.up_card) else read_card(hand.up_card)
    return Deal(hand.dealer, up_card, tuple(cards), _read_pile(hand.kitty), variant)


def _read_pile(cards: _Pile) -> tuple[Card | None, ...]:
    return tuple(None if is_blank(card) else read_card(str(card)) for card in cards)


def to_json(record: Record) -> dict[str, Any]:
    """Every hand of the record, with its cards: leave a live hand out before calling this."""
    game = record.game
    optional = {
        "title": record.title,
        "description": record.description,
        "date": record.date,
        "players": list(record.players or ()),
        "proof": record.proof and _present(record.proof._asdict()),
    }
    return {
        "format": FORMAT,
        "rules": game.rules.to_dict(),
        **_present(optional),
        "start_score": list(game.start_score),
        "hands": [_write_hand(record, number, hand) for number, hand in enumerate(game.hands, 1)],
    }


def _write_hand(record: Record, number: int, hand: Hand) -> dict[str, Any]:
    deal, indexes = hand.deal, range(len(hand.actions))
    kitty_follows = not deal.kitty_has_order and all(None not in held for held in deal.cards)
    has_kitty = not deal.up_card or (any(deal.kitty) and not kitty_follows)
    optional = {
        "comments": {str(at): list(texts) for at in indexes if (texts := record.comments.get((number, at)))},
        **{mark: [at for at in indexes if (number, at) in getattr(record, mark)] for mark in MARKS},
        "alternative_lines": [line.written() for line in record.alternative_lines.get(number, ())],
    }
    return {
        "dealer": deal.dealer,
        **_present({"up_card": deal.up_card}),
        "cards": [list(held) for held in deal.cards],
        **({"kitty": list(deal.kitty)} if has_kitty else {}),
        "actions": list(hand.actions),
        **_present(optional),
    }


def _present(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
