from euchre_web import coach
from euchre_web.coach.text import sentences, text
from euchre_web.web.rendering.languages import translator


def test_cards_suits_and_nested_text_are_shown_in_the_readers_language():
    words = sentences(
        coach.action_text("call h alone"), text("{cards} ({count})", cards=["Ts", "Jd"], count=2)
    )
    assert coach.render(words) == "call hearts alone 10♠ J♦ (2)"
    assert coach.render(words, translator("zh-CN")) == "叫红桃并独走10♠ J♦ (2)"
