"""Files as people save them, files that are wrong, and files that are noise."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_web.engine.cards import DECK, label
from euchre_web.records import MAX_BYTES, RecordError, read_record, to_bytes, to_egn, to_json
from euchre_web.records.narration import narrate
from tests.records.samples import ACTIONS, CARDS, egn, match, ours, places_in, read, refusal

BOTH = pytest.mark.parametrize("document", [ours(), egn({"playerCards": CARDS})], ids=["ours", "egn"])


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def cards_as(spell):
    return lambda text: re.sub(r"\b[9TJQKA][schd]\b", lambda card: spell(card[0]), text).encode()


def words_as(spell):
    return lambda text: re.sub("order|Order|play(?= )|discard", lambda word: spell(word[0]), text).encode()


FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    **{
        name: lambda text, name=name: text.encode(name)
        for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")
    },
    "capitals": cards_as(str.upper),
    "symbols": cards_as(lambda card: label(card).lower()),
    "suit first": cards_as(lambda card: label(card)[-1] + label(card)[:-1]),
    "wide cards": cards_as(wide),
    "spaced cards": cards_as(lambda card: f" {card} "),
    "wide words": words_as(wide),
    "loud words": words_as(lambda word: f" {word.upper()} "),
    "wide punctuation": lambda text: text.replace(",", "，").replace(": ", "：\u3000").encode(),
    "trailing commas": lambda text: text.replace('"]', '",]').encode(),
    "pasted with remarks": lambda text: f'```json\n// "our game\n{text}```'.encode(),
    "double bom": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "block remark": lambda text: f"/* ours */{text}# theirs".encode(),
    "capital keys": lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text).encode(),
}


@BOTH
@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_the_same(document, form):
    assert read_record(FORMS[form](to_bytes(document).decode())) == read(ours())


@pytest.mark.parametrize("target", [5.0, "5", " ５"])
def test_rules_are_read_as_typed(target):
    typed = read(ours() | {"rules": {"Target": target, "defend_alone": "True"}})
    assert typed.game.rules.to_dict() == {"target": 5, "defend_alone": True}


def test_unknown_keys_are_ignored():
    assert read(ours(note="x", comments=["theirs"]) | {"proof": "theirs", "extra": {}}) == read(ours())


def test_a_line_end_typed_inside_a_string_is_kept():
    data = json.dumps(ours() | {"title": "a\nb\t，"}, ensure_ascii=False).replace("\\n", "\r\n").encode()
    assert read_record(data).title == "a\nb\t，"


@pytest.mark.parametrize("blank", ["", " ", None])
def test_an_empty_string_null_and_absence_are_all_an_unknown_card(blank):
    unknown = read(ours(cards=[[None] * 5] * 4, actions=["order", "discard"]))
    for cards in ([[blank] * 5] * 4, [blank] * 4, [[]] * 4, [], None):
        for kitty in ([blank] * 3, [], blank):
            assert read(ours(cards=cards, kitty=kitty, actions=["order", "discard"])) == unknown
    state = {"kitty": [blank] * 3, "playerCards": [[blank] * 5, ["Ah", blank], blank, []]}
    written = read(egn(state, {"discard": blank}))
    assert written.game.hand.tricks == read(egn()).game.hand.tricks
    assert written.game.hand.deal.kitty == (None,) * 3
    called = {"calls": ["Pass"] * 4 + ["s"]}
    assert read(egn({}, called | {"discard": blank}, {"tricks": []})) == read(egn({}, called, {"tricks": []}))
    took = [{"receiver": 0, "cards": cards} for cards in ([blank] * 3, blank, ["Xx"] * 3)]
    swaps = [read(egn({}, {"cardExchanges": [each]}, ruleset={"go_under": True})) for each in took]
    assert swaps[0] == swaps[1] == swaps[2]


def changed(index, action):
    return ours(actions=[*ACTIONS[:index], action])


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (changed(3, "play Ks"), "hand 1, action 4: seat 1 must follow hearts with A♥, and cannot play K♠"),
        (changed(6, "play Jh"), "hand 1, action 7: seat 0 cannot play J♥, which was already played"),
        (changed(2, "play Ah"), "hand 1, action 3: seat 0 does not hold A♥"),
        (changed(2, "jump"), "hand 1, action 3: 'jump' is not an action"),
        (ours(up_card="Jh"), "hand 1: J♥ is there twice"),
        (ours(cards=[["6h"]]), "hand 1: seat 0: '6h' is not a card"),
        (ours(dealer=True), "hand 1: 'dealer' must be a whole number"),
        (ours(up_card=None), "hand 1: the up-card must be known"),
        (ours(covered=[99]), "hand 1: a comment or mark is on index 99"),
        (ours() | {"hands": ours()["hands"] * 2}, "hand 2: the dealer must be seat 0, not seat 3"),
        (ours() | {"hands": ours(actions=[])["hands"] * 2}, "hand 1 is not finished"),
        (ours() | {"hands": ours()["hands"] * 501}, "'hands' must have at most 500 items"),
        (ours() | {"format": 2}, "record format 2 is not supported"),
        (ours() | {"rules": {"jokers": True}}, "unknown rule 'jokers'"),
        (ours() | {"start_score": [10, 0]}, "'start_score': the score must be"),
        (ours() | {"players": ["Ann"]}, "the file names 1 players, not 4"),
        ({"name": "x"}, "not a saved game"),
        (b"[]", "must hold one JSON object"),
        (b" \n", "the file is empty"),
        (b'{"format": 1,\n "hands": [', "cut short at line 2"),
        (b'{"format": 1, "format": 2}', "'format' is given twice"),
        (b'{"format": ' + b"1" * 5000 + b"}", "line 1, column 12"),
        (b"\x0a\x03\x31\x2e\x34\x12\x8f\x01", "binary EGN (.egnb) is not supported"),
        (b'{"a":' + b"[" * 32 + b"]" * 32 + b"}", "nested more than 32 deep"),
        (ours(actions=[0] * 500_000), "over 100,000 entries"),
        (json.dumps(ours()).encode() + b"\0}", "not a saved game"),
        (b"[" * 1_000_000, "nested more than 32 deep"),
        (b'"' + b'\\"' * 500_000, "not a saved game"),
        (b" " * (MAX_BYTES + 1), "over the limit of 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(document, message):
    assert message in refusal(document)


def game_or_clear_error(data):
    try:
        record = read_record(data)
        assert read_record(to_bytes(to_json(record))) == record
        assert list(narrate(record))
        assert read_record(to_bytes(to_egn(record))).game.score == record.game.score
    except RecordError as error:
        assert 0 < len(str(error)) < 300


WORDS = [*DECK, *ACTIONS, "Pass", "Order", "swap", "discard", "s", "x", "R", "L", "B", "Xx", "\ud800"]
leaves = st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=4)
values = st.recursive(
    leaves | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("01x"), inner, max_size=2),
    max_leaves=5,
)


FULL_EGN = egn(
    {"playerCards": [CARDS[0], []]},
    {"isAlone": False, "aloneDefender": -1, "discard": "9c", "callAnnotations": {"0": ["a"]}},
    {"playAnnotations": {"1": ["b"]}},
    ruleset={"std": True, "go_under": True, "defend_alone": True, "winning_score": 10},
)


@pytest.mark.parametrize(
    "document",
    [ours(comments={"0": ["a"]}, covered=[1]), FULL_EGN, match(seatings=["0123"])],
    ids=["ours", "egn", "match"],
)
@settings(max_examples=200)
@given(changes=st.lists(st.tuples(st.integers(0, 999), values), min_size=1, max_size=2))
def test_any_change_of_values_gives_a_game_or_a_clear_error(document, changes):
    document = json.loads(json.dumps(document))
    for pick, value in changes:
        places = list(places_in(document))
        holder, key = places[pick % len(places)]
        holder[key] = value
    game_or_clear_error(json.dumps(document).encode())


@BOTH
@given(start=st.integers(0, 700), length=st.integers(0, 9) | st.just(999), noise=st.binary(max_size=6))
def test_any_change_of_bytes_gives_a_game_or_a_clear_error(document, start, length, noise):
    data = json.dumps(document).encode()
    game_or_clear_error(data[:start] + noise + data[start + length :])
