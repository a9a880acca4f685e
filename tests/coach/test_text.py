from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from euchre_web import coach
from euchre_web.coach.text import sentences, text

COACH = Path(coach.__file__).parent
with (COACH.parent / "locales" / "zh_CN" / "coach.po").open("rb") as file:
    CHINESE = {entry.id: entry.string for entry in read_po(file) if entry.id}


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_template_has_chinese_with_the_same_parameters_and_none_is_left_over():
    templates = {message for _, _, message, _, _ in extract_from_dir(COACH, keywords={"N_": None})}
    assert templates == set(CHINESE)
    assert [t for t in templates if not CHINESE[t] or fields(CHINESE[t]) != fields(t)] == []


def test_cards_suits_and_nested_text_are_shown_in_the_readers_language():
    words = sentences(
        coach.action_text("call h alone"), text("{cards} ({count})", cards=["Ts", "Jd"], count=2)
    )
    assert coach.render(words) == "call hearts alone 10♠ J♦ (2)"
    assert coach.render(words, lambda english: CHINESE.get(english, english)) == "叫红桃并独走10♠ J♦ (2)"
