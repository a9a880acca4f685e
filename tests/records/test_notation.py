import pytest

from euchre_web.coach import action_text, render
from euchre_web.engine import InvalidDeal, MalformedAction
from euchre_web.engine.actions import _ACTIONS
from euchre_web.engine.cards import DECK, label
from euchre_web.records import RecordError
from euchre_web.records.notation import decode, read_action, read_card


@pytest.mark.parametrize(
    "typed", ["Ts", "TS", "10s", "♠10", "10♠", " 10 ♠\ufe0f ", "１０ｓ", "t♤", "\u200bTs"]
)
def test_a_card_is_read_as_typed(typed):
    assert read_card(typed) == "Ts"


def test_every_card_is_read_as_written_and_as_shown():
    assert [read_card(card) for card in DECK] == [read_card(label(card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize("typed", ["", "1s", "6h", "Jhh", "J", "Jh" + " " * 500 + "x"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(InvalidDeal, match="is not a card"):
        read_card(typed)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Order  Alone", "order alone"),
        ("ＰＡＳＳ\r\n", "pass"),
        ("call ♦ alone", "call d alone"),
        ("Call Hearts", "call h"),
        ("play\u3000j♥", "play Jh"),
        ("Discard", "discard"),
        *((said, "order") for said in ("order it up", "Pick up", "pick it up.", "assist", "就它")),
        *((said, "order alone") for said in ("order it up alone", "pick it up and go alone", "Alone")),
        *((said, "pass") for said in ("turn it down", "过")),
        *((said, "call h") for said in ("hearts", "make it hearts", "叫红桃")),
        ("clubs, alone", "call c alone"),
        ("lead 10♠", "play Ts"),
        ("Bid 10 Hearts", "bid 10 h"),
        *((said, "bid moon n") for said in ("bid moon n", "Shoot the moon in no-trump", "叫独揽无将")),
        *((said, "bid 4 l") for said in ("BID 4 Low", "叫４无将比小")),
        ("叫5红桃", "bid 5 h"),
        ("swap 10♦, 9c, 9S", "swap 9s 9c Td"),
    ],
)
def test_an_action_is_read_as_typed(typed, exact):
    assert read_action(typed) == exact


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "play",
        "play Jh Jd",
        "pass alone",
        "call",
        "swap As 9c 9d",
        "order h",
        "Jh",
        "9h",
        "bid",
        "bid 13",
        "bid h",
    ],
)
def test_what_is_not_an_action_is_refused(typed):
    with pytest.raises(MalformedAction, match="is not an action"):
        read_action(typed)


def test_every_action_is_read_as_the_coach_says_it():
    for action in _ACTIONS:
        assert read_action(render(action_text(action))) == read_action(action) == action


def test_text_in_another_encoding_is_refused_with_the_remedy():
    with pytest.raises(RecordError, match="save it again as UTF-8"):
        decode("Renée".encode("cp1252"))
