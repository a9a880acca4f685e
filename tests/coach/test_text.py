from euchre_web import coach
from euchre_web.coach.reasons.reason import sentences
from euchre_web.web.rendering.languages import translator
from euchre_web.words import Phrase


def test_cards_suits_and_nested_text_are_shown_in_the_readers_language():
    words = sentences(
        coach.action_text("call h alone"), Phrase("{cards} ({count})", cards=["Ts", "Jd"], count=2)
    )
    assert coach.render(words) == "call hearts alone 10♠ J♦ (2)"
    assert coach.render(words, translator("zh-CN")) == "叫红桃并独走10♠ J♦ (2)"
